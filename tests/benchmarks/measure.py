import time


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def side_by_side(ours, baseline, rounds=3):
    """The best time of each. They take turns, so that both meet the same load."""
    return map(min, zip(*((seconds(ours), seconds(baseline)) for _ in range(rounds)), strict=True))


def table(title, *columns):
    print(f"\n{title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def duration(time):
    unit, scale = next(pair for pair in (("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)) if time >= pair[1])
    return f"{time / scale:.3g} {unit}"


def compare(work, against, ours, baseline, *, faster=None, at_most=None):
    """A row, with the ratio the way its target is stated."""
    if at_most:
        ratio, target = f"{ours / baseline:.2f} of its cost", f"at most {at_most}"
    else:
        ratio, target = f"{baseline / ours:.2f} times as fast", faster or ""
    missed = (at_most and ours / baseline > at_most) or (faster and baseline / ours < faster)
    row(work, duration(ours), against, duration(baseline), ratio, f"{target}{' MISSED' if missed else ''}")


def comparisons(title):
    table(title, "work", "time", "baseline", "time", "ratio", "target")
