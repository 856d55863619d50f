from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.servers import static_server

ROOT = Path(__file__).parents[2]


def hold_back(user, pattern):
    held = []
    user.page.route(pattern, lambda route: held.append(route))
    return held


def test_the_first_screen_works_before_python(visit):
    user = visit(None, locale="zh-CN")
    held = hold_back(user, "**/*.wasm.bin")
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
    held = hold_back(user, "**/*.wasm.bin")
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
        ("**/pyscript-*/**", {"status": 404}, "python -m hanoi serve"),
        ("**/*.wasm.bin", {"status": 404}, "pyodide.asm.wasm"),
        ("**/*.mjs", {"content_type": "text/plain"}, "wrong type"),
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


def test_any_static_server_serves_a_checkout_and_it_is_never_cached(visit, runtime):
    with static_server(ROOT) as site:
        user = visit("?step=4", site=site, service_workers="allow")
        assert user.position == "CBB"
        assert user.page.evaluate("async () => (await navigator.serviceWorker.getRegistrations()).length") == 0
