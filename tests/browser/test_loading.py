from pathlib import Path

import pytest
from playwright.sync_api import expect

from hanoi.site.folder import write_folder
from hanoi.site.release import package
from tests.servers import static_server

ROOT = Path(__file__).parents[2]
CACHED = """async () => (await Promise.all((await caches.keys()).map(async name =>
    (await (await caches.open(name)).keys()).map(request => request.url)))).flat()"""


def hold_back(user, pattern):
    held = []
    user.page.route(pattern, lambda route: held.append(route))
    return held


def test_the_first_screen_works_before_python(visit):
    user = visit(None, locale="zh-CN")
    held = hold_back(user, "**/*.wasm")
    user.open("?n=5&last=20", wait=False)
    user.page.wait_for_function("() => document.getElementById('progress').value > 0.1")
    assert (user.text("h1"), user.field("n").input_value()) == ("汉诺塔", "5")
    user.enter(n="6")
    user.field("position").fill("AB")
    user.field("step").fill("1")
    user.reaches("loading")
    held[0].continue_()
    user.reaches("ready")
    assert user.position == "AAAAAA"
    assert [user.field(name).input_value() for name in ("last", "position", "step")] == ["20", "AB", "1"]


def test_a_stalled_load_says_so_and_recovers(visit):
    user = visit(None)
    user.page.clock.install()
    held = hold_back(user, "**/*.wasm")
    user.open("", wait=False)
    while user.page.get_attribute("html", "data-state") == "loading":
        user.page.clock.fast_forward(21_000)
    assert "Nothing has arrived" in user.alert.inner_text()
    held[0].continue_()
    user.reaches("ready")
    expect(user.alert).to_be_empty()


@pytest.mark.parametrize(
    ("pattern", "response", "words"),
    [
        ("**/vendor/**", {"status": 404}, "python -m hanoi serve"),
        ("**/*.wasm", {"status": 404}, "pyodide.asm.wasm"),
        ("**/*.wasm", {"content_type": "text/plain"}, "application/wasm"),
        ("**/main.py", {"status": 404}, "missing"),
        ("**/main.py", {"body": "1 / 0"}, "could not start"),
    ],
)
def test_a_failed_load_says_what_to_do(visit, pattern, response, words):
    user = visit(None)
    user.page.route(pattern, lambda route: route.fulfill(**response))
    user.open("", wait=False)
    user.reaches("failed")
    assert words in user.alert.inner_text()
    user.page.close()
    user.problems.clear()


def test_from_a_file(visit):
    user = visit("index.html", site=f"{ROOT.as_uri()}/", wait=False)
    user.reaches("failed")
    assert "straight from a file" in user.alert.inner_text()
    user.page.close()
    user.problems.clear()


def test_without_javascript(visit):
    user = visit(wait=False, java_script_enabled=False)
    expect(user.page.locator(".needs-script")).to_be_visible()
    expect(user.page.locator("#loading")).to_be_hidden()
    user.problems.clear()  # the browser reports the scripts that it did not load


def test_any_static_server_serves_a_checkout_and_it_is_never_cached(visit):
    with static_server(ROOT) as site:
        user = visit("?step=4", site=site)
        assert user.position == "CBB"
        assert user.page.evaluate("async () => (await navigator.serviceWorker.getRegistrations()).length") == 0


def test_start_up_compiles_none_of_the_standard_library(visit):
    user = visit(None)
    report = """
import js, sys
origins = [str(module.__spec__.origin) for module in list(sys.modules.values()) if getattr(module, "__spec__", None)]
js.window.sources = " ".join(origin for origin in origins if ".zip/" in origin and not origin.endswith(".pyc"))
"""
    user.page.route("**/main.py", lambda route: route.fulfill(body=(ROOT / "static/main.py").read_text() + report))
    user.open("")
    assert user.page.evaluate("window.sources") == ""


def test_the_site_works_offline_and_is_replaced_whole(visit, release, tmp_path):
    (old,) = {name.split("/")[1] for name in release if name.startswith("static/")}
    assets = {name.split("/", 2)[2]: data for name, data in release.items() if name.startswith("static/")}
    assets["pyscript.json"] = assets["pyscript.json"].replace(f"{old}/".encode(), b"")
    assets["style.css"] += b"h1::after { content: 'new' }"
    newer = package(assets, (ROOT / "index.html").read_bytes().replace(b"<body>", b"<body data-new>"))

    def is_new(page):
        marks = page.evaluate(
            """() => ["new" in document.body.dataset,
                      getComputedStyle(document.querySelector("h1"), "::after").content === '"new"']"""
        )
        assert marks[0] == marks[1]
        return marks[0]

    def wait_for_cache(page, files):
        wanted = {site + name for name in files if name.startswith("static/")} | {site}
        for _ in range(300):
            if set(page.evaluate(CACHED)) == wanted:
                break
            page.wait_for_timeout(100)
        assert set(page.evaluate(CACHED)) == wanted

    write_folder(tmp_path / "course/hanoi", release)
    with static_server(tmp_path) as server:
        site = f"{server}course/hanoi/"
        user = visit("?n=4", site=site)
        user.page.wait_for_function("() => navigator.serviceWorker.controller")
        wait_for_cache(user.page, release)

        # Half of an upload: the new worker, but not yet its files.
        (tmp_path / "course/hanoi/service-worker.js").write_bytes(newer["service-worker.js"])
        user.reload()
        assert not is_new(user.page)

        write_folder(tmp_path / "course/hanoi", newer)
        user.reload()
        assert not is_new(user.page)
        wait_for_cache(user.page, newer)
    user.open("index.html?n=5&step=16")  # the server has stopped
    assert (is_new(user.page), user.position) == (True, "CBBBB")
