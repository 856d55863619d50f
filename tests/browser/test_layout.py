"""The rules in layout.js hold on every screen, in every mode and view, in a wide font and a narrow one."""

import base64
from pathlib import Path

import pytest

from hanoi.page.state import Mode, View

HERE = Path(__file__).parent
RULES = (HERE / "layout.js").read_text(encoding="utf-8")
PHONES = [(320, 568), (360, 640), (375, 667)]
SCREENS = [*PHONES, (667, 375), (844, 390), (768, 1024), (1024, 768), (1920, 1080)]
RANGE = "n=20&first=100000&last=100050"
MODES = {Mode.EXPLORE: RANGE, Mode.PLAY: "n=4&moves=ABAC", Mode.CHECK: "n=3&text=A->C%0AA->B%0AA->B"}
LINKS = [
    *(f"{words}&mode={mode}&view={view}" for mode, words in MODES.items() for view in View if view.is_in(mode)),
    "n=64&first=10^18",
    "n=10000&step=10^3010",
    "start=BACAB&goal=CCABA&rules=cyclic&step=3",
    "n=2&mode=play&moves=ABACBC",
    "n=2&mode=play&goal=BA",
    f"{RANGE}&step=x",
    f"{RANGE}&lang=zh",
]


def use_font(page, font):
    """Under the name that the style sheet asks for first."""
    for weight in "400", "700":
        data = (HERE / f"node_modules/@fontsource/{font}/files/{font}-latin-{weight}-normal.woff2").read_bytes()
        page.evaluate(
            """async ([weight, data]) => {
                const bytes = Uint8Array.from(atob(data), character => character.charCodeAt());
                document.fonts.add(await new FontFace("Inter", bytes, { weight }).load());
            }""",
            [weight, base64.b64encode(data).decode()],
        )


@pytest.mark.parametrize("font", ["dejavu-sans", "roboto-condensed"])
def test_the_layout_rules(visit, font):
    user, broken = visit(reduced_motion="reduce"), []
    use_font(user.page, font)
    for width, height in SCREENS:
        user.resize(width, height)
        for link in LINKS:
            user.follow(link)
            broken += [f"{width}x{height} {link}: {line}" for line in user.page.evaluate(RULES)]
    assert broken == []


def test_the_rules_can_be_broken(visit):
    user = visit()
    user.page.evaluate("document.getElementById('step-form').style.order = 1")
    assert user.page.evaluate(RULES) == ["Tab goes backwards to: to-start"]


def test_on_a_phone_a_game_has_half_the_screen_and_its_board_holds_still(visit):
    user = visit("?mode=play")
    for width, height in PHONES:
        user.resize(width, height)
        user.press("Restart")
        user.page.evaluate("scrollTo(0, 0)")
        board = user.board.bounding_box()
        assert (board["height"] > 0.45 * height, user.page.locator("#player").is_visible()) == (True, False)
        user.keys("a c a c")
        assert "Not allowed" in user.alert.inner_text()
        assert (user.board.bounding_box(), user.page.locator("#player").is_visible()) == (board, True)


def test_a_message_comes_into_sight(visit):
    user = visit("?view=map")
    user.resize(320, 568)
    user.enter(position="BBB")
    assert "never passes" in user.alert.inner_text()
    assert user.page.evaluate(RULES) == []
