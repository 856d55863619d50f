"""A view as a link, and back. Links that were ever written must always open the same view."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import quote, unquote

from hanoi.language import LANGUAGES
from hanoi.model import InputError
from hanoi.notation.numbers import write_number
from hanoi.notation.puzzles import read_choice, read_puzzle, write_puzzle
from hanoi.notation.steps import read_range
from hanoi.page import actions
from hanoi.page.state import MAX_DISKS, MODES, VIEWS, State, timeline
from hanoi.page.tracks import solved

MAX_QUERY = 2000  # servers refuse long addresses, but never see what follows `#`
MAX_TEXT = 8000  # characters of a list to check, once encoded
_CHOICES = {"lang": LANGUAGES, "embed": ("0", "1"), "mode": MODES, "view": VIEWS, "peg_base": ("0", "1")}


def link_words(link: str) -> dict[str, str]:
    """The parameters of a link. Those after `#` win, and `+` is a plus."""
    before, _, fragment = link.partition("#")
    pairs = (pair.partition("=") for pair in f"{before.partition('?')[2]}&{fragment.lstrip('?')}".split("&"))
    return {name: unquote(value) for name, equals, value in pairs if equals}


def read_words(words: Mapping[str, str]) -> State:
    """Raises InputError. Unknown words are ignored."""
    chosen = {name: read_choice(words[name], name, choices) for name, choices in _CHOICES.items() if words.get(name)}
    puzzle = read_puzzle(words, MAX_DISKS)
    first, last = read_range(words.get("first", ""), words.get("last", ""), solved(puzzle).length)
    state = State(
        puzzle,
        first,
        last,
        actions.opening_step(words, first, last),
        view=chosen.get("view", "moves"),
        lang=chosen.get("lang", ""),
        embed=chosen.get("embed") == "1",
        peg_base=int(chosen["peg_base"]) if "peg_base" in chosen else None,
    )
    state = actions.set_text(state, words.get("text", ""))
    mode = chosen.get("mode", "explore")
    if mode == "check":  # `step` is a step of the list
        state = actions.enter_mode(state, mode)
    if words.get("step", "").strip():
        state = actions.go_to_typed(state, words["step"])
    if mode == "play":  # `step` is where the game begins
        state = actions.go_to(state, actions.viewed_origin(state))
    return actions.enter_mode(state, mode)


def read_leniently(words: Mapping[str, str]) -> tuple[State, list[InputError]]:
    """The view without the words that are refused, and why each was."""
    kept = dict(words)
    errors: list[InputError] = []
    while True:
        try:
            return read_words(kept), errors
        except InputError as error:
            errors.append(error)
            # A field that was left out is refused only for what others imply, as n is for a long start.
            kept = {name: text for name, text in kept.items() if name != error.field and error.field in kept}


def form_words(state: State) -> dict[str, str]:
    """The puzzle and the range, less what is the default."""
    words, length = write_puzzle(state.puzzle), solved(state.puzzle).length
    if state.first != 1:
        words["first"] = write_number(state.first, length)
    if state.last != length:
        words["last"] = write_number(state.last, length)
    return words


def shareable_text(state: State) -> str:
    """The list to check, encoded, if it is short enough to go in a link."""
    encoded = quote(state.text[: MAX_TEXT + 1], safe="", errors="replace")
    return encoded if len(encoded) <= MAX_TEXT else ""


def write_link(state: State, page: str = "") -> str:
    """`page` is the address up to the `?`."""
    if state.mode == "play" and state.game:
        state = actions.go_to(replace(state, mode="explore"), state.game.origin)
        state = replace(state, mode="play")
    words, text = form_words(state), ""
    if state.mode == "check":
        text = shareable_text(state)
        if text and state.list_step is not None:
            words["step"] = str(timeline(state).step)
    elif state.step != (state.first if state.first != 1 else 0):
        words["step"] = write_number(state.step, solved(state.puzzle).length)
    optional = {
        "mode": state.mode != "explore" and state.mode,
        "view": state.view != "moves" and state.view,
        "peg_base": state.peg_base is not None and str(state.peg_base),
        "lang": state.lang,
        "embed": state.embed and "1",
    }
    words |= {name: value for name, value in optional.items() if isinstance(value, str) and value}
    query = "&".join(f"{name}={quote(value)}" for name, value in words.items())
    if len(page) + 1 + len(query) + (len(f"#text={text}") if text else 0) > MAX_QUERY:
        return f"{page}#{query}" + (f"&text={text}" if text else "")
    return f"{page}?{query}" + (f"#text={text}" if text else "")
