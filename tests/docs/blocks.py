"""Finds the fenced blocks of the manual."""

import re
from collections import namedtuple
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# `output` is the text block that comes right after, if there is one.
Block = namedtuple("Block", "page line language text output")

FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


def pages():
    return sorted(ROOT.glob("README.md")) + sorted(ROOT.glob("docs/*.md"))


def content(fence):
    return re.sub(f"^{fence[1]}", "", fence[3], flags=re.MULTILINE)


def blocks(page, language):
    source = page.read_text(encoding="utf-8")
    fences = list(FENCE.finditer(source))
    for fence, after in zip(fences, fences[1:] + [None]):
        if fence[2] != language:
            continue
        has_output = after and after[2] == "text" and not source[fence.end():after.start()].strip()
        line = source.count("\n", 0, fence.start(3)) + 1
        yield Block(page, line, language, content(fence), content(after) if has_output else "")


def programs():
    return [block for page in pages() for block in blocks(page, "cpp")]
