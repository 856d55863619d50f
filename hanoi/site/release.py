"""The files of a published site.

All but the page and its service worker lie in a folder named after their content, so no cache can ever
mix the files of two releases.
"""

import hashlib
import json

from hanoi.site import PACKAGE, TOOLS, WEB
from hanoi.site.bytecode import library_with
from hanoi.site.runtime import runtime_folder

_STATIC = ("boot.js", "icon.svg", "main.py", "style.css")


def build_release() -> dict[str, bytes]:
    runtime, static = runtime_folder(), WEB / "static"
    config = json.loads((static / "pyscript.json").read_bytes())
    sources = {
        name: ((PACKAGE.parent if name.startswith("hanoi/") else static) / name).read_bytes()
        for name in config.pop("files").values()
    }
    assets = {name: (static / name).read_bytes() for name in _STATIC}
    for file in [runtime / "NOTICES.txt", *sorted(runtime.glob("*/*"))]:
        assets[f"vendor/{file.relative_to(runtime).as_posix()}"] = file.read_bytes()
    assets["vendor/pyodide/python_stdlib.zip"] = library_with(runtime / "pyodide", sources)
    assets["pyscript.json"] = json.dumps(config).encode()
    return package(assets, (WEB / "index.html").read_bytes())


def package(assets: dict[str, bytes], page: bytes) -> dict[str, bytes]:
    """The site's files by path, in an order in which it is safe to write them over a live site."""
    worker = (TOOLS / "service-worker.js").read_bytes()
    folder = f"static/{hashlib.sha256(b''.join([page, worker, *assets.values()])).hexdigest()[:12]}/"

    def moved(text: bytes) -> bytes:
        return text.replace(b'"static/', f'"{folder}'.encode())

    files = {folder + name: moved(data) if name == "pyscript.json" else data for name, data in assets.items()}
    release = f"const FOLDER = {json.dumps(folder)};\nconst FILES = {json.dumps(list(files), indent=2)};\n"
    return files | {
        ".nojekyll": b"",
        "index.html": moved(page).replace(b"<html ", b'<html data-worker="service-worker.js" ', 1),
        "service-worker.js": release.encode() + worker,
    }
