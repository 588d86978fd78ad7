"""Test vectors for other parsers, and a way to feed them to pytest."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _urigram
from ._urigram import Error, Grammar, Reference

if TYPE_CHECKING:
    import pytest

__all__ = ["Vector", "parametrize", "random_vectors", "read_vectors", "vectors"]

# JSON cannot hold text that is not UTF-8, so that travels in hexadecimal, under its key with this.
_HEX = "_hex"


def _from_protocol(members: dict[str, Any]) -> dict[str, Any]:
    for key in [key for key in members if key.endswith(_HEX)]:
        text = bytes.fromhex(members.pop(key)).decode("utf-8", "surrogateescape")
        members[key.removesuffix(_HEX)] = text
    return members


def _to_protocol(key: str, value: object) -> tuple[str, object]:
    if isinstance(value, str):
        value = value.encode("utf-8", "surrogateescape")
    if isinstance(value, (bytes, Reference)):
        return key + _HEX, bytes(value).hex()
    return key, value


class Vector:
    """An input, with the answer to expect. It is made from a line of JSON, which str() gives."""

    def __init__(self, line: str | bytes) -> None:
        self._line: str = _urigram.rewrite_vector(line)

    @classmethod
    def _generated(cls, line: str) -> Vector:
        vector = cls.__new__(cls)
        vector._line = line
        return vector

    @cached_property
    def _members(self) -> dict[str, Any]:
        members = _from_protocol(json.loads(self._line))
        _from_protocol(members["expect"])
        return members

    def __getitem__(self, key: str) -> Any:
        """Any key of the line, such as "base" or "why"."""
        return self._members[key]

    def get(self, key: str, default: Any = None) -> Any:
        """The same, for a key that only some vectors have."""
        return self._members.get(key, default)

    @property
    def input(self) -> str:
        """The input, in which U+DC80 to U+DCFF stand for bytes that are not UTF-8."""
        return str(self["input"])

    @property
    def input_bytes(self) -> bytes:
        """The input, for a parser of bytes."""
        return self.input.encode("utf-8", "surrogateescape")

    @property
    def expect(self) -> dict[str, Any]:
        """The answer: "ok", and the components, an "output" or an "offset" in bytes."""
        return dict(self["expect"])

    @property
    def valid(self) -> bool:
        """Whether the input is to be accepted."""
        return bool(self["expect"]["ok"])

    def assert_answer(self, ok: bool = True, **answer: object) -> None:
        """Raises AssertionError unless this is the answer expected, or one that the RFC permits.

        Give ok=False for a refusal, the seven components for "parse", and else an `output`.
        """
        __tracebackhide__ = True  # noqa: F841 (pytest reads it, and shows the caller's line)
        line = json.dumps(dict((_to_protocol(*member) for member in answer.items()), ok=ok))
        if not _urigram.answer_matches(self._line, line):
            why = "; ".join(filter(None, map(self.get, ("why", "section"))))
            raise AssertionError(f"for {self.input!r} ({why})\n"
                                 f"expected {self.expect}\n but got {dict(ok=ok, **answer)}")

    def __str__(self) -> str:
        return self._line

    def __repr__(self) -> str:
        return f"Vector({self._line!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Vector):
            return NotImplemented
        return self._line == other._line

    def __hash__(self) -> int:
        return hash(self._line)


def vectors(rule: str | Grammar = "URI-reference", *, op: str = "parse", compact: bool = False,
            examples: Iterable[str | bytes] = ()) -> list[Vector]:
    """The default suite of an operation, which is the same on every machine.

    `compact` chooses at most 500 short vectors. `examples` are real inputs to start from. A
    warning says what the suite of a recursive or very large grammar leaves out.
    """
    lines, left_out = _urigram.suite_lines(op, rule, compact, examples)
    for what in left_out:
        warnings.warn(f"the suite leaves out {what}", stacklevel=2)
    return [Vector._generated(line) for line in lines]


def random_vectors(count: int, rule: str | Grammar = "URI-reference", *, op: str = "parse",
                   seed: int = 1, max_length: int = 80,
                   examples: Iterable[str | bytes] = ()) -> list[Vector]:
    """Valid and nearly valid vectors, which are the same for a seed on every machine."""
    lines = _urigram.random_lines(count, op, rule, seed, max_length, examples)
    return [Vector._generated(line) for line in lines]


def read_vectors(path: str | os.PathLike[str]) -> list[Vector]:
    """The vectors in a file of JSON Lines, such as `urigram vectors` writes."""
    found = []
    with open(path, "rb") as file:
        for number, line in enumerate(file, 1):
            try:
                if line.decode("utf-8-sig", "replace").strip():
                    found.append(Vector(line))
            except Error as error:
                error.args = (f"{os.fspath(path)}:{number}: {error}",)
                error.line = number
                raise
    return found


def parametrize(suite: Iterable[Vector], name: str = "vector") -> pytest.MarkDecorator:
    """A decorator that runs a test once for each vector, which it passes as the argument `name`."""
    import pytest

    return pytest.mark.parametrize(
        name, [pytest.param(vector, id=vector.get("id")) for vector in suite])
