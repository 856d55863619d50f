"""The moves that are taken away: the range in Explore, the game so far in Play, and a list's legal moves in Check."""

from dataclasses import dataclass

from hanoi.model import Move
from hanoi.page.state import Mode, State
from hanoi.page.timeline import timeline
from hanoi.page.tracks import Track


@dataclass(frozen=True)
class Stretch:
    track: Track
    first: int
    last: int

    @property
    def length(self) -> int:
        return self.last - self.first + 1

    def moves(self) -> list[Move]:
        return [self.track.move(step) for step in range(self.first, self.last + 1)]


def stretch_of(state: State) -> Stretch:
    track, low, high, step = timeline(state)
    return Stretch(track, low + 1, step if state.mode is Mode.PLAY else min(high, track.length))
