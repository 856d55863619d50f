"""How a game or a checked list is doing."""

from html import escape

from hanoi.draw.markup import tag
from hanoi.language import quoted, sentences
from hanoi.model import is_tower, top_disk
from hanoi.page.game import letters_of, remaining
from hanoi.page.state import Game, State, grade_of
from hanoi.page.tracks import solved
from hanoi.page.views.text import long_number, say


def verdict(state: State, lang: str) -> str:
    if not state.text.strip():
        return tag("p", say(lang, "check.empty"), class_="aside")
    report, headline, details, *_ = grade_of(state)
    heading = tag("strong", escape(headline.text(lang)), data_verdict=report.verdict)
    return heading + tag("p", escape(sentences(details, lang)))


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
        return table + tag("p", advice, class_="advice")
    if is_tower(puzzle.goal):
        return table + tag("p", say(lang, "play.goal_peg", peg=puzzle.goal[0]), class_="aside")
    return table + tag("p", say(lang, "play.goal", goal=quoted(puzzle.goal)), class_="aside")
