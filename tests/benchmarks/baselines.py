"""What one would write without this project. The page's benchmark runs this file in the browser too."""


def recursion(n, source="A", target="C", spare="B", moves=None):
    moves = [] if moves is None else moves
    if n > 1:
        recursion(n - 1, source, spare, target, moves)
    moves.append((n, source, target))
    if n > 1:
        recursion(n - 1, spare, target, source, moves)
    return moves


def bit_formula(k):
    """Move k, for an even number of disks."""
    return (k & -k).bit_length(), "ACB"[(k & k - 1) % 3], "ACB"[((k | k - 1) + 1) % 3]


def arrow_lines(steps):
    return "".join([f"{'ACB'[(k & k - 1) % 3]} -> {'ACB'[((k | k - 1) + 1) % 3]}\n" for k in steps]).encode()


def csv_lines(steps):
    return "".join(
        [f"{k},{(k & -k).bit_length()},{'ACB'[(k & k - 1) % 3]},{'ACB'[((k | k - 1) + 1) % 3]}\n" for k in steps]
    ).encode()


def text_lines(steps):
    return "".join(
        [
            f"{k}. Move disk {(k & -k).bit_length()} from {'ACB'[(k & k - 1) % 3]} to {'ACB'[((k | k - 1) + 1) % 3]}\n"
            for k in steps
        ]
    ).encode()


def in_batches(lines, count, size=4096):
    return (lines(range(first, min(first + size, count + 1))) for first in range(1, count + 1, size))
