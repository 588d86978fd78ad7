#!/usr/bin/env python3
"""Draws the corpus rows of a benchmark's output as a bar chart.

usage: scripts/bench CORPORA parse | bench/chart.py > docs/speed.svg
"""

import sys
from collections.abc import Iterable, Iterator
from html import escape

Times = dict[str, dict[str, float]]

PANEL_WIDTH = 420
LABEL_WIDTH = 130
LONGEST_BAR = 220
ROW_HEIGHT = 20


def read_times(lines: Iterable[str]) -> Times:
    """Nanoseconds by corpus and contestant, from the lines that bench/support/race.hpp prints."""
    times: Times = {}
    for line in lines:
        title, *fields = (field.strip() for field in line.split("\t"))
        if title.endswith(".txt"):
            times.setdefault(title, {})[fields[0]] = float(fields[1].removesuffix(" ns"))
    return times


def panel(title: str, times: dict[str, float]) -> Iterator[str]:
    yield f'<text x="{LABEL_WIDTH}" font-weight="bold">{escape(title)}</text>'
    for row, name in enumerate(sorted(times, key=times.__getitem__), 1):
        y = row * ROW_HEIGHT
        width = LONGEST_BAR * times[name] / max(times.values())
        colour = "#0969da" if name.startswith("urigram") else "#afb8c1"
        yield f'<text x="{LABEL_WIDTH - 8}" y="{y}" text-anchor="end">{escape(name)}</text>'
        yield (f'<rect x="{LABEL_WIDTH}" y="{y - 12}" width="{width:.1f}" height="15" '
               f'fill="{colour}"/>')
        yield f'<text x="{LABEL_WIDTH + width + 6:.1f}" y="{y}">{times[name]:.0f} ns</text>'


def chart(times: Times) -> Iterator[str]:
    panel_height = ROW_HEIGHT * (2 + max(map(len, times.values())))
    height = panel_height * ((len(times) + 1) // 2) + ROW_HEIGHT
    yield (f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * PANEL_WIDTH}" height="{height}" '
           'font-family="sans-serif" font-size="13" fill="#1f2328">')
    yield '<rect width="100%" height="100%" fill="white"/>'
    for index, (title, contestants) in enumerate(times.items()):
        row, column = divmod(index, 2)
        yield f'<g transform="translate({column * PANEL_WIDTH},{row * panel_height + 28})">'
        yield from panel(title, contestants)
        yield "</g>"
    yield "</svg>"


if __name__ == "__main__":
    print("\n".join(chart(read_times(sys.stdin))))
