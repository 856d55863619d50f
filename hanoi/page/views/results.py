"""How a game or a checked list is doing."""

import re
from functools import lru_cache
from html import escape
from itertools import islice

from hanoi.draw.board import Scene, describe, draw_board, lay_out
from hanoi.draw.markup import tag
from hanoi.language import sentences
from hanoi.model import Puzzle, is_tower, top_disk
from hanoi.page.play.game import letters_of, remaining
from hanoi.page.state import Game, State, grade_of
from hanoi.page.tracks import solved
from hanoi.page.views.text import long_number, say


def verdict(state: State, lang: str) -> str:
    if not state.text.strip():
        return tag("p", say(lang, "check.empty"), class_="aside")
    report, headline, details, *_ = grade_of(state)
    markup = tag("strong", escape(headline.text(lang)), data_verdict=report.verdict)
    if report.fault:
        markup += tag("p", escape(details[0].text(lang)))
        if report.line and report.verdict != "unfinished":
            markup += tag("code", escape(_line(state.text, report.line)))
    return markup + tag("p", escape(sentences(details[bool(report.fault) :], lang)), class_="aside")


@lru_cache(maxsize=1)
def _line(text: str, number: int) -> str:
    """The beginning of a line, counted as the checker counts."""
    start = 0
    for line_end in islice(re.finditer(r"\r\n?|\n", text), number - 1):
        start = line_end.end()
    return re.split(r"[\r\n]", text[start : start + 200])[0]


@lru_cache(maxsize=1)
def _goal_picture(puzzle: Puzzle, lang: str) -> str:
    if is_tower(puzzle.goal):  # the board has a flag for it
        return ""
    scene = Scene(puzzle, puzzle.goal)
    drawing = draw_board(scene, lay_out(scene, 300, 150))
    return tag("svg", drawing, class_="board", viewBox="0 24 300 120", role="img", aria_label=describe(scene, lang))


def score(game: Game, hint: str, lang: str) -> str:
    puzzle, made, left = game.puzzle, game.earlier + game.at, remaining(game)
    best, proof = solved(puzzle).length - game.origin, "" if puzzle.is_proven else ".unproven"
    figures = {
        "play.made": long_number(made),
        f"play.best{proof}": long_number(best),
        "play.left": say(lang, "play.unknown") if left is None else long_number(left),
    }
    table = tag("dl", "".join(tag("div", tag("dt", say(lang, key)) + tag("dd", v)) for key, v in figures.items()))
    if left == 0:
        key = f"play.perfect{proof}" if made <= best else "play.won"
        return table + tag("p", say(lang, key, made=made, extra=made - best), class_="won")
    if hint:
        advice = say(lang, "play.hint", disk=top_disk(letters_of(game), hint[0]), source=hint[0], target=hint[1])
        return table + tag("p", advice, class_="advice") + _goal_picture(puzzle, lang)
    if is_tower(puzzle.goal):
        return table + tag("p", say(lang, "play.goal_peg", peg=puzzle.goal[0]), class_="aside")
    return table + tag("p", say(lang, "play.goal"), class_="aside") + _goal_picture(puzzle, lang)
