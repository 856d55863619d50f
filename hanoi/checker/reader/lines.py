"""A line cut into clauses, in the first way that suits it."""

from hanoi.checker.reader import brackets, phrases, repeats
from hanoi.checker.reader.caching import remembered
from hanoi.checker.reader.clause import Clause, marked
from hanoi.checker.reader.lexer import Names, lex
from hanoi.checker.reader.remarks import Mark, lead_in
from hanoi.checker.reader.shapes import pattern
from hanoi.checker.reader.span import Span

_UP_TO_COLON = pattern("[^arrow from]*? colon")
_UP_TO_COMMENT = pattern(".*? close comma? (?=hash)")  # `[1, 0, 2],` # A to C


@remembered
def cut_line(line: str, names: Names) -> list[Clause]:
    span = lex(line, names)
    question, rest = span.split_after(_UP_TO_COLON)
    if question.says("prompt") and (found := _cut(rest))[0].form:
        return [Clause(question, lead_in(question, has_many=False)), *found]
    return _cut(span)


def _cut(span: Span) -> list[Clause]:
    span = span.split_after(_UP_TO_COMMENT)[0] or span
    if found := phrases.cut(span):
        return found
    before = brackets.before_a_state(span)
    if len(before) < len(span) and len(before.texts("value")) < 2:
        return [marked(span, Mark.STATE)]
    return brackets.cut(before) or repeats.cut(before)
