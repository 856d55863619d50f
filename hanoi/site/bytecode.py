"""Python compiled ahead of time, which saves the page most of its start-up."""

import base64
import gzip
import io
import json
import shutil
import subprocess
import zipfile
from pathlib import Path

from hanoi.site import TOOLS, SiteError

LIBRARY = "library/python_stdlib.zip.bin"  # in the runtime's folder


def run_tool(name: str, *arguments: str | Path, folder: Path | None = None, stdin: str = "") -> str:
    """Run node or npm, and give what it prints."""
    program = shutil.which(name)
    if not program:
        raise SiteError(f"{name} was not found. The page needs Node.js 20 or later, with npm, to be set up.")
    done = subprocess.run([program, *arguments], cwd=folder, input=stdin, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SiteError(f"{name} failed; mend the cause and run this again: {' '.join(done.stderr.split())[-500:]}")
    return done.stdout


def run_in_pyodide(runtime: Path, code: str, whole_library: bool = False) -> str:
    """The value of some code, run on the library that the page has, or on Pyodide's own."""
    library = [] if whole_library else [runtime / LIBRARY]
    return run_tool("node", TOOLS / "run-in-pyodide.mjs", runtime / "stock", *library, stdin=code)


def packed(data: bytes) -> bytes:
    """For a file named *.bin, which the page unpacks. Some hosts would unpack a *.gz themselves."""
    return gzip.compress(data, mtime=0)


def compiled_library(runtime: Path, imports: list[str]) -> bytes:
    return _compiled(runtime, f"compile_library({imports!r})", whole_library=True)


def compiled_modules(runtime: Path, sources: dict[str, bytes]) -> bytes:
    return _compiled(runtime, f"compile_sources({sources!r})")


def _compiled(runtime: Path, call: str, whole_library: bool = False) -> bytes:
    """A packed zip file. It has no dates, so that the same files always give the same bytes."""
    code = (TOOLS / "compiler.py").read_text(encoding="utf-8") + call
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(json.loads(run_in_pyodide(runtime, code, whole_library)).items()):
            archive.writestr(zipfile.ZipInfo(name), base64.b64decode(data))
    return packed(buffer.getvalue())
