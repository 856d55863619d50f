"""Markup as its reader sees it."""

from xml.etree import ElementTree


def element(markup):
    return ElementTree.fromstring(f"<div>{markup}</div>")


def text(node):
    return "".join(node.itertext())


def rows(markup):
    return [[text(cell) for cell in row] for row in element(markup).findall(".//tbody/tr")]
