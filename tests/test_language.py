import ast
import re
from html.parser import HTMLParser
from pathlib import Path
from string import Formatter

import pytest

from hanoi.language import MESSAGES

ROOT = Path(__file__).parent.parent
CHINESE = re.compile("[\u4e00-\u9fff：]")


@pytest.mark.parametrize("key", MESSAGES)
def test_every_message_is_translated(key):
    english, chinese = MESSAGES[key]
    assert CHINESE.search(chinese)
    assert not CHINESE.search(english)
    names = [{name for _, name, _, _ in Formatter().parse(text) if name} for text in (english, chinese)]
    assert names[0] == names[1]
    assert not any(noun for _, _, noun, _ in Formatter().parse(chinese))


def test_every_key_in_the_code_has_a_message():
    groups = {key.partition(".")[0] for key in MESSAGES if "." in key}
    files = [*ROOT.glob("hanoi/**/*.py"), *ROOT.glob("static/front/*.py")]
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    texts = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    keys = {text for text in texts if re.fullmatch(rf"({'|'.join(groups)})\.[\w.]+", text)}
    assert len(keys) > 100
    assert keys <= MESSAGES.keys()


def untranslated(html):
    """The words and labels in a page that have no Chinese."""
    missing, open_tags = [], []

    class Parser(HTMLParser):
        def handle_starttag(self, tag, attrs):
            attrs = dict(attrs)
            if "aria-label" in attrs and "data-zh-label" not in attrs and attrs.get("id") not in ("board", "play"):
                missing.append(attrs["aria-label"])  # Python labels those two
            if tag not in ("meta", "link", "img", "input"):
                open_tags.append("data-zh" in attrs or attrs.get("translate") == "no" or tag == "noscript")

        def handle_endtag(self, tag):
            open_tags.pop()

        def handle_data(self, data):
            if re.search("[A-Za-z]{2}", data) and not any(open_tags):
                missing.append(data)

    Parser().feed(html)
    return missing


def test_the_first_screen_is_translated():
    assert untranslated('<p aria-label="Hello">World</p>') == ["Hello", "World"]
    assert untranslated((ROOT / "index.html").read_text(encoding="utf-8")) == []
