"""Which peg and which disk each name in a list means. Names are bound once, for the whole list."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hanoi.checker.movelist import ON_DISK, MoveList
from hanoi.checker.reader import columns
from hanoi.checker.reader.vocabulary import PLACES, ROLES, SIZES
from hanoi.checker.task import Task
from hanoi.model import PEGS, is_tower

_SAMPLE = 20_000  # moves, from which the names are taken


class Pegs(NamedTuple):
    way: str  # given, letters, numbers, order, roles, assumed, or unknown
    by_name: dict[str, int]  # as `_key` spells it
    base: int | None = None  # the number of peg A
    names: tuple[str, ...] | None = None  # the list's own

    def of(self, name: str) -> int | None:
        return self.by_name.get(_key(name))


def _key(name: str) -> str:
    return name.lstrip("0") or "0" if name.isdecimal() else name.casefold()


def _numbered(names: Sequence[str]) -> dict[str, int]:
    return {_key(name): peg for peg, name in enumerate(names)}


def bind_pegs(moves: MoveList, task: Task, are_triples: bool) -> Pegs:
    pegs = task.puzzle.pegs
    codes = Counter(code for pair in zip(moves.sources[:_SAMPLE], moves.targets, strict=False) for code in pair)
    spelled: dict[str, str] = {}
    counts = Counter[str]()
    for code, count in codes.items():
        if (name := moves.names[code]) and not name.startswith(ON_DISK):
            spelled.setdefault(_key(name), name)
            counts[_key(name)] += count
    main = [name for name, _ in counts.most_common(pegs)]  # any other is a slip
    letters = _numbered(PEGS[:pegs])
    if task.names and not set(counts).isdisjoint(given := _numbered(task.names)):
        uses_letters = counts.keys() - given.keys() and counts.keys() <= letters.keys()
        return Pegs("given", letters | given if uses_letters else given, None, task.names)
    if _are_plain(main, set(counts), moves, task):
        if not any(map(str.isdecimal, counts)):
            return Pegs("letters", letters)
        base = 0 if "0" in main or (are_triples and str(pegs) not in counts) else 1
        base = base if task.peg_base is None else task.peg_base
        return Pegs("numbers", letters | _numbered([str(base + peg) for peg in range(pegs)]), base)
    for way, bind in ("roles", _by_roles), ("order", _by_order), ("assumed", _by_ends):
        if index := bind(main, moves, task):
            known = {peg: spelled[name] for name, peg in index.items()}
            return Pegs(way, index, None, tuple(known.get(peg, PEGS[peg]) for peg in range(pegs)))
    return Pegs("unknown", {})


def _are_plain(main: list[str], names: set[str], moves: MoveList, task: Task) -> bool:
    """Whether the pegs are A, B, C or small numbers, so that a D among them is a fault and no name."""
    pegs, first = task.puzzle.pegs, _key(moves[0][0]) if moves else ""
    if all(map(str.isdecimal, main)):
        return len(main) < pegs or not names.isdisjoint("01")
    plain = {*PEGS[:pegs].lower(), *map(str, range(pegs + 1))}
    if len(names & plain) >= min(pegs, len(names)):
        return True
    are_letters = all(name in plain or (len(name) == 1 and name <= "h") for name in main)
    return first.upper() in set(task.puzzle.start) and (are_letters or len(main) < pegs)


Family = tuple[list[str], list[str], list[str]]


def _in_family(main: list[str], families: Sequence[Family]) -> Iterator[dict[str, int]]:
    """For each family that has all of these names, the part that each plays in it."""
    for family in families:
        parts = {name: part for name in main for part, names in enumerate(family) if name in names}
        if len(set(parts.values())) == len(main):
            yield parts


def _ends(task: Task) -> tuple[int, int] | None:
    start, goal = task.puzzle.start, task.puzzle.goal
    is_transfer = is_tower(start) and is_tower(goal) and start != goal
    return (PEGS.index(start[0]), PEGS.index(goal[0])) if is_transfer else None


def _by_roles(main: list[str], _: MoveList, task: Task) -> dict[str, int] | None:
    parts, ends = next(_in_family(main, ROLES), None), _ends(task)
    if not parts or not ends or task.puzzle.pegs != 3:
        return None
    order = ends[0], 3 - sum(ends), ends[1]
    return {name: order[part] for name, part in parts.items()}


def _by_order(main: list[str], _: MoveList, task: Task) -> dict[str, int] | None:
    """Places such as left and right; or letters or numbers that follow each other."""
    pegs = task.puzzle.pegs
    if pegs == 3 and (parts := next(_in_family(main, PLACES), None)):
        return parts
    if all(name.isdecimal() and len(name) < 9 for name in main):
        rank: Callable[[str], int] = int
    elif len({name[:-1] for name in main}) == 1:
        rank = lambda name: ord(name[-1])  # noqa: E731
    else:
        return None
    lowest = min(map(rank, main))
    return {name: rank(name) - lowest for name in main} if max(map(rank, main)) - lowest == pegs - 1 else None


def _by_ends(main: list[str], moves: MoveList, task: Task) -> dict[str, int] | None:
    """Known roles first. Otherwise the first move leaves the start, and the last one reaches the goal."""
    if not (ends := _ends(task)):
        return None
    starts, spares, goals = ROLES[0]
    start = next((name for name in main if name in starts), _key(moves[0][0]))
    free = [name for name in main if name != start]
    likely = [*(name for name in free if name in goals), _key(moves[-1][1]), *free]
    goal = next((name for name in likely if name in free and name not in spares), None)
    if start not in main or goal is None:
        return None
    others = (peg for peg in range(task.puzzle.pegs) if peg not in ends)
    return {start: ends[0], goal: ends[1]} | dict(zip((it for it in free if it != goal), others, strict=False))


class Disks(NamedTuple):
    way: str  # numbers, from_zero, ranked, unchecked, or reversed
    ranks: dict[str, int] = {}  # noqa: RUF012

    def of(self, name: str) -> int | None:
        if self.way == "ranked":
            return self.ranks.get(_key(name))
        return int(name[:18]) + (self.way == "from_zero") if name.isdecimal() else None


def bind_disks(moves: MoveList, task: Task) -> Disks:
    n = task.puzzle.n
    column = [_key(moves.names[code]) for code in moves.disks[:_SAMPLE] if code]
    names = set(column)
    numbers = sorted(int(name[:18]) for name in names if name.isdecimal())
    if len(numbers) < len(names):
        order = sorted(names, key=SIZES.index) if names <= set(SIZES) else sorted(names)
        is_evident = not numbers and (names <= set(SIZES) or all(len(name) == 1 for name in names))
        order = order[::-1] if order[-1] == column[0] and not names <= set(SIZES) else order
        if is_evident and len(names) == n:
            return Disks("ranked", {name: rank for rank, name in enumerate(order, 1)})
        return Disks("unchecked")
    if len(numbers) == n >= 3 and len(widths := {b - a for a, b in pairwise(numbers)}) == 1 and widths != {1}:
        return Disks("ranked", {str(width): rank for rank, width in enumerate(numbers, 1)})
    from_tower = is_tower(task.puzzle.start)
    if from_tower and len(numbers) > 1 and column[0] == str(numbers[-1]) and columns.alternates(column[:64]):
        return Disks("reversed") if column[2] == column[0] else Disks("numbers")
    from_zero = numbers[:1] == [0] and n not in numbers and not (from_tower and column[0] == "1")
    return Disks("from_zero" if from_zero else "numbers")
