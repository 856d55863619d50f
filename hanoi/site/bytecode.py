"""Python compiled ahead of time, which saves the page most of its start-up."""

import base64
import io
import json
import shutil
import subprocess
import zipfile
from pathlib import Path

from hanoi.site import TOOLS, SiteError

# What PyScript and the page import, beyond what Pyodide does. A browser test keeps the list whole.
_IMPORTED = "array, base64, csv, dataclasses, html, json, pathlib, random, shlex, typing, urllib.parse, warnings"

_START_UP_FILES = f"""
import sys, {_IMPORTED}
files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
json.dumps([file.partition(".zip/")[2] for file in files if ".zip/" in file])
"""
# A .pyc opens with a magic number, flags, and a hash of its source that flag 1 leaves unchecked.
_COMPILE = """
import base64, importlib.util, json, marshal
head = importlib.util.MAGIC_NUMBER + bytes([1]) + bytes(11)
json.dumps({
    name + "c": base64.b64encode(head + marshal.dumps(compile(source, name, "exec", optimize=2))).decode()
    for name, source in sources.items()
})
"""


def run_tool(name: str, *arguments: str | Path, folder: Path | None = None, stdin: str = "") -> str:
    """Run node or npm, and give what it prints."""
    program = shutil.which(name)
    if not program:
        raise SiteError(f"{name} was not found. The page needs Node.js 20 or later, with npm, to be set up.")
    done = subprocess.run([program, *arguments], cwd=folder, input=stdin, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SiteError(f"{name} failed; mend the cause and run this again: {' '.join(done.stderr.split())[-500:]}")
    return done.stdout


def run_in_pyodide(pyodide: Path, code: str) -> str:
    return run_tool("node", TOOLS / "run-in-pyodide.mjs", pyodide, stdin=code)


def _compiled(pyodide: Path, sources: dict[str, bytes]) -> dict[str, bytes]:
    encoded = json.loads(run_in_pyodide(pyodide, f"sources = {sources!r}\n{_COMPILE}"))
    return {name: base64.b64decode(code) for name, code in encoded.items()}


def _library(pyodide: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zipped(files: dict[str, bytes]) -> bytes:
    """Without dates, so that the same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def precompiled_library(pyodide: Path) -> bytes:
    """The whole standard library, with the modules that load at start-up as bytecode."""
    library = _library(pyodide)
    start_up = {name: library.pop(name) for name in set(json.loads(run_in_pyodide(pyodide, _START_UP_FILES)))}
    return _zipped(library | _compiled(pyodide, dict(sorted(start_up.items()))))


def library_with(pyodide: Path, sources: dict[str, bytes]) -> bytes:
    """The standard library with more modules in it, as bytecode."""
    return _zipped(_library(pyodide) | _compiled(pyodide, sources))
