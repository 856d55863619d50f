import re

import pytest

from hanoi.page.timeline import timeline
from tests.page.user import User
from tests.reference import textbook


def test_why_lines_digits_up_with_the_recursions_calls():
    def calls(n, source, target, spare, stack=()):
        stack = (*stack, f"{source} → {target}")
        if n:
            yield from calls(n - 1, source, spare, target, stack)
            yield stack
            yield from calls(n - 1, spare, target, source, stack)

    user, stacks = User("?n=5&view=why"), list(calls(5, "A", "C", "B"))
    for step, stack in enumerate(stacks, 1):
        user.do("go", "next")
        markup = user.sees("why", "innerHTML")
        assert "".join(re.findall(r"([01])</td><td>[ABC] →", markup)) == f"{step:05b}"
        below = stacks[step][len(stack) :] if step % 2 == 0 else ()
        assert re.findall("<td>(. → .)", markup) == [*stack, *below]
        assert markup.count('class="reset"') == textbook(5)[step - 1][0] - 1
    user.do("go", "previous")
    assert "reset" not in user.sees("why", "innerHTML")


@pytest.mark.parametrize(
    "query", ["n=10000&step=10^3000", "n=10000&rules=cyclic&step=3^9000", "n=10000&pegs=4&step=99"]
)
def test_why_stays_short(query):
    assert User(f"?{query}&view=why").sees("why", "innerHTML").count("<tr") <= 12


@pytest.mark.parametrize("query", ["", "pegs=4", "pegs=8", "rules=adjacent", "rules=cyclic", "start=BACC&goal=CAAB"])
def test_why_marks_the_move_and_its_line_in_every_variant(query):
    user = User(f"?n=4&view=why&{query}")
    for step in range(1, user.state.last + 1):
        user.do("go", "next")
        markup, move = user.sees("why", "innerHTML"), timeline(user.state).track.move(step)
        assert f"{move.source} → {move.target}." in markup
        assert markup.count('class="moves"') == 1
        assert re.search(r"<mark> +(return )?move\(", markup)
