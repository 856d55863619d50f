import pytest
from playwright.sync_api import expect, sync_playwright

from hanoi.site.folder import write_folder
from tests.browser.chromium import launch
from tests.browser.visitor import DESKTOP, Visitor
from tests.servers import static_server

expect.set_options(timeout=20_000)
PROFILE = {"permissions": ["clipboard-read", "clipboard-write"], "service_workers": "block"}


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)


@pytest.fixture(scope="session")
def site_folder(release, tmp_path_factory):
    """The site as it is published, so that every test runs on the very files that visitors get."""
    write_folder(folder := tmp_path_factory.mktemp("site"), release)
    return folder


@pytest.fixture(scope="session")
def address(site_folder):
    with static_server(site_folder) as address:
        yield address


@pytest.fixture
def visit(browser, address):
    """Opens a link in a new browser profile. Any error in the console, or request elsewhere, fails the test."""
    visitors = []

    def visit(link="", *, site=address, wait=True, **options):
        context = browser.new_context(**DESKTOP | PROFILE | options)
        visitors.append(visitor := Visitor(context.new_page(), site))
        if link is not None:
            visitor.open(link, wait)
        return visitor

    yield visit
    problems = [problem for visitor in visitors for problem in visitor.problems]
    for visitor in visitors:
        visitor.page.context.close()
    assert problems == []
