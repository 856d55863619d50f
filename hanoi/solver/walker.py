"""The recursion with its call stack made plain data, so that it can be built for any step."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanoi.model import with_disk
from hanoi.solver.rules import Parts, Rules, Transfer


class Frame(NamedTuple):
    """One call of the recursion: a transfer, the parts it splits into, and which is under way."""

    transfer: Transfer
    parts: Parts
    active: int


class Walker:
    """Stands just before one part of a solution. It can enter that part, or skip it whole."""

    def __init__(self, rules: Rules, route: Sequence[Transfer], start: str) -> None:
        self.rules = rules
        self.route = route
        # The calls under way, outermost first, each with its index among its caller's parts.
        self.stack: list[tuple[Transfer, int]] = []
        self.parts, self.index = route, 0
        self.done = 0
        self.letters = bytearray(start, "ascii")

    @property
    def part(self) -> Transfer:
        return self.parts[self.index]

    def enter(self) -> None:
        """What a recursive call does."""
        self.stack.append((self.part, self.index))
        self.parts, self.index = self.rules.split(self.part), 0

    def leave(self) -> None:
        """What a return does."""
        _, self.index = self.stack.pop()
        self.parts = self.rules.split(self.stack[-1][0]) if self.stack else self.route

    def advance(self, size: int) -> None:
        """Pass the current part, of `size` moves. Calls that end with it return, as a counter carries."""
        self._place(self.part, self.part.target)
        self.done += size
        while self.stack and self.index == len(self.parts) - 1:
            self.leave()
        self.index += 1

    def retreat(self) -> None:
        """Go back before the previous part."""
        while self.index == 0:
            self.leave()
        self.index -= 1
        self._place(self.part, self.part.source)
        self.done -= self.rules.size(self.part)

    def seek(self, step: int) -> None:
        """Stand before move `step`: skip each part that ends sooner, and enter the one that holds it."""
        while self.done >= step:
            self.retreat()
        ahead = step - self.done
        while ahead > 1 or self.part.spares:
            size = self.rules.size(self.part)
            if size < ahead:
                self.advance(size)
                ahead -= size
            else:
                self.enter()

    def take(self, count: int, grain: int) -> Iterator[Transfer]:
        """The next `count` moves, as whole parts of at most `grain` moves."""
        while count:
            size = self.rules.size(self.part)
            if size > grain or size > count:
                self.enter()
            else:
                yield self.part
                self.advance(size)
                count -= size

    def find(self, letters: str) -> int | None:
        """Walk on to a position and give its step, or None. Only a part that could hold it is entered."""
        wanted, n = memoryview(letters.encode()), len(letters)
        while not self.letters.startswith(wanted):
            if self.index == len(self.parts):
                return None
            part = self.part
            larger, smaller = wanted[: n - part.high], wanted[n - part.low + 1 :]
            if part.spares and self.letters.startswith(larger) and self.letters.endswith(smaller):
                self.enter()
            else:
                self.advance(self.rules.size(part))
        return self.done

    def letters_after_part(self) -> str:
        """The position once the move that was sought is made."""
        return with_disk(self.letters.decode(), self.part.high, self.part.target)

    def frame(self, depth: int) -> Frame:
        transfer, _ = self.stack[depth]
        active = self.stack[depth + 1][1] if depth + 1 < len(self.stack) else self.index
        return Frame(transfer, self.rules.split(transfer), active)

    def _place(self, part: Transfer, peg: str) -> None:
        n = len(self.letters)
        self.letters[n - part.high : n - part.low + 1] = peg.encode() * (part.high - part.low + 1)
