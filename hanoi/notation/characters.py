"""Characters that input methods and word processors put in place of plain ones."""

# Not NFKC, which would turn 2² into 22.
_PLAIN: dict[int, str | None] = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufe0f\ufeff")),
    **dict.fromkeys(map(ord, "−‐‑–—"), "-"),
    **dict.fromkeys(map(ord, "‘’"), "'"),
    **dict.fromkeys(map(ord, "“”"), '"'),
    **str.maketrans({"。": ".", "、": ",", "【": "[", "】": "]"}),
}


def plain(text: str) -> str:
    """The text with ASCII for full-width, non-breaking and typographic forms, and nothing invisible."""
    return text if text.isascii() else text.translate(_PLAIN)
