import json
import os
from pathlib import Path

import jsonschema
import pytest
from urigram.formats import RULES, format_checker

SHARED = Path(os.environ.get("URIGRAM_SHARED_DIR", Path(__file__).parents[3] / "shared"))
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason=f"there is no {SHARED}")
conforms = format_checker().conforms


@pytest.mark.parametrize("name", RULES)
def test_only_strings_are_judged(name):
    assert all(conforms(value, name) for value in (None, 1, ["a b"]))
    assert not any(conforms(text, name) for text in ("a b", "\ud800", "1.2.3.4\n"))


def test_other_checkers_are_left_alone():
    before = dict(jsonschema.FormatChecker.checkers)
    assert not format_checker().conforms("x", "date")
    base = jsonschema.FormatChecker(["email"])
    assert set(format_checker(base).checkers) == {"email", *RULES}
    assert (set(base.checkers), jsonschema.FormatChecker.checkers) == ({"email"}, before)


@needs_shared
@pytest.mark.parametrize("file", ["hostnames/hostname.json", "hostnames/idn-hostname.json",
                                  "uri-templates/json-schema-format.json"])
def test_public_suite(file):
    groups = json.loads((SHARED / "suites" / file).read_bytes())
    cases = [(group["schema"]["format"], case) for group in groups for case in group["tests"]]
    assert cases
    assert [case for name, case in cases if conforms(case["data"], name) != case["valid"]] == []


@needs_shared
def test_public_suite_of_references_and_addresses():
    # The file wraps each address in a reference.
    wrappers = {"ipv4": "//[0:0:0:0:0:ffff:", "ipv6": "//["}
    seen = set()
    for line in (SHARED / "suites/json-schema-formats.jsonl").read_bytes().splitlines():
        case = json.loads(line)
        name, text = case["rule"], case["input"]
        for address, prefix in wrappers.items():
            if text.startswith(prefix) and text.endswith("]"):
                name, text = address, text[len(prefix):-1]
        seen.add(name)
        assert conforms(text, name) == case["expect"]["ok"], case
    assert seen == {"uri", "uri-reference", "iri", "iri-reference", "ipv4", "ipv6"}
