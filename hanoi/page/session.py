"""One visit to the page: its state, and the passing things that no link records."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from hanoi.checker.replay import IllegalMove
from hanoi.digits import from_decimal
from hanoi.formats import write
from hanoi.language import Phrase
from hanoi.model import InputError, NotOnPath, Puzzle, top_disk
from hanoi.notation.puzzles import WORDS
from hanoi.page import actions, link
from hanoi.page.clock import Clock
from hanoi.page.form import Form
from hanoi.page.play import game
from hanoi.page.scroller import Scroller
from hanoi.page.state import Game, State, timeline
from hanoi.page.tracks import solved
from hanoi.solver.search import MAX_POSITIONS

_SAMPLE_MOVES = 1023


class Session:
    def __init__(self, browser_lang: str = "en") -> None:
        self.state = link.read_words({})
        self.browser_lang = browser_lang
        self.clock = Clock()
        self.scroller = Scroller()
        self.form = Form()
        self.board_size = (800.0, 450.0)
        self.options_open = False
        self.alert: Phrase | None = None
        self.notice: Phrase | None = None
        self.bad_field = ""
        self.held = ""  # the peg whose top disk is picked up
        self.hint = ""  # the pegs of the move to try
        self._games: dict[tuple[Puzzle, int], Game] = {}  # for Back and Forward to return to
        self.direction = 0  # 1 or -1 if the last action went one step along the same moves, else 0
        self.submitted = False  # the last change deserves an entry in the browser's history

    @property
    def lang(self) -> str:
        return self.state.lang or self.browser_lang

    def act(self, action: str, value: str = "", form: Mapping[str, str] | None = None) -> None:
        """Carry out `on_<action>`. `form` is what the fields hold now, for the actions that submit them."""
        self.form.words |= form or {}
        self._clear_messages()
        handler: Callable[[str], State | None] = getattr(self, f"on_{action}")
        try:
            self._show(handler(value) or self.state)
        except InputError as error:
            self._refuse(error)
        except NotOnPath as error:
            self.alert, self.bad_field = error.args[0], "position"
        except IllegalMove as error:
            self.alert = Phrase("play.illegal", why=error.phrase)

    def tick(self, elapsed_ms: int) -> bool:
        """Let time pass while playing, and say whether anything changed."""
        _, low, high, step = timeline(self.state)
        steps = self.clock.due(elapsed_ms, high - low)
        if steps:
            self._show(actions.go_by(self.state, steps))
        self.clock.running = step + steps < high
        return steps > 0 or not self.clock.running

    def resize_list(self, rows: float) -> None:
        self.scroller.height = rows
        self._follow()

    def _show(self, state: State) -> None:
        before, self.state = self.state, state
        same_moves = (before.puzzle, before.mode, before.text) == (state.puzzle, state.mode, state.text)
        moved = timeline(state).step - timeline(before).step if same_moves else 0
        self.direction = moved if abs(moved) == 1 else 0
        if state.game:
            self._games[state.game[:2]] = state.game
        if not same_moves:
            self.clock.running = False
        if state != before:
            self.held = ""
            self._follow()

    def _follow(self) -> None:
        _, low, high, step = timeline(self.state)
        self.scroller.follow(low + 1, high, step)

    def _refuse(self, error: InputError) -> None:
        self.alert, self.bad_field = error.phrase, error.field
        self.options_open |= error.field in WORDS[1:]

    def _clear_messages(self) -> None:
        self.alert, self.notice, self.bad_field, self.hint = None, None, "", ""

    # Links and the form

    def open(self, address: str, saved_game: Game | None = None, saved_text: str = "") -> None:
        """Follow a link. Of a bad one, show what is good, and leave the rest in the form to be mended."""
        self._clear_messages()
        self.clock.running = False
        words = {"text": saved_text or self.state.text} | link.link_words(address)
        state, errors = link.read_leniently(words)
        self.form.show(state)
        self.form.offer_to_mend(words, [error.field for error in errors])
        if errors:
            self._refuse(errors[0])
        if saved_game:
            self._games[saved_game[:2]] = saved_game
        # In Play, a link names a game by its puzzle and its first position.
        kept = self._games.get(state.game[:2], state.game) if state.game else saved_game or self.state.game
        state = replace(state, game=kept)
        self._show(state)
        self.direction = 0
        self._follow()

    def on_example(self, query: str) -> State:
        example = link.read_words(link.link_words(query))
        self.form.show(example)
        self.submitted, self.clock.running = True, False
        now = self.state
        return replace(example, lang=now.lang, view=now.view, game=now.game, text=now.text, peg_base=now.peg_base)

    def on_submit(self, changed: str) -> State:
        self.form.settle(changed, self.state)
        state = actions.submit(self.state, self.form.words)
        if state.mode != "explore" and state.puzzle != self.state.puzzle:
            self.form.fill(first="", last="")
        self.submitted, self.clock.running = True, False
        return state

    def on_choose(self, field_and_choice: str) -> State:
        field, choice = field_and_choice.split()
        self.form.choose(field, actions.chosen_position(self.state, choice))
        return self.on_submit(field)

    def on_options(self, _: str) -> None:
        self.options_open = not self.options_open

    def on_mode(self, mode: str) -> State:
        self.submitted = True
        return actions.enter_mode(self.state, mode)

    def on_view(self, view: str) -> State:
        return replace(self.state, view=view)

    def on_lang(self, _: str) -> State:
        return replace(self.state, lang="zh" if self.lang == "en" else "en")

    def on_notice(self, key: str) -> None:
        self.notice = Phrase(key)

    # The player

    def on_step(self, text: str) -> State:
        return self._jump(actions.go_to_typed(self.state, text))

    def on_find(self, position: str) -> State:
        state = self._jump(actions.find(self.state, position))
        self.notice = Phrase("find.found", step=state.step)
        return state

    def _jump(self, state: State) -> State:
        self.form.show(state, [end for end in ("first", "last") if getattr(state, end) != getattr(self.state, end)])
        self.submitted, self.clock.running = True, False
        return state

    def on_row(self, step: str) -> State:
        self.clock.running = False
        return actions.go_to(self.state, from_decimal(step))

    def on_go(self, where: str) -> State:
        _, low, high, _ = timeline(self.state)
        span, leap = high - low, max(1, (high - low) // 10)
        strides = {"start": -span, "back": -leap, "previous": -1, "next": 1, "ahead": leap, "end": span}
        self.clock.running = False
        return actions.go_by(self.state, strides[where])

    def on_scrub(self, notch: str) -> State:
        self.clock.running = False
        return actions.scrub(self.state, int(notch))

    def on_play(self, _: str) -> State | None:
        low, high, step = timeline(self.state)[1:]
        if self.clock.running or low == high:
            self.clock.running = False
            return None
        self.clock.start()
        return actions.go_to(self.state, low) if step == high else None

    def on_pause(self, _: str) -> None:
        self.clock.running = False

    def on_speed(self, speed: str) -> None:
        self.clock.set_speed(speed)

    # Check

    def on_text(self, text: str) -> State:
        return actions.set_text(self.state, text)

    def on_peg_base(self, base: str) -> State:
        return replace(self.state, peg_base=int(base) if base else None, list_step=None)

    def on_sample(self, _: str) -> State:
        track = solved(self.state.puzzle)
        text = b"".join(write(track.solution, 1, min(track.length, _SAMPLE_MOVES), "text")).decode()
        return actions.set_text(self.state, text)

    # Play

    @property
    def game(self) -> Game:
        return self.state.game or game.new_game(self.state.puzzle)

    def on_tap(self, peg: str) -> State | None:
        """The first tap picks a disk up, and the second puts it down."""
        held, self.held, self.clock.running = self.held, "", False
        if held:
            return None if peg == held else replace(self.state, game=game.make_move(self.game, held, peg))
        if not top_disk(game.letters_of(self.game), peg):
            raise IllegalMove("empty_peg", source=peg)
        self.held = peg
        return None

    def on_release(self, _: str) -> None:
        self.held = ""

    def on_restart(self, where: str) -> State:
        self.clock.running = False
        origin = actions.viewed_origin(self.state) if where == "viewed" else 0
        return replace(self.state, game=game.new_game(self.state.puzzle, origin))

    def on_hint(self, _: str) -> None:
        if self._can_advise():
            self.hint = game.hint(self.game)

    def on_finish(self, _: str) -> State | None:
        if not self._can_advise():
            return None
        self.clock.start()
        return replace(self.state, game=game.finish(self.game))

    def _can_advise(self) -> bool:
        self.held, self.clock.running = "", False
        left = game.remaining(self.game)
        if not left:
            self.notice = Phrase("play.no_search", limit=MAX_POSITIONS) if left is None else Phrase("play.at_goal")
        return bool(left)
