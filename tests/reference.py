"""Slow, plain answers to test against. Nothing here imports the solver."""

from collections import deque
from functools import cache
from itertools import permutations, product

NAMES = "ABCDEFGH"
WAYS = {"adjacent": ["AB", "BA", "BC", "CB"], "cyclic": ["AB", "BC", "CA"]}
VARIANTS = [{}, {"rules": "adjacent"}, {"rules": "cyclic"}, *({"pegs": pegs} for pegs in range(4, 9))]


def textbook(n, source="A", target="C", spare="B"):
    if n == 0:
        return []
    return [
        *textbook(n - 1, source, spare, target),
        (n, source, target),
        *textbook(n - 1, spare, target, source),
    ]


def ways(pegs=3, rules="classic"):
    return ["".join(pair) for pair in permutations(NAMES[:pegs], 2)] if rules == "classic" else WAYS[rules]


def apply(letters, move, **variant):
    """The position after a move, which must be legal."""
    disk, source, target = move
    index = len(letters) - disk
    smaller = letters[index + 1 :]
    assert source + target in ways(**variant)
    assert letters[index] == source
    assert source not in smaller
    assert target not in smaller
    return letters[:index] + target + smaller


def trail(start, moves, **variant):
    positions = [start]
    for move in moves:
        positions.append(apply(positions[-1], move, **variant))
    return positions


def legal_moves(letters, allowed):
    tops = {peg: len(letters) - index for index, peg in enumerate(letters)}
    return [(tops[a], a, b) for a, b in allowed if a in tops and tops[a] < tops.get(b, len(letters) + 1)]


@cache
def breadth_first(start, pegs=3, rules="classic"):
    """The fewest moves from `start` to every position."""
    allowed, found, queue = ways(pegs, rules), {start: 0}, deque([start])
    while queue:
        letters = queue.popleft()
        for disk, _, target in legal_moves(letters, allowed):
            after = letters[: len(letters) - disk] + target + letters[len(letters) - disk + 1 :]
            if after not in found:
                found[after] = found[letters] + 1
                queue.append(after)
    return found


def all_positions(n, pegs=3):
    return ["".join(letters) for letters in product(NAMES[:pegs], repeat=n)]


def classic_at(n, step):
    """The classic position from A to C, disk by disk: each circles the pegs at its own pace."""
    return "".join(
        "ABC"[((step + (1 << disk - 1)) >> disk) * (1 if (n - disk) % 2 else 2) % 3] for disk in range(n, 0, -1)
    )
