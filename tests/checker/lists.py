"""The textbook's solution, written out by a template.

In a template, k is the step and d the disk. Pegs are names (a, b), numbers from 0 (i, j) or numbers from 1 (p, q).
A, B and C are the stacks after the move.
"""

from hanoi import check
from tests.reference import textbook


def lines(template, n=3, names="ABC"):
    stacks, written = {"A": list(range(n, 0, -1)), "B": [], "C": []}, []
    for k, (d, a, b) in enumerate(textbook(n), 1):
        stacks[b].append(stacks[a].pop())
        i, j = "ABC".index(a), "ABC".index(b)
        written.append(template.format(k=k, d=d, a=names[i], b=names[j], i=i, j=j, p=i + 1, q=j + 1, **stacks))
    return written


def listing(template="{a} -> {b}", n=3, joint="\n", names="ABC"):
    return joint.join(lines(template, n, names))


def joined(*parts):
    """Lines, and lists of lines, as one text."""
    return "\n".join(part if isinstance(part, str) else "\n".join(part) for part in parts)


def assert_optimal(text, n=3):
    report = check(text, n)
    assert (report.verdict, report.moves) == ("optimal", 2**n - 1), report


ARROWS, SENTENCES = listing(), listing("Move disk {d} from {a} to {b}")
NUMBERED, TRIPLES = listing("{k}. {a} -> {b}"), f"[{listing('[{d}, {i}, {j}]', joint=', ')}]"
PARTS, SAID = ARROWS.split("\n"), SENTENCES.split("\n")
