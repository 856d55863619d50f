"""Serves the page from its sources, to this computer alone."""

import errno
import webbrowser
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from hanoi.site import PACKAGE, WEB, SiteError
from hanoi.site.runtime import runtime_folder


class Handler(SimpleHTTPRequestHandler):
    # Some systems map these to the wrong types, which stops the load.
    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def handle(self) -> None:
        with suppress(ConnectionError):  # a reload hangs up mid-file
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def serve(port: int, open_browser: bool) -> None:
    folders: dict[str, Path] = {}

    class PageHandler(Handler):
        def translate_path(self, path: str) -> str:
            """Only the page's own files: a checkout holds much else."""
            path = unquote(urlsplit(path).path)
            if path in ("/", "/index.html"):
                return str(WEB / "index.html")
            for prefix, folder in folders.items():
                if path.startswith(prefix) and "\0" not in path:
                    file = (folder / path.removeprefix(prefix)).resolve()
                    return str(file) if file.is_relative_to(folder.resolve()) and file.is_file() else ""
            return ""

        def end_headers(self) -> None:
            self.send_header("Cache-Control", "no-cache")
            super().end_headers()

    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), PageHandler)
    except OSError as error:
        problem = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise SiteError(f"port {port} {problem}. Choose another with --port.") from None
    with server:
        folders |= {"/static/vendor/": runtime_folder(), "/static/": WEB / "static", "/hanoi/": PACKAGE}
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Serving {address} until you press Ctrl-C.", flush=True)
        if open_browser:
            webbrowser.open(address)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
