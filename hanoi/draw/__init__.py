"""The board and the map, as SVG text."""
