import json
import random
import re

import pytest

from hanoi import solve
from hanoi.page import export
from hanoi.page.form import FIELDS
from hanoi.page.link import link_words, read_words, shareable_text, write_link
from hanoi.page.saved import read_game, write_game
from hanoi.page.screen import flight, move_list, screen
from hanoi.page.session import Session
from hanoi.page.state import timeline
from tests.reference import apply, breadth_first, classic_at, textbook


def opened(link=""):
    session = Session()
    session.open(link)
    return session


def submit(session, changed="", **typed):
    form = dict.fromkeys(FIELDS, "") | session.form.refill | typed
    session.act("submit", changed, form)


def play(session, pegs):
    for peg in pegs.replace(" ", ""):
        session.act("tap", peg)


def run_out(session):
    while session.clock.running:
        session.tick(1000)


def words_of(markup):
    return " ".join(re.sub("<[^>]*>", " ", markup).split())


def letters(session):
    return screen(session)["board", "@data-position"]


def test_the_form_resets_the_step_only_for_a_new_puzzle_or_first():
    session = opened("?n=5&first=3&step=9")
    for typed, step in ({"last": "20"}, 9), ({"last": "7"}, 7), ({"first": "4"}, 4), ({"n": "6", "first": ""}, 0):
        submit(session, **typed)
        assert session.state.step == step


@pytest.mark.parametrize(("field", "text"), [("n", ""), ("n", "2.5"), ("first", "0"), ("last", "8"), ("goal", "AB")])
def test_bad_input_changes_nothing(field, text):
    session = opened("?n=3&step=4")
    before = session.state
    submit(session, **{field: text})
    assert (session.state, session.bad_field, session.options_open) == (before, field, field == "goal")
    assert field in session.alert.text("en")
    assert field in session.alert.text("zh")


def test_the_latest_option_wins():
    session = opened("?pegs=5")
    submit(session, "rules", rules="cyclic")
    assert (session.state.puzzle.pegs, session.state.puzzle.rules) == (3, "cyclic")


def test_a_shuffled_start_gives_way_but_a_typed_one_does_not():
    session = opened("?n=9")
    session.act("choose", "start shuffle")
    submit(session, n="5")
    assert (letters(session), session.form.refill["start"]) == ("AAAAA", "")
    submit(session, n="6", start="ABCAB")
    assert session.bad_field == "start"


def test_back_returns_to_a_game():
    session = opened("?mode=play")
    play(session, "AC AB")
    submit(session, n="4")
    session.open("?n=3&mode=play")
    assert letters(session) == "ABC"


def test_the_scrubber_is_exact():
    session = opened("?n=10000&first=2&last=2^9999+1")
    for notch, step in (0, 1), (5000, 2**9998 + 1), (10_000, 2**9999 + 1):
        session.act("scrub", str(notch))
        assert (session.state.step, screen(session)["scrubber", "value"]) == (step, str(notch))


def test_the_whole_range_takes_ten_seconds():
    session = opened("?n=64")
    session.act("speed", "whole")
    session.act("play")
    for _ in range(624):
        session.tick(16)
    assert session.state.step == (2**64 - 1) * 9984 // 10_000
    assert screen(session)["announcer", "textContent"] == "Playing."
    session.tick(16)
    assert (session.state.step, session.clock.running) == (2**64 - 1, False)


def test_scrolling_never_skips_a_row():
    session, rng = opened("?n=64&step=2^63"), random.Random(1)
    scroller = session.scroller
    for _ in range(100):
        top_step, by = scroller.base + int(scroller.top), rng.randint(-900, 990)
        scroller.scrolled(scroller.top + by)
        assert scroller.base + int(scroller.top) == top_step + by
        steps = [int(step) for step in re.findall(r'data-step="(\d+)"', move_list(session)["rows", "innerHTML"])]
        assert top_step + by in steps
        assert len(steps) < 30


def test_why_lines_digits_up_with_the_recursions_calls():
    def calls(n, source, target, spare, stack=()):
        stack = (*stack, f"{source} → {target}")
        if n:
            yield from calls(n - 1, source, spare, target, stack)
            yield stack
            yield from calls(n - 1, spare, target, source, stack)

    session, stacks = opened("?n=5&view=why"), list(calls(5, "A", "C", "B"))
    for step, stack in enumerate(stacks, 1):
        session.act("go", "next")
        markup = screen(session)["why", "innerHTML"]
        assert "".join(re.findall(r"([01])</td><td>[ABC] →", markup)) == f"{step:05b}"
        below = stacks[step][len(stack) :] if step % 2 == 0 else ()
        assert re.findall("<td>(. → .)", markup) == [*stack, *below]
        assert markup.count('class="reset"') == textbook(5)[step - 1][0] - 1
    session.act("go", "previous")
    assert "reset" not in screen(session)["why", "innerHTML"]


@pytest.mark.parametrize(
    "query", ["n=10000&step=10^3000", "n=10000&rules=cyclic&step=3^9000", "n=10000&pegs=4&step=99"]
)
def test_why_stays_short(query):
    assert screen(opened(f"?{query}&view=why"))["why", "innerHTML"].count("<tr") <= 12


@pytest.mark.parametrize("query", ["", "pegs=4", "pegs=8", "rules=adjacent", "rules=cyclic", "start=BACC&goal=CAAB"])
def test_why_marks_the_move_and_its_line_in_every_variant(query):
    session = opened(f"?n=4&view=why&{query}")
    for step in range(1, session.state.last + 1):
        session.act("go", "next")
        markup, move = screen(session)["why", "innerHTML"], timeline(session.state).track.move(step)
        assert f"{move.source} → {move.target}." in markup
        assert markup.count('class="moves"') == 1
        assert re.search(r"<mark> +(return )?move\(", markup)


def test_a_disk_flies_from_where_it_was():
    session = opened("?n=3&step=3")
    for where, direction in ("next", -1), ("previous", 1):
        session.act("go", where)
        disk, corners = flight(session)
        assert (disk, round(corners[0][0]), corners[-1]) == (3, direction * 533, (0, 0))
        assert corners[1][1] == corners[2][1] < min(0, corners[0][1])
    session.act("go", "end")
    assert flight(session) == (0, [])


def test_an_illegal_move_says_why_and_changes_nothing():
    session = opened("?mode=play")
    play(session, "AC")
    before = session.state
    for pegs, why in ("AC", "disk 2 cannot go onto the smaller disk 1"), ("B", "peg B is empty"):
        play(session, pegs)
        assert why in str(session.alert)
        assert (session.state, session.held) == (before, "")


def test_undo_redo_and_a_new_branch():
    session = opened("?mode=play")
    play(session, "AC AB CB")
    for where, position in ("previous", "ABC"), ("previous", "AAC"), ("next", "ABC"):
        session.act("go", where)
        assert letters(session) == position
    play(session, "CA")
    session.act("go", "next")
    assert letters(session) == "ABA"
    assert "Moves made 3 Shortest 7 Still needed 5" in words_of(screen(session)["score", "innerHTML"])


@pytest.mark.parametrize("variant", [{}, {"pegs": 4}, {"rules": "adjacent"}, {"rules": "cyclic"}], ids=str)
@pytest.mark.parametrize("helper", ["hint", "finish"])
def test_help_takes_the_shortest_way_home(variant, helper):
    session = opened("?n=4&goal=C&mode=play&" + "".join(f"{key}={value}" for key, value in variant.items()))
    play(session, "AB BC AB")
    left = breadth_first(letters(session), **variant)["CCCC"]
    for _ in range(left):
        session.act(helper)
        play(session, session.hint)
        run_out(session)
    assert (letters(session), session.game.at) == ("CCCC", 3 + left)


def test_hints_have_a_limit():
    for n, searched in (5, True), (6, False):
        session = opened(f"?n={n}&pegs=7&mode=play")
        session.act("hint")
        assert bool(session.hint) == searched
    assert "100,000 positions" in str(session.notice)


def test_taking_over_from_the_solver_at_any_step():
    for step in 5, 10**18:
        session = opened("?n=64&mode=play")
        session.act("finish")
        session.act("step", str(step))
        _, source, target = move = solve(64).move(step + 1)
        play(session, source + target)
        assert letters(session) == apply(classic_at(64, step), move)
        assert session.game.earlier + session.game.at == step + 1
        assert read_game(write_game(session.game)) == session.game


def test_a_game_starts_at_the_step_in_view_and_waits_for_its_player():
    session = opened("?n=4&step=6")
    session.act("mode", "play")
    play(session, "AB")
    for action in ("mode", "explore"), ("go", "end"), ("mode", "play"):
        session.act(*action)
    assert letters(session) == classic_at(4, 7)
    reloaded = Session()
    reloaded.open(write_link(session.state), read_game(write_game(session.game)))
    assert reloaded.game == session.game
    reloaded.open("?n=5&mode=play")
    assert letters(reloaded) == "AAAAA"


@pytest.mark.parametrize("damage", [{"moves": "BC"}, {"moves": "AH"}, {"at": "0x9"}, {"puzzle": 3}, {"start": None}])
def test_a_damaged_game_is_dropped(damage):
    assert read_game(json.dumps(json.loads(write_game(opened("?mode=play").game)) | damage)) is None


def test_a_checked_list_ends_at_its_fault():
    session = opened("?n=2&mode=check#text=A->C%0AC->B%0AA->B")
    values = screen(session)
    assert (values["board", "@data-position"], values["caption", "textContent"]) == ("AB", "Line 3: illegal")
    assert 'class="refused" data-move="AB"' in values["board", "innerHTML"]
    assert re.findall(r'class="(\w+)"', values["rows", "innerHTML"]) == ["wasted", "fault"]
    assert "<code>A-&gt;B</code>" in values["verdict", "innerHTML"]
    session.act("lang")
    assert "2 号盘不能压在" in screen(session)["verdict", "innerHTML"]


def test_five_pegs_are_never_called_shortest():
    for link in "?pegs=5&view=why&step=2", "?pegs=5&mode=play", "?n=1&pegs=5&mode=check#text=A->E":
        text = " ".join(str(value) for value in screen(opened(link.replace("n=1", "n=2"))).values()).lower()
        assert "best known" in text
        assert "shortest" not in text


def test_the_limits_of_a_download():
    def offer(last, name="arrow"):
        return export.offer(read_words({"n": "64", "last": str(last), "rules": "cyclic"}), name)

    assert offer(142_857_142).size == 999_999_994
    assert offer(142_857_143).size is None
    assert offer(10**18, "csv").preview == "hanoi moves 64 1 '10^18' --rules cyclic --format csv > hanoi-64-moves.csv"
    assert (offer(1_428_571).can_copy, offer(1_428_572).can_copy) == (True, False)


def test_a_random_walk_keeps_the_link_and_the_screen_in_agreement():
    rng, session = random.Random(12), opened()
    choices = {
        "go": ["start", "back", "previous", "next", "next", "ahead", "end"],
        "mode": ["explore", "play", "check"],
        "view": ["moves", "map"],
        "step": ["0", "5", "end", "end-3", "x"],
        "scrub": ["0", "3", "9999"],
        "choose": ["start shuffle", "goal shuffle", "start board", "goal B"],
        "example": ["?n=0", "?n=4", "?n=70&first=2^65", "?n=4&pegs=4", "?rules=adjacent"],
        "text": ["", "A->C A->B C->", "1 2\n1 2"],
        **{action: [""] for action in ("play", "lang", "sample")},
    }
    by_mode = {"play": {"tap": list("ABC") * 3, "hint": [""], "finish": [""], "restart": ["", "viewed"]}}
    by_mode["explore"] = {"find": ["A", "C", "ABCA"], "view": ["why"]}
    for _ in range(3000):
        action, values = rng.choice([*choices.items(), *by_mode.get(session.state.mode, {}).items()])
        session.act(action, rng.choice(values))
        if session.clock.running:
            session.tick(rng.randrange(2000))
        values, state = screen(session), session.state
        flight(session)
        again = Session()  # as after a reload
        again.open(write_link(state), state.game and read_game(write_game(state.game)), state.text)
        assert again.alert is None
        if state.mode != "check" or state.list_step is None or shareable_text(state):
            assert letters(again) == values["board", "@data-position"]
        if state.mode == "explore":
            assert read_words(link_words(write_link(state))).step == state.step
            options = {key: getattr(state.puzzle, key) for key in ("start", "goal", "pegs", "rules")}
            assert letters(again) == str(solve(state.puzzle.n, **options).position(state.step))
