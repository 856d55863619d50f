"""The only code that touches the browser. What the page does is decided in `hanoi.page`."""
