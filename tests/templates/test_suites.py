"""The public suites of URI templates and host names, asked of `urigram adapter`.

usage: test_suites.py URIGRAM SUITES_FOLDER
"""

import json
import subprocess
import sys
import unittest
from pathlib import Path

URIGRAM, SUITES = sys.argv[1], Path(sys.argv[2])


def read(name):
    return json.loads((SUITES / name).read_text(encoding="utf-8"))


def answers(requests):
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    done = subprocess.run([URIGRAM, "adapter"], input=lines, capture_output=True, text=True)
    return [json.loads(line) for line in done.stdout.split("\n")[1:-1]]


class Suites(unittest.TestCase):
    def test_expansions(self):
        for name in "spec-examples", "spec-examples-by-section", "negative-tests":
            for group in read(f"uri-templates/{name}.json").values():
                cases = group["testcases"]
                requests = [{"op": "expand", "input": text, "variables": group["variables"]}
                            for text, _ in cases]
                for (text, right), answer in zip(cases, answers(requests), strict=True):
                    with self.subTest(text):
                        self.assertIn(answer["ok"] and answer["output"],
                                      right if isinstance(right, list) else [right])

    def test_formats(self):
        for rule, name in [("uri-template", "uri-templates/json-schema-format.json"),
                           ("hostname", "hostnames/hostname.json"),
                           ("idn-hostname", "hostnames/idn-hostname.json")]:
            cases = [case for group in read(name) for case in group["tests"]
                     if isinstance(case["data"], str)]
            requests = [{"op": "parse", "rule": rule, "input": case["data"]} for case in cases]
            for case, answer in zip(cases, answers(requests), strict=True):
                with self.subTest(case["description"], rule=rule):
                    self.assertEqual(case["valid"], answer["ok"], answer)


if SUITES.is_dir():
    unittest.main(argv=sys.argv[:1])
print(f"SKIPPED: there is no folder {SUITES}")
