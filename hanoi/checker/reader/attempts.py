"""Which runs of a text are its list: the last attempt at it, with nothing doubtful left over."""

from collections.abc import Generator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from hanoi.checker.movelist import MoveList
from hanoi.checker.reader.remarks import Mark
from hanoi.checker.reader.runs import Gap, Run

_SLICE = 256  # runs
_FEW = 3  # moves in another notation, after a list, are only spoken of
_OPENING = 3  # this many equal moves restate an opening
_FOLLOWED = 64  # moves, to find where the smallest disk is


class Stop(NamedTuple):
    """Why a list cannot be read beyond so many moves."""

    moves: int
    place: int
    reason: str


class Join(Enum):
    CONTINUES = auto()
    STARTS_ANEW = auto()
    MAY_CONTINUE = auto()  # the list is certain up to here
    MAY_REPLACE = auto()  # none of it is certain


@dataclass
class Attempt:
    runs: list[Run]
    after: Gap = field(default_factory=Gap)
    doubt: Stop | None = None

    @property
    def start(self) -> int:
        return self.runs[0].start

    @property
    def stop(self) -> int:
        return self.runs[-1].stop

    @property
    def gap(self) -> Gap:
        return self.runs[0].gap

    def __len__(self) -> int:
        return self.stop - self.start


class Chooser:
    """`whole` is the length of a shortest solution. Lengths help to tell parts from lists; legality never does."""

    def __init__(self, moves: MoveList, n: int, whole: int | None) -> None:
        self._moves, self._n, self._whole = moves, n, whole

    def attempts(self, runs: list[Run], last_gap: Gap) -> Generator[float, None, list[Attempt]]:
        attempts = [Attempt([run]) for run in runs[:1]]
        for index, run in enumerate(runs[1:]):
            if not index % _SLICE:
                yield 1.0
            attempt = attempts[-1]
            join = Join.CONTINUES if run.gap_recurs and not _goes_back(attempt, run) else self._join(attempt, run)
            if join is Join.STARTS_ANEW:
                attempt.after = run.gap
                attempts.append(Attempt([run]))
                continue
            if join is Join.MAY_REPLACE:
                attempt.doubt = Stop(0, self._moves.places[run.start], "ambiguous.attempt")
            elif join is Join.MAY_CONTINUE and not attempt.doubt:
                attempt.doubt = Stop(len(attempt), self._moves.places[run.start], "ambiguous.move")
            attempt.runs.append(run)
        if attempts:
            attempts[-1].after = last_gap
        return attempts

    def _join(self, attempt: Attempt, run: Run) -> Join:
        """The first rule that applies decides."""
        gap, last = run.gap, attempt.runs[-1]
        is_closed = Mark.OPEN in attempt.gap and (Mark.CLOSE in gap or Mark.CLOSE_IN_SENTENCE in gap)
        is_other = all((run.form, run.label) != (it.form, it.label) for it in attempt.runs[:8] + attempt.runs[-8:])
        if (
            last.label == run.label
            and last.last_step is not None
            and run.first_step == last.last_step + 1
            and not is_closed
        ):
            return Join.CONTINUES
        if Mark.ANSWER in gap or (gap.disks and self._moves.sources[run.start] == self._moves.sources[attempt.start]):
            return Join.STARTS_ANEW
        if _goes_back(attempt, run) and not gap.marks:
            return self._join_without_a_word(attempt, run)
        if Mark.OPEN in attempt.gap and not (is_closed or is_other or gap.words or Mark.OPEN in gap):
            return Join.CONTINUES  # within its brackets, or under its header
        if self._restates(attempt, run) and (gap.marks.keys() - {Mark.STATE} or is_other):
            return Join.MAY_REPLACE if len(attempt) == 1 and not _divides(gap) else Join.STARTS_ANEW
        if is_closed or Mark.OPEN in gap or (_goes_back(attempt, run) and (run.first_step or 0) <= 1):
            return Join.CONTINUES if self._is_next_part(attempt, run, is_closed) else Join.STARTS_ANEW
        if Mark.QUOTE in gap and (is_other or _goes_back(attempt, run)) and self._is_whole(attempt):
            return Join.STARTS_ANEW
        if Mark.RETRY in gap or (_goes_back(attempt, run) and gap.first and Mark.PLAN not in gap):
            is_again = self._opens_alike(attempt, run) and len(run) >= min(len(attempt), self._whole or len(attempt))
            return Join.STARTS_ANEW if is_again else Join.MAY_REPLACE
        if gap.marks and self._is_fresh_start(attempt, run, is_other):
            return Join.STARTS_ANEW
        if gap.first and self._is_whole(attempt) and (is_other or Mark.QUOTE in gap):
            return Join.MAY_CONTINUE
        return Join.MAY_CONTINUE if run.form != last.form and (run.is_wordless or last.is_wordless) else Join.CONTINUES

    def _join_without_a_word(self, attempt: Attempt, run: Run) -> Join:
        """The numbering goes back. Lines are out of order, or a program has begun its next puzzle."""
        is_regular = len(run) >= _OPENING and run.last_step == (run.first_step or 0) + len(run) - 1
        if not is_regular or run.first_step != attempt.runs[0].first_step:
            return Join.CONTINUES
        is_a_tower = (len(attempt) + 1).bit_count() == 1
        return Join.STARTS_ANEW if is_a_tower and len(attempt) > 1 else Join.MAY_REPLACE

    def _is_whole(self, moves: Attempt | Run) -> bool:
        return self._whole is not None and len(moves) >= self._whole

    def _is_next_part(self, attempt: Attempt, run: Run, is_closed: bool) -> bool:
        """Each phase of a list may have its own numbering, or brackets."""
        if self._is_whole(attempt) or self._is_whole(run) or Mark.RETRY in run.gap or run.form != attempt.runs[-1].form:
            return False
        is_listed = is_closed or Mark.OPEN in run.gap
        return Mark.PHASE in run.gap or Mark.PLAN in run.gap or not (is_listed or self._opens_alike(attempt, run))

    def _opens_alike(self, attempt: Attempt, run: Run) -> bool:
        """Whether both first take the same disk from the same peg, as far as they say."""
        (source, _, disk), (other_source, _, other_disk) = self._moves[attempt.start], self._moves[run.start]
        return source == other_source and (disk == other_disk or not disk or not other_disk)

    def _restates(self, attempt: Attempt, run: Run) -> bool:
        """A solution does come back to its opening, but only with the smallest disk back, and never to all of it."""
        if not self._moves.has_twice(attempt.start, run.start, min(len(attempt), _OPENING)):
            return False
        return self._moves.has_twice(attempt.start, run.start, len(attempt)) or not self._opener_is_back(attempt)

    def _opener_is_back(self, attempt: Attempt) -> bool:
        # Following the last moves is enough: a wrong guess joins the smallest disk as soon as that passes by.
        home = peg = self._moves[attempt.start][0]
        for index in range(max(attempt.start, attempt.stop - _FOLLOWED), attempt.stop):
            source, target, _ = self._moves[index]
            peg = target if source == peg else peg
        return peg == home

    def _is_fresh_start(self, attempt: Attempt, run: Run, is_other: bool) -> bool:
        """A longer run that takes the first disk from its first peg, which it has left; or a whole list anew."""
        names_disks = run.has_disk and attempt.runs[0].has_disk
        is_longer = len(run) > len(attempt) and names_disks and not self._opener_is_back(attempt)
        return (is_longer and self._opens_alike(attempt, run)) or (is_other and self._is_whole(run) and len(run) > 1)

    def final(self, attempts: list[Attempt]) -> Attempt:
        """The last one, unless it is for another number of disks, or is shorter and only quotes."""
        final, is_quoting = attempts[0], False
        for later in attempts[1:]:
            is_announced = Mark.ANSWER in later.gap or Mark.RETRY in later.gap
            is_quoting = not is_announced and (is_quoting or Mark.QUOTE in later.gap)
            if self._is_for_others(later) and not self._is_for_others(final):
                continue
            if not is_announced and len(later) < len(final):
                is_other = later.runs[0].form != final.runs[-1].form and Mark.OPEN not in later.gap
                if (
                    is_quoting
                    or Mark.CLOSE_IN_SENTENCE in later.after
                    or (is_other and len(later) <= _FEW and later.gap.words)
                ):
                    continue
                if is_other and not self._is_whole(later):
                    later.doubt = Stop(0, self._moves.places[later.start], "ambiguous.attempt")
            final, is_quoting = later, False
        return final

    def _is_for_others(self, attempt: Attempt) -> bool:
        return attempt.gap.disks not in (None, self._n)


def _divides(gap: Gap) -> bool:
    return Mark.RETRY in gap or Mark.OPEN in gap or Mark.ELLIPSIS in gap


def _goes_back(attempt: Attempt, run: Run) -> bool:
    """Whether its numbering starts again, or starts at all."""
    last = attempt.runs[-1]
    if run.first_step is None:
        return False
    if last.last_step is None or last.label != run.label:
        return run.first_step == 1 and len(run) > 1
    return run.first_step < last.last_step or (
        run.first_step == last.last_step and run.gap.first is not None and len(run) > 1
    )
