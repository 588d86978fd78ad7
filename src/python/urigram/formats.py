"""Checkers of JSON Schema's formats, for the jsonschema package."""

from __future__ import annotations

from functools import partial

from jsonschema import FormatChecker

from ._urigram import Error, check

__all__ = ["RULES", "format_checker"]

#: Each format, and the rule that decides it (JSON Schema Validation 2020-12, section 7.3).
RULES = {
    "uri": "URI",
    "uri-reference": "URI-reference",
    "iri": "IRI",
    "iri-reference": "IRI-reference",
    "uri-template": "uri-template",
    "hostname": "hostname",
    "idn-hostname": "idn-hostname",
    "ipv4": "IPv4address",
    "ipv6": "IPv6address",
}


def _conforms(rule: str, instance: object) -> bool:
    # A format says nothing of values that are not strings.
    if isinstance(instance, str):
        check(instance, rule)
    return True


def format_checker(base: FormatChecker | None = None) -> FormatChecker:
    """A new checker, in which urigram decides the formats in RULES.

    It takes the others, such as "date", from `base`, or else from jsonschema's defaults. The
    `cause` of a ValidationError is urigram's Error.
    """
    checker = FormatChecker()
    if base is not None:
        checker.checkers.clear()
        checker.checkers.update(base.checkers)
    for name, rule in RULES.items():
        checker.checks(name, raises=Error)(partial(_conforms, rule))
    return checker
