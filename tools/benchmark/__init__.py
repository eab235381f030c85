"""Benchmarks. Each module's `measure(quick=False)` returns a Markdown table."""

import statistics
import time
import tracemalloc
from collections.abc import Callable, Iterable, Sequence


def median_seconds(*calls: Callable[[], object], repeats: int = 5) -> list[float]:
    """Each call's median time. The calls take turns, so a busy moment hits them all alike."""
    rounds = [[_seconds(call) for call in calls] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def peak_megabytes(call: Callable[[], object]) -> float:
    """The most memory that the call held at once, NumPy's arrays included."""
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start
