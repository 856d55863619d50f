"""Moves whose parts are named: by a table's header, or by a JSON object's keys."""

import csv
from functools import lru_cache
from typing import NamedTuple

from hanoi.checker.shapes import DISK_NOUN, NUMBER, pattern, peg
from hanoi.checker.tokens import Written

_ROLE = pattern(
    r"(?:(?:peg|rod|tower)[ _]?)?(?:"
    r"(?P<source>from|source|src|start|origin|起点|起始|来源|源|从)"
    r"|(?P<target>to|target|dst|dest(?:ination)?|end|终点|目标|目的|到)"
    r"|(?P<disk>dis[kc]|ring|圆?盘子?)"
    r"|(?P<step>step|move|#|no\.?|步骤?|步数|序号)"
    r")[ _-]?(?:peg|rod|pole|tower|id|no\.?|num(?:ber)?|#|size|moved|柱子?|编?号)?"
)
_PEG = pattern(peg("value"))
_NUMBER = pattern(rf"(?:{DISK_NOUN}|d)?~(?P<value>{NUMBER})")
_EXPONENT = pattern(r"\d(?:\.\d{1,20})?e\+0?\d")
_CODE = pattern(r"\w\(|[=\[]")  # def hanoi(n, source, target, spare)
_TOTALS = pattern(r"[\s|*\"]{0,9}(?:total|sum|合计|总)")
_DECORATION = " \t\r\n*`\"'"


class Header(NamedTuple):
    delimiter: str
    roles: tuple[tuple[str, int], ...]  # the column of each of source, target, disk and step

    def values(self, line: str) -> dict[str, str]:
        """A row's values by role, blank where one cannot be read. Empty if the line is no row."""
        cells = _cells(line, self.delimiter)
        values = {role: _value(cells[index], role) if index < len(cells) else "" for role, index in self.roles}
        if "" not in values.values():
            return values
        is_sentence = self.delimiter == " " and max(map(len, cells)) > 3
        shows_start = values.get("step") == "0"
        is_other = len(cells) < 2 or not any(values.values()) or is_sentence or shows_start or _TOTALS.match(line)
        return {} if is_other else values


def _cells(line: str, delimiter: str) -> list[str]:
    if '"' not in line or delimiter == " ":
        return line.split(delimiter.strip(" ") or None)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def _roles(headings: list[str]) -> dict[str, int]:
    """Which column holds what; empty unless the headings name a peg and something more."""
    roles: dict[str, int] = {}
    for index, heading in enumerate(headings):
        if match := _ROLE.fullmatch(heading.strip(_DECORATION)):
            roles.setdefault(str(match.lastgroup), index)
    return roles if len(roles) > 1 and roles.keys() & {"source", "target"} else {}


@lru_cache(maxsize=256)
def _value(cell: str, role: str) -> str:
    cell = cell.strip(_DECORATION)
    if _EXPONENT.fullmatch(cell):  # as a spreadsheet may save it
        cell = str(float(cell)).removesuffix(".0")
    match = (_PEG if role in ("source", "target") else _NUMBER).fullmatch(cell)
    return match["value"] if match else ""


def read_header(line: str) -> Header | None:
    for delimiter in "" if _CODE.search(line) else filter(line.__contains__, ",;\t| "):
        headings = _cells(line, delimiter)
        roles = _roles(headings)
        # Any sentence has `from` and `to` between spaces, so there every word must be a heading.
        if roles and (delimiter != " " or len(roles) == len(headings)):
            return Header(delimiter, tuple(roles.items()))
    return None


def named_move(values: dict[str, str]) -> Written | None:
    """None unless every value but the step could be read, and they are enough to name a move."""
    source, target, disk = values.get("source"), values.get("target"), values.get("disk")
    if "" in (source, disk) or not target or not (source or disk):
        return None
    return Written("table", source or "", target, disk or "", "", values.get("step", ""))


def read_object(pairs: str) -> Written | None:
    """The move in `disk: 1, from: A, to: C`, with or without JSON's quotes."""
    keys, _, cells = zip(*(pair.partition(":") for pair in pairs.split(",")), strict=True)
    return named_move({role: _value(cells[index], role) for role, index in _roles(list(keys)).items()})
