"""PyScript and Pyodide, fetched once through npm and checked against the lock file."""

import hashlib
import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi.site import IS_INSTALLED, STATIC, TOOLS
from hanoi.site.bytecode import LIBRARY, compiled_library, packed, run_tool
from hanoi.site.folder import replace_file
from hanoi.site.notices import notices
from hanoi.site.sources import library_imports, module_list

# PyScript fetches its plug-ins even when they are switched off.
_PYSCRIPT = (
    "core",
    "core-*",
    "deprecations-*",
    "donkey-*",
    "error-*",
    "py-editor-*",
    "py-game-*",
    "py-terminal-*",
)
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_RECIPE = "package-lock.json runtime.py bytecode.py compiler.py run-in-pyodide.mjs notices.py notices.txt"


def runtime_folder() -> Path:
    """Where the runtime is, after bringing it up to date with the lock file and with the page's sources."""
    version = hashlib.sha256(b"".join((TOOLS / name).read_bytes() for name in _RECIPE.split())).hexdigest()[:16]
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = cache / "hanoi-steps" / version if IS_INSTALLED else STATIC / "vendor"
    stamp = f".version-{version}"
    if (folder / stamp).exists():
        _fit_to_page(folder)
        return folder
    print("Getting PyScript and Pyodide through npm. This happens once.", file=sys.stderr)
    with TemporaryDirectory() as scratch:
        built = Path(scratch, "runtime")
        fetch_stock(built)
        _pack_interpreter(built)
        _fit_to_page(built)
        (built / stamp).touch()
        # Only a rename is all or nothing, and it cannot cross disks.
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="vendor-", dir=folder.parent) as beside:
            shutil.copytree(built, Path(beside, "new"))
            if folder.exists():
                folder.rename(Path(beside, "old"))
            Path(beside, "new").rename(folder)
    return folder


def _pack_interpreter(folder: Path) -> None:
    """Pyodide as published goes to stock/, where it does the compiling. The browser gets a smaller copy."""
    stock, ours = (folder / "pyodide").rename(folder / "stock"), folder / "pyodide"
    ours.mkdir()
    for script in stock.glob("*.mjs"):
        shutil.copy(script, ours)
    (ours / "pyodide.asm.wasm.bin").write_bytes(packed((stock / "pyodide.asm.wasm").read_bytes()))
    lock = json.loads((stock / "pyodide-lock.json").read_bytes())
    (ours / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))


def _fit_to_page(folder: Path) -> None:
    """Makes what depends on the page's sources: the library that they need, and the list of them."""

    def differs(name: str, data: bytes) -> bool:
        return not (folder / name).exists() or (folder / name).read_bytes() != data

    imports = library_imports()
    if differs(".imports", listed := "\n".join(imports).encode()):
        replace_file(folder / LIBRARY, compiled_library(folder, imports))
        replace_file(folder / ".imports", listed)
    if differs("modules.json", modules := module_list()):
        replace_file(folder / "modules.json", modules)


def fetch_stock(folder: Path) -> None:
    """The files that a page needs, as published."""
    with TemporaryDirectory() as scratch:
        for name in "package.json", "package-lock.json":
            shutil.copy(TOOLS / name, scratch)
        run_tool("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", folder=Path(scratch))
        modules = Path(scratch, "node_modules")
        wanted = {
            "pyscript": [file for name in _PYSCRIPT for file in modules.glob(f"@pyscript/core/dist/{name}.js")],
            "gif": [modules / "modern-gif/dist/worker.js"],
            "pyodide": [modules / "pyodide" / name for name in _PYODIDE],
        }
        for name, files in wanted.items():
            (folder / name).mkdir(parents=True)
            for file in files:
                shutil.copyfile(file, folder / name / file.name)
        (folder / "NOTICES.txt").write_bytes(notices(modules, wanted["pyscript"]).encode())
