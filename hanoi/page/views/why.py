"""Why this move: the stack of frames at a step, beside the recursion whose call stack it is."""

from collections.abc import Iterable, Iterator
from html import escape

from hanoi.draw.markup import tag
from hanoi.language import Phrase, sentences
from hanoi.model import Puzzle, is_tower
from hanoi.page.state import State
from hanoi.page.tracks import solved
from hanoi.page.views.text import say
from hanoi.solver.rules import Transfer
from hanoi.solver.walker import Frame, Walker

_ALL_ROWS = 10  # a longer stack shows its ends and the rows around the move

# Each line, with the role of the part that it carries out.
_CLASSIC = (
    ("def hanoi(n, source, target, spare):", ""),
    ("    if n == 0: return", ""),
    ("    hanoi(n-1, source, spare, target)", "aside"),
    ("    move(n, source, target)", "move"),
    ("    hanoi(n-1, spare, target, source)", "back"),
)
_RESTRICTED = (
    *_CLASSIC[:2],
    ("    if allowed(source, target):", ""),
    *((f"    {line}", role) for line, role in _CLASSIC[2:]),
    ("    else:", ""),
    ("        hanoi(n-1, source, target, spare)", "ahead"),
    ("        move(n, source, spare)", "out"),
    ("        hanoi(n-1, target, source, spare)", "return"),
    ("        move(n, spare, target)", "home"),
    ("        hanoi(n-1, source, target, spare)", "follow"),
)
_FRAME_STEWART = (
    ("def carry(disks, source, target):", ""),
    ("    if len(disks) == 1:", ""),
    ("        return move(source, target)", "move"),
    ("    small, large = best_split(disks)", ""),
    ("    carry(small, source, park)", "park"),
    ("    carry(large, source, target)", "rest"),
    ("    carry(small, park, target)", "unpark"),
)


def why(state: State, carried: bool) -> str:
    """`carried` marks what changed since the step before."""
    puzzle, step, lang = state.puzzle, state.step, state.lang
    code = _FRAME_STEWART if puzzle.pegs > 3 else _CLASSIC if puzzle.is_classic else _RESTRICTED
    if step < state.first:
        return tag("p", say(lang, "why.before" if step else "why.start", step=state.first)) + _recursion(code, "", lang)
    walker = solved(puzzle).walker_at(step)
    depth = len(walker.stack)
    if puzzle.is_classic and is_tower(puzzle.start) and is_tower(puzzle.goal):
        lead, column, count = _binary_lead(walker, step, carried), "why.digit", puzzle.n
        lines = (_gap(row, lang) or _digit_row(walker, row.start, carried, lang) for row in _shown(count, depth))
    else:
        lead, column = _parts_lead(walker, puzzle), "why.part"
        lines = (_gap(row, lang) or _part_row(walker, row.start, puzzle, lang) for row in _shown(depth, depth))
    head = tag(
        "tr",
        "".join(tag("th", say(lang, key), scope="col") for key in ("why.disks", column, "why.way", "why.now")),
    )
    return (
        tag("p", escape(sentences(lead, lang)))
        + tag("table", tag("thead", head) + tag("tbody", "".join(lines)))
        + _recursion(code, _role(walker.frame(depth - 1), puzzle.pegs), lang)
    )


def _shown(count: int, depth: int) -> Iterator[range]:
    """Rows one at a time, and gaps as longer ranges. The move is row `depth - 1`."""
    kept: Iterable[int] = range(count)
    if count > _ALL_ROWS:
        kept = sorted({row for row in (0, 1, *range(depth - 4, depth + 1), count - 1) if 0 <= row < count})
    after = 0
    for row in kept:
        if row > after:
            yield range(after, row)
        yield range(row, row + 1)
        after = row + 1


def _gap(rows: range, lang: str) -> str:
    return tag("tr", tag("td", say(lang, "why.gap", count=len(rows)), colspan=4), class_="gap") * (len(rows) > 1)


def _row(kind: str | None, *cells: str) -> str:
    return tag("tr", "".join(tag("td", cell) for cell in cells), class_=kind)


def _way(transfer: Transfer) -> str:
    return f"{transfer.source} → {transfer.target}"


def _binary_lead(walker: Walker, step: int, carried: bool) -> list[Phrase]:
    disk, source, target = walker.part.move
    bits = f"{step:0{len(walker.letters)}b}"
    if len(bits) > 24:  # keep the lowest 1 in sight
        start, stop = max(0, len(bits) - disk - 8), len(bits) - disk + 7
        bits = "…" * (start > 0) + bits[start:stop] + "…" * (stop < len(bits))
    lead = [Phrase("why.binary", bits=bits, disk=disk, source=source, target=target)]
    if carried:
        lead.append(Phrase("why.carry" if disk > 1 else "why.no_carry", disk=disk, count=disk - 1))
    return lead


def _digit_row(walker: Walker, row: int, carried: bool, lang: str) -> str:
    disk, moved = walker.stack[0][0].high - row, walker.part.high
    if disk < moved:  # the frames that the next step opens, each in its first half
        spare = walker.stack[-1][0].spares
        target = walker.part.target if (moved - disk) % 2 else walker.part.source
        digit = "<s>1</s> 0" if carried else "0"
        now = say(lang, "why.reset" if carried else "why.waits")
        return _row("reset" if carried else "waits", f"{disk:,}", digit, f"{spare} → {target}", now)
    frame = walker.frame(row)
    if disk == moved:
        digit = "<s>0</s> 1" if carried else "1"
        return _row("moves", f"{disk:,}", digit, _way(frame.transfer), say(lang, "why.lowest"))
    now = say(lang, "why.second" if frame.active else "why.first")
    return _row(None, f"{disk:,}", "1" if frame.active else "0", _way(frame.transfer), now)


def _role(frame: Frame, pegs: int) -> str:
    if len(frame.parts) == 3 and pegs > 3:
        return ("park", "rest" if frame.parts[1].spares else "move", "unpark")[frame.active]
    roles = {1: "move", 2: "out home", 3: "aside move back", 5: "ahead out return home follow"}
    return roles[len(frame.parts)].split()[frame.active]


def _disks(transfer: Transfer) -> str:
    return f"{transfer.low:,}–{transfer.high:,}" if transfer.low < transfer.high else f"{transfer.high:,}"


def _parts_lead(walker: Walker, puzzle: Puzzle) -> list[Phrase]:
    if puzzle.is_classic:
        opening = Phrase("why.route", leg=walker.stack[0][1] + 1, legs=len(walker.route))
    else:
        opening = Phrase("why.pegs" if puzzle.pegs > 3 else f"why.{puzzle.rules}")
    return [opening, Phrase("why.parts", **walker.part.move._asdict())]


def _part_row(walker: Walker, row: int, puzzle: Puzzle, lang: str) -> str:
    frame = walker.frame(row)
    part = frame.parts[frame.active]
    now = say(lang, f"role.{_role(frame, puzzle.pegs)}", disks=_disks(part), peg=part.target)
    place = f"{frame.active + 1}/{len(frame.parts)}"
    return _row(None if part.spares else "moves", _disks(frame.transfer), place, _way(frame.transfer), now)


def _recursion(code: tuple[tuple[str, str], ...], active: str, lang: str) -> str:
    lines = (tag("mark", line) if active and role == active else line for line, role in code)
    return tag("p", say(lang, "why.code"), class_="aside") + tag("pre", "\n".join(lines), translate="no")
