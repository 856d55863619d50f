"""From one state to the next. An action that is refused raises InputError, and so changes nothing."""

import random
from collections.abc import Mapping
from dataclasses import replace

from hanoi.checker.report import require_size
from hanoi.model import refusal
from hanoi.notation.numbers import read_number
from hanoi.notation.puzzles import read_puzzle, write_puzzle
from hanoi.notation.steps import read_range, read_step
from hanoi.page.play.game import letters_of, new_game
from hanoi.page.state import MAX_DISKS, State, timeline
from hanoi.page.tracks import solved


def opening_step(words: Mapping[str, str], first: int, last: int) -> int:
    """`first`, where one is given; else the start. `0` to `0` gives none."""
    typed = words.get("first", "").strip()
    return min(first, last) if typed and read_number(typed, "first", last) else 0


def submit(state: State, words: Mapping[str, str]) -> State:
    """The form: a puzzle and, in Explore, a range."""
    if not words["n"].strip():
        raise refusal("n", "number.bad", text='""')
    puzzle = read_puzzle(words, MAX_DISKS)
    changed = puzzle != state.puzzle
    if state.mode != "explore":
        if not changed:
            return state
        words = {}  # the range is out of sight
    first, last = read_range(words.get("first", ""), words.get("last", ""), solved(puzzle).length)
    step = min(state.step, last)
    if changed or first != state.first or step == 0:
        step = opening_step(words, first, last)
    state = replace(state, puzzle=puzzle, first=first, last=last, step=step, list_step=None)
    return replace(state, game=new_game(puzzle)) if state.mode == "play" else state


def go_to(state: State, step: int) -> State:
    """Show a step that exists. In Explore, the range widens to hold it."""
    if state.mode == "play" and state.game:
        return replace(state, game=state.game._replace(at=step))
    if state.mode == "check":
        return replace(state, list_step=None if step == timeline(state).high else step)
    first = max(step, 1) if step < state.first - 1 else state.first
    return replace(state, first=first, last=max(state.last, step), step=step)


def go_to_typed(state: State, text: str) -> State:
    line = timeline(state)
    return go_to(state, read_step(text, max(line.high, line.track.length)))


def go_by(state: State, steps: int) -> State:
    """Forward or back, but not out of the range."""
    _, low, high, step = timeline(state)
    return go_to(state, max(low, min(high, step + steps)))


def notches(state: State) -> int:
    """How finely the scrubber divides the range. A browser's slider holds only a float."""
    _, low, high, _ = timeline(state)
    return min(high - low, 10_000)


def scrub(state: State, notch: int) -> State:
    _, low, high, _ = timeline(state)
    count = notches(state)
    return go_to(state, low + (high - low) * min(notch, count) // max(count, 1))


def notch_of(state: State) -> int:
    _, low, high, step = timeline(state)
    return (2 * (step - low) * notches(state) + high - low) // max(2 * (high - low), 1)


def find(state: State, position: str) -> State:
    """Raises NotOnPath."""
    return go_to(state, solved(state.puzzle).solution.step_of(position))


def viewed_origin(state: State) -> int:
    """Where play begins by default: at the step in view, unless nothing is left to do there."""
    return state.step if state.step < solved(state.puzzle).length else 0


def enter_mode(state: State, mode: str) -> State:
    """A game in progress waits for its player."""
    game = state.game
    in_progress = game and game.puzzle == state.puzzle and game.moves and letters_of(game) != game.puzzle.goal
    if mode == "play" and state.mode != "play" and not in_progress:
        game = new_game(state.puzzle, viewed_origin(state))
    view = "moves" if state.view == "why" and mode != "explore" else state.view
    return replace(state, mode=mode, view=view, game=game)


def set_text(state: State, text: str) -> State:
    require_size(len(text.encode(errors="replace")))
    return replace(state, text=text, list_step=None)


def chosen_position(state: State, choice: str) -> str:
    """What to put in the start or goal field for a peg, `shuffle` or `board`."""
    puzzle = state.puzzle
    if choice == "shuffle":
        return "".join(random.choices(puzzle.peg_names, k=max(puzzle.n, 1) if puzzle.is_classic else 1))
    if choice == "board":
        return write_puzzle(replace(puzzle, start=timeline(state).letters)).get("start", "A")
    return choice
