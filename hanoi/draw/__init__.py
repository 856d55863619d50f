"""The board and the map, and the pictures made of them, as SVG text."""
