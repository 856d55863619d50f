"""The whole page for a session, as values for the front end to put in place."""

from functools import lru_cache

from hanoi.digits import brief, decimal, grouped
from hanoi.draw.board import Scene, describe, draw_board, lay_out
from hanoi.draw.layout import Layout
from hanoi.draw.markup import tag
from hanoi.language import Phrase
from hanoi.model import top_disk
from hanoi.notation.numbers import write_number
from hanoi.page import actions
from hanoi.page.export import size_text
from hanoi.page.form import FIELDS
from hanoi.page.session import Session
from hanoi.page.state import MODES, VIEWS, State, grade_of, timeline
from hanoi.page.tracks import solved
from hanoi.page.views.map import map_background, map_marker
from hanoi.page.views.results import score, verdict
from hanoi.page.views.rows import rows
from hanoi.page.views.text import long_number, say
from hanoi.page.views.why import why

# (element id, what to set) -> value. `@name` is an attribute, which None removes; `--name` is a CSS
# variable; anything else is a property.
Screen = dict[tuple[str, str], str | bool | None]

MAX_EDITABLE = 200_000  # characters; a text box with more makes the browser crawl


def screen(session: Session) -> Screen:
    return _frame(session) | _board(session) | _player(session) | _panels(session) | _mode(session)


def scene_of(session: Session) -> Scene:
    state = session.state
    line = timeline(state)
    if line.step > line.made:
        return Scene(state.puzzle, line.letters, refused=grade_of(state).refused)
    move = line.track.move(line.step) if line.step else None
    return Scene(state.puzzle, line.letters, move, hint=session.hint, held=session.held)


def layout_of(session: Session) -> Layout:
    return lay_out(scene_of(session), *session.board_size)


def flight(session: Session) -> tuple[int, list[tuple[float, float]]]:
    """The disk that the last action moved, either way, and the corners of its flight."""
    line = timeline(session.state)
    step = line.step + (session.direction < 0)
    if not session.direction or step > line.track.length:
        return 0, []
    disk, source, target = line.track.move(step)
    return disk, layout_of(session).flight(disk, source if session.direction > 0 else target)


def _flag(value: bool) -> str:
    return str(value).lower()


def _caption(state: State, scene: Scene) -> Phrase:
    line = timeline(state)
    if scene.held:
        return Phrase("caption.held", disk=top_disk(scene.letters, scene.held), source=scene.held)
    if line.step > line.made:
        report = grade_of(state).report
        return Phrase(f"caption.{report.verdict}", line=report.line or 0)
    return Phrase("caption.move", **scene.move._asdict()) if scene.move else Phrase("caption.start")


@lru_cache(maxsize=1)
def _total(length: int, proven: bool, lang: str) -> str:
    noun = say(lang, "total.one" if length == 1 else "total" if proven else "total.unproven")
    digits = len(decimal(length))
    return f"{tag('b', long_number(length))} {noun}" + say(lang, "total.digits", count=digits) * (digits > 24)


def _frame(session: Session) -> Screen:
    state, lang = session.state, session.lang
    puzzle, length = state.puzzle, solved(state.puzzle).length
    values: Screen = {
        ("root", "lang"): "zh-CN" if lang == "zh" else "en",
        ("root", "@data-mode"): state.mode,
        ("root", "@data-view"): state.view,
        ("root", "@data-embed"): _flag(state.embed),
        ("root", "@data-options"): _flag(session.options_open),
        ("more", "@aria-expanded"): _flag(session.options_open),
        ("total", "innerHTML"): _total(length, puzzle.is_proven, lang),
        ("alert", "textContent"): session.alert.text(lang) if session.alert else "",
        ("notice", "textContent"): session.notice.text(lang) if session.notice else "",
    }
    for field in "start", "goal":
        buttons = (
            tag("button", peg, type="button", data_act="choose", data_value=f"{field} {peg}")
            for peg in puzzle.peg_names
        )
        values[f"{field}-pegs", "innerHTML"] = "".join(buttons)
    values["goal", "@placeholder"] = puzzle.goal[:1]
    for field in (*FIELDS, "step", "position"):
        values[field, "@aria-invalid"] = "true" if field == session.bad_field else None
    values |= {(f"mode-{mode}", "@aria-pressed"): _flag(mode == state.mode) for mode in MODES}
    return values | {(f"view-{view}", "@aria-pressed"): _flag(view == state.view) for view in VIEWS}


def _board(session: Session) -> Screen:
    scene, (width, height) = scene_of(session), session.board_size
    return {
        ("board", "@viewBox"): f"0 0 {width:.0f} {height:.0f}",
        ("board", "innerHTML"): draw_board(scene, lay_out(scene, width, height)),
        ("board", "@data-position"): scene.letters,
        ("board", "@data-step"): decimal(timeline(session.state).made),
        ("board", "@aria-label"): describe(scene, session.lang),
        ("position", "@placeholder"): scene.letters[:64],
    }


def _player(session: Session) -> Screen:
    state, lang, running = session.state, session.lang, session.clock.running
    track, low, high, step = timeline(state)
    caption = _caption(state, scene_of(session))
    typed = grouped(step) if step < 10**30 else write_number(step, track.length)
    spoken = Phrase("caption.at_step", step=step, caption=caption)
    values: Screen = {
        ("step", "value"): typed,
        ("step", "@data-long"): _flag(len(typed) > 15),
        ("caption", "textContent"): caption.text(lang),
        # While playing, a screen reader hears only that it is.
        ("announcer", "textContent"): (Phrase("player.playing") if running else spoken).text(lang),
        ("scrubber", "max"): str(actions.notches(state)),
        ("scrubber", "value"): str(actions.notch_of(state)),
        ("scrubber", "@aria-valuetext"): Phrase("player.playing").text(lang) if running else spoken.text(lang),
        ("play", "@aria-label"): Phrase("player.pause" if running else "player.play").text(lang),
        ("play", "@data-running"): _flag(running),
        ("play", "@aria-disabled"): _flag(low == high),
    }
    values |= {(name, "@aria-disabled"): _flag(step == low) for name in ("to-start", "previous", "undo")}
    return values | {(name, "@aria-disabled"): _flag(step == high) for name in ("to-end", "next", "redo")}


def move_list(session: Session) -> Screen:
    scroller, step = session.scroller, timeline(session.state).step
    drawn = scroller.drawn()
    return {
        ("moves", "--rows"): str(scroller.rows),
        ("moves", "--skipped"): str(drawn.start),
        ("moves", "--digits"): str(len(brief(scroller.base + drawn.stop - 1, groups=7))),
        ("moves", "hidden"): scroller.rows == 0,
        ("no-moves", "hidden"): scroller.rows > 0,
        ("rows", "innerHTML"): rows(session.state, scroller, session.lang),
        ("moves", "@aria-activedescendant"): "current-row"
        if drawn.start <= step - scroller.base < drawn.stop
        else None,
    }


def _panels(session: Session) -> Screen:
    """Only the panel in view is worth drawing."""
    state, lang = session.state, session.lang
    if state.view == "why":
        return {("why", "innerHTML"): why(state.puzzle, state.step, session.direction == 1, lang)}
    if state.view == "map":
        ground: Screen = {("map", "innerHTML"): map_background(state, lang)}
        return ground | ({("map-now", "innerHTML"): map_marker(state)} if state.puzzle.pegs == 3 else {})
    return move_list(session)


def _mode(session: Session) -> Screen:
    state, lang = session.state, session.lang
    if state.mode == "play":
        origin = actions.viewed_origin(state)
        pegs = (
            tag(
                "button",
                type="button",
                data_act="tap",
                data_value=peg,
                aria_label=Phrase("play.peg", peg=peg).text(lang),
            )
            for peg in state.puzzle.peg_names
        )
        return {
            ("score", "innerHTML"): score(session.game, session.hint, lang),
            ("peg-buttons", "innerHTML"): "".join(pegs),
            ("from-viewed", "hidden"): origin == 0,
            ("from-viewed", "textContent"): Phrase("play.from_step", step=origin).text(lang),
        }
    if state.mode == "check":
        is_long = len(state.text) > MAX_EDITABLE
        prompt = Phrase("check.loaded", size=size_text(len(state.text))) if is_long else Phrase("check.prompt")
        return {
            ("text", "value"): "" if is_long else state.text,
            ("text", "@placeholder"): prompt.text(lang),
            ("peg-base", "value"): "" if state.peg_base is None else str(state.peg_base),
            ("sample", "hidden"): bool(state.text),
            ("verdict", "innerHTML"): verdict(state, lang),
        }
    return {}
