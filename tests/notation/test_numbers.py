import random
import sys
from decimal import Decimal

import pytest

from hanoi import InputError
from hanoi.digits import brief, decimal, from_decimal, grouped
from hanoi.notation.numbers import read_number, write_number

SPELLINGS = {
    10**6: ["1000000", "1,000,000", "1 000 000", "1_000_000", "1e6", "1E6", "10 ^ 6", "１，０００，０００"],
    1000: ["1\u00a0000", "1\u202f000", " 1000\n", "\ufeff1000", "end", "END", "end+0"],
    7: ["007", "0b111", "0X7", "2**3-1", "2 ** 3 − 1", "end - 993", "２＾３－１"],
    255: ["0xff", "0xFF"],
    0x1E6: ["0x1e6"],
    2**64 - 1: ["2^64-1", "18,446,744,073,709,551,615"],
    2**53 + 1: ["9007199254740993", "2^53+1"],
    10**23 + 1000: ["1e23+1,000"],
    2**1000: ["2^1,000"],
}
NOT_NUMBERS = [
    "",
    "2.5",
    "1.000",
    "1,5",
    "0,500",
    "1,0000",
    "1+500",
    "10^18 20",
    "10^18 200",
    "2^3^2",
    "2²",
    "-1",
]
NOT_NUMBERS += [
    "1.5e6",
    "1e-3",
    "2^64-1-1",
    "end-",
    "ten",
    "1,000 000",
    "٣",
    "__import__('os')",
    "2^end",
    "0b2",
]


@pytest.mark.parametrize(("text", "value"), [(t, v) for v, texts in SPELLINGS.items() for t in texts])
def test_spellings(text, value):
    assert read_number(text, "step", end=1000) == value


@pytest.mark.parametrize("text", NOT_NUMBERS)
def test_anything_else_gets_a_message(text):
    with pytest.raises(InputError, match=r"^first: .* is not a step number"):
        read_number(text, "first", end=7)


def test_end_is_only_for_steps():
    with pytest.raises(InputError, match="not a whole number"):
        read_number("end", "n")


@pytest.mark.parametrize("text", ["9" * 40_000, "10^40000-1", "9" + ",999" * 13_333], ids=len)
def test_the_longest_numbers(text):
    assert read_number(text, "step") == 10**40_000 - 1


@pytest.mark.parametrize(
    "text",
    ["9" * 40_001, "0" * 40_001, "10^40000", "1e40000", "2^132878", "9^999999999999", "1" * 10**7],
    ids=len,
)
def test_longer_numbers_are_refused(text):
    with pytest.raises(InputError, match="up to 40,000 digits"):
        read_number(text, "step")


def test_written_numbers_read_back():
    rng = random.Random(3)
    for _ in range(500):
        end = rng.getrandbits(rng.choice([5, 64, 20_000]))
        near = rng.choice([0, end, 2 ** rng.randrange(99), 10 ** rng.randrange(30), rng.randint(0, end)])
        number = max(0, near + rng.randint(-50, 50))
        assert read_number(write_number(number, end), "step", end) == number
    assert [write_number(n, 2**64 - 1) for n in (1024, 10**18 + 3, 2**64 - 6)] == ["1024", "10^18+3", "end-5"]


def test_digits_past_the_interpreters_limit():
    rng, limit = random.Random(4), sys.get_int_max_str_digits()
    edges = [10**power + offset for power in (0, 3, 24, 25, 26, 600, 1200, 4300) for offset in (-1, 0)]
    for number in [*edges, *(rng.getrandbits(bits) for bits in range(1, 20_000, 97))]:
        text = f"{Decimal(number):,}"
        assert (grouped(number), decimal(number)) == (text, text.replace(",", ""))
        assert from_decimal(decimal(number)) == number
        assert (decimal(-number - 1), grouped(-number - 1)) == (f"-{decimal(number + 1)}", f"-{grouped(number + 1)}")
        groups = text.split(",")
        assert brief(number) == (text if len(groups) <= 8 else f"{','.join(groups[:3])}…{','.join(groups[-4:])}")
    assert sys.get_int_max_str_digits() == limit
