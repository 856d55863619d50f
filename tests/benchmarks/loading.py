"""A shared link's first and second visit, over a slow line, from a host that compresses and one that does not."""

import gzip
import re
import statistics
import time
from functools import cache
from pathlib import Path
from threading import Lock

from hanoi.site.server import Handler
from tests.benchmarks.measure import duration, row, table
from tests.benchmarks.page import load, new_page, sites
from tests.servers import static_server

LINK = "?n=64&first=10^18"
BYTES_A_SECOND, LATENCY, PACKET = 10e6 / 8, 0.04, 8192
ROUNDS = 3
# The time of the first frame that has content, and of the first with disks on the board.
NOTE_PAINTS = """new PerformanceObserver((list) => {
    window.paintedAt ??= list.getEntriesByName("first-contentful-paint")[0]?.startTime;
}).observe({ type: "paint" });
const look = () => {
    if (document.querySelector("#board [data-disk]")) setTimeout(() => (window.disksAt = performance.now()));
    else requestAnimationFrame(look);
};
look()"""

compressed = cache(lambda data: gzip.compress(data, 6))


class Line:
    """Shared by all requests, the service worker's too, which a browser's own throttle would miss."""

    def __init__(self):
        self.sent, self._free_at, self._lock = 0, 0, Lock()

    def send(self, data, stream):
        for start in range(0, len(data), PACKET):
            packet = data[start : start + PACKET]
            with self._lock:
                self.sent += len(packet)
                # A sleep that ran over is made up for.
                self._free_at = due = max(self._free_at, time.monotonic() - 0.003) + len(packet) / BYTES_A_SECOND
            time.sleep(max(0, due - time.monotonic()))
            stream.write(packet)


def slow_host(line, compresses):
    class SlowHost(Handler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def do_GET(self):
            time.sleep(LATENCY)
            file = Path(self.translate_path(self.path))
            file = file / "index.html" if file.is_dir() else file
            data = compressed(file.read_bytes()) if compresses else file.read_bytes()
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Content-Encoding", "gzip" if compresses else "identity")
            self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
            self.end_headers()
            line.send(data, self.wfile)

    return SlowHost


def visits(playwright, folder, compresses):
    """Seconds to the page without scripts, the first look, ready, and ready again; and the bytes of a first visit."""
    line = Line()
    with static_server(folder, slow_host(line, compresses)) as address:
        with new_page(playwright) as page:
            page.add_init_script(NOTE_PAINTS)
            page.wait_for_timeout(1000)  # the browser is still starting
            page.goto(f"{address}no-script.html")
            bare = page.wait_for_function("() => window.paintedAt", polling=100).json_value() / 1000
        line.sent = 0
        with new_page(playwright) as page:
            page.add_init_script(NOTE_PAINTS)
            page.wait_for_timeout(1000)
            ready = load(page, address + LINK)
            look = page.evaluate("Math.max(paintedAt, disksAt)") / 1000
            page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
            sent = line.sent
            page.wait_for_timeout(1000)
            return bare, look, ready, load(page, address + LINK), sent


def run():
    with sites() as (playwright, folder, _):
        site = folder / "ours"
        (site / "no-script.html").write_bytes(re.sub(rb"<script.*?</script>", b"", (site / "index.html").read_bytes()))
        for file in site.rglob("*.*"):
            compressed(file.read_bytes())
        columns = "host", "MB sent", "with no script", "first look", "ratio", "ready", "return visit"
        table(f"Opening `{LINK}` at 10 Mbit/s with 40 ms of latency", *columns)
        for host, compresses in ("compresses", True), ("does not", False):
            rounds = [visits(playwright, site, compresses) for _ in range(ROUNDS)]
            bare, look, ready, again, sent = map(statistics.median, zip(*rounds, strict=True))
            row(
                host,
                f"{sent / 1e6:.2f}",
                *map(duration, (bare, look)),
                f"{look / bare:.2f}",
                *map(duration, (ready, again)),
            )
