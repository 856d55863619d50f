import re
from pathlib import Path

from hanoi.page.code.stack import Stack
from tests.page.code.tracing import run

ALGORITHM = (Path(__file__).parents[3] / "docs/algorithm.md").read_text(encoding="utf-8")


def test_the_manual_prints_the_listing_that_the_page_steps_through():
    ((source, after),) = re.findall(r"```python\n(.*?)```.*?It prints (.*?)\n", ALGORITHM, re.DOTALL)
    assert source == Stack(3, "ACB", 6, 7).source()
    assert re.findall(r"`(\d) (\w) (\w)`", after) == [tuple(map(str, move)) for move in run(source)]
