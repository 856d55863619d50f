"""How many steps are due as time passes. It counts in integers, so it is exact for any range."""

from dataclasses import dataclass

_MS_PER_MOVE = {"slow": 2400, "normal": 800, "brisk": 250, "fast": 40, "blur": 1}
WHOLE = "whole"  # the whole range in ten seconds
_LONGEST_TICK = 1000  # a hidden tab gets no ticks, and should not leap when it is shown again


@dataclass
class Clock:
    speed: str = "normal"
    running: bool = False
    _credit: int = 0

    def _rate(self, span: int) -> tuple[int, int]:
        """So many moves in so many milliseconds."""
        return (span, 10_000) if self.speed == WHOLE else (1, _MS_PER_MOVE[self.speed])

    def start(self) -> None:
        """At a steady speed, the first move is due at once."""
        self.running = True
        self._credit = _MS_PER_MOVE.get(self.speed, 0)

    def set_speed(self, speed: str) -> None:
        self.speed, self._credit = speed, 0

    def due(self, elapsed_ms: int, span: int) -> int:
        moves, period = self._rate(span)
        steps, self._credit = divmod(self._credit + min(elapsed_ms, _LONGEST_TICK) * moves, period)
        return steps

    def flight_ms(self, span: int) -> int:
        """How long a disk may take to cross; 0 if that is too short to see."""
        moves, period = self._rate(span)
        each = period // max(moves, 1) * 3 // 4
        if not self.running:
            return each if self.speed == "slow" else 380
        return min(each, 1800) if each >= 100 else 0
