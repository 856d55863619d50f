import base64
import json
from xml.etree import ElementTree

from playwright.sync_api import expect

from hanoi.formats import FORMATS
from tests.reference import textbook
from tests.test_formats import plainly


def test_each_format_is_copied_and_downloaded_at_the_size_shown(visit):
    user = visit("?n=11&first=995&last=1010")
    user.press("Export")
    for name in FORMATS:
        expected = plainly(name, 995, textbook(11)[994:1010])
        user.page.select_option("#format", name)
        assert user.text("#size") == f"16 moves, {len(expected)} B."
        user.press("Copy")
        assert user.clipboard("#export-status").encode() == user.download("Download") == expected


def test_long_downloads_show_progress_and_can_be_cancelled(visit):
    user = visit("?n=24")
    user.press("Export")
    user.page.select_option("#format", "text")
    expect(user.page.locator("#copy")).to_be_disabled()
    user.press("Download")
    user.page.wait_for_function("() => document.getElementById('written').position > 0")
    user.press("Cancel")
    expect(user.page.locator("#downloading")).to_be_hidden()
    assert user.text("#export-status") == "Cancelled."
    user.press("Close")
    user.enter(n=18)
    user.press("Export")
    assert user.download("Download") == plainly("text", 1, textbook(18))
    user.press("Close")
    user.enter(n=64)
    user.press("Export")
    expect(user.page.locator("#download")).to_be_disabled()
    user.press("Copy")
    assert user.clipboard("#export-status") == "hanoi moves 64 1 end --format text > hanoi-64-moves.txt"


def test_the_largest_download_arrives_whole(visit):
    user = visit(f"?n=30&last={10**9 // 7}")
    user.press("Export")
    assert "1.0 GB" in user.text("#size")
    with user.page.expect_download(timeout=180_000) as download:
        user.press("Download")
    assert download.value.path().stat().st_size == 10**9 // 7 * len("A -> B\n")
    download.value.delete()


def test_a_download_that_finds_no_room_says_so(visit):
    user = visit("?n=3")
    unreadable = "Promise.reject(new DOMException('', 'NotReadableError'))"
    user.page.evaluate(f"() => {{ Blob.prototype.arrayBuffer = () => {unreadable} }}")
    user.press("Export")
    user.press("Download")
    expect(user.page.locator("#export-status")).to_contain_text("no room")
    expect(user.page.locator("#download")).to_be_enabled()


def test_the_png_is_the_svg(visit, browser):
    user = visit("?n=6&step=40&rules=cyclic")
    user.press("Export")
    svg, png = user.download("Save SVG"), user.download("Save PNG")
    assert ElementTree.fromstring(svg).get("data-position") == user.position
    sources = [
        f"data:image/{kind};base64,{base64.b64encode(data).decode()}" for kind, data in [("svg+xml", svg), ("png", png)]
    ]
    with browser.new_page() as blank:
        differing = blank.evaluate(
            f"""async () => {{
                const [a, b] = await Promise.all({json.dumps(sources)}.map(async source => {{
                    const image = Object.assign(new Image(), {{ src: source }});
                    await image.decode();
                    const context = new OffscreenCanvas(1920, 1080).getContext("2d");
                    context.drawImage(image, 0, 0, 1920, 1080);
                    return context.getImageData(0, 0, 1920, 1080).data;
                }}));
                return a.filter((value, index) => Math.abs(value - b[index]) > 100).length;
            }}"""
        )
    assert differing < 1500  # the arrow alone is several times this


def test_the_snippet_embeds_only_the_board_and_the_player(visit):
    user = visit("?n=4&step=5")
    user.press("Share")
    user.press("Copy code")
    course = visit(None)
    course.page.goto(f"{user.site}static/vendor/NOTICES.txt")  # any document on loopback
    course.page.evaluate("snippet => document.body.innerHTML = snippet", user.clipboard("#share-status"))
    frame = course.page.frame_locator("iframe")
    expect(frame.locator("html")).to_have_attribute("data-state", "ready", timeout=90_000)
    frame.get_by_role("button", name="Next").click()
    expect(frame.locator("#board")).to_have_attribute("data-step", "6")
    for hidden in "header", "#moves", "#n":
        expect(frame.locator(hidden)).to_be_hidden()
    course.problems = [problem for problem in course.problems if "404" not in problem]  # that document has no icon
