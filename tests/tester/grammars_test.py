"""`urigram test` on a grammar of the user's, and on a program that takes one input a run.

The argument is the tool.
"""

import json
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest

TOOL = sys.argv.pop(1)

GRAMMAR = """
stamp    = year "-" month [ "T" hour [ fraction ] ]
year     = 4DIGIT
month    = 2DIGIT
hour     = 2DIGIT
fraction = "." 1*DIGIT
"""

RIGHT = (r"(?P<year>[0-9]{4})-(?P<month>[0-9]{2})"
         r"(?:[Tt](?P<hour>[0-9]{2})(?P<fraction>\.[0-9]+)?)?")

# Parses by the regular expression that it is given, after running the statement.
ADAPTER = """
import json, os, re, sys
print(json.dumps({"protocol": 1, "name": "mine", "ops": ["parse"], "rules": [sys.argv[3]]}),
      flush=True)
statement = compile(sys.argv[2], "", "exec")
for line in sys.stdin:
    request = json.loads(line)
    assert request["rule"] == sys.argv[3]
    text = request["input"] if "input" in request else "\\ufffd"
    exec(statement)
    match = re.fullmatch(sys.argv[1], text)
    print(json.dumps({"ok": bool(match), "captures": match and match.groupdict()}), flush=True)
"""


class Grammars(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        (self.folder / "stamp.abnf").write_text(GRAMMAR)

    def tool(self, *arguments):
        return subprocess.run([TOOL, *arguments], capture_output=True, text=True, cwd=self.folder)

    def findings(self, *arguments, status=1):
        result = self.tool("test", "--timeout=60", "--report-json=-", *arguments)
        self.assertEqual(status, result.returncode, result.stderr)
        return {each["id"]: each for each in json.loads(result.stdout)["findings"]}

    def adapter(self, pattern=RIGHT, statement="", rule="stamp"):
        return "--", sys.executable, "-c", ADAPTER, pattern, statement, rule

    def planted(self, *fault, status=1):
        return self.findings("--grammar=stamp.abnf", *self.adapter(*fault), status=status)

    def test_a_correct_parser_has_no_finding(self):
        self.assertEqual({}, self.planted(status=0))
        grammar = "--grammar=stamp.abnf"
        self.assertEqual({}, self.findings(grammar, "--", TOOL, "adapter", grammar, status=0))
        self.assertEqual({}, self.findings("--rule=IPv4address", "--", TOOL, "adapter", status=0))

    def test_each_fault_is_one_finding_in_its_rule(self):
        found = self.planted(RIGHT.replace("[0-9]{4}", "[0-9]{4,5}")
                             .replace("month>[0-9]{2}", "month>0[1-9]|1[0-2]")
                             .replace("hour>[0-9]{2}", "hour>[01][0-9]|2[0-3]"))
        self.assertEqual(["refused-stamp.hour", "refused-stamp.month", "accepted-stamp.year"],
                         list(found))
        self.assertRegex(found["accepted-stamp.year"]["input"], r"^\d{5}-\d\d$")
        self.assertRegex(found["refused-stamp.month"]["input"], r"^\d{4}-\d\d$")

    def test_a_rule_that_is_never_taken_is_named(self):
        found = self.planted(RIGHT.replace(r"(?P<fraction>\.[0-9]+)?", ""))
        self.assertEqual(["refused-stamp.fraction"], list(found))

    def test_captures_are_compared(self):
        found = self.planted(RIGHT.replace(r"(?P<fraction>\.[0-9]+)?",
                                           r"(?:\.(?P<fraction>[0-9]+))?"))
        self.assertEqual(["wrong-stamp.fraction"], list(found))
        finding = found["wrong-stamp.fraction"]
        self.assertEqual(12, len(finding["input"]))
        self.assertEqual("." + finding["actual"]["captures"]["fraction"],
                         finding["expected"]["captures"]["fraction"])

    def test_a_crash_is_shrunk_and_the_rest_is_still_tested(self):
        found = self.planted(RIGHT.replace("[0-9]{4}", "[0-9]{4,5}"),
                             r"assert not re.fullmatch(r'\d{4}-\d\d[Tt]\d\d\.\d{3,}', text, re.A)")
        self.assertEqual(["crash-stamp.fraction", "accepted-stamp.year"], list(found))
        self.assertEqual(14, len(found["crash-stamp.fraction"]["input"]))

    def test_a_crash_on_one_byte_is_one_finding_in_whatever_rule(self):
        found = self.planted(RIGHT, "assert ' ' not in text")
        self.assertEqual([" "], [each["input"] for each in found.values()])

    def test_a_greeting_may_name_any_built_in_rule(self):
        found = self.findings(*self.adapter("[0-9A-Fa-f]+", rule="h16"))
        self.assertEqual(["accepted-h16.h16"], list(found))

    def test_known_failures_cover_a_finding_until_it_is_mended(self):
        faulty = self.adapter(RIGHT.replace("[Tt]", "T"))
        self.findings("--grammar=stamp.abnf", "--write-known=known", *faulty, status=0)
        self.findings("--grammar=stamp.abnf", "--known=known", *faulty, status=0)
        mended = self.tool("test", "--grammar=stamp.abnf", "--known=known", *self.adapter())
        self.assertEqual(1, mended.returncode)
        self.assertIn("no longer shows", mended.stdout)

    def test_mistakes_are_named(self):
        grammar = "--grammar=stamp.abnf"
        for arguments, words in [
                (self.adapter(), "give its --grammar"),
                ((grammar, *self.adapter(rule="uri")), "does not declare"),
                ((grammar, *self.adapter(RIGHT.replace("year", "yaer"))), "no rule named 'yaer'"),
                ((grammar, "--report-json=stamp.abnf", *self.adapter()), "--grammar"),
                ((grammar, "--one-shot", "--", "./absent"), "cannot start")]:
            result = self.tool("test", "--timeout=60", *arguments)
            self.assertEqual(2, result.returncode, words)
            self.assertIn(words, result.stderr)
        self.assertEqual(GRAMMAR, (self.folder / "stamp.abnf").read_text())

    def test_a_program_that_takes_one_input_a_run(self):
        (self.folder / "bits.abnf").write_text("bits = 1*2BIT\n")
        check = 'case "$1" in [01]|[01][01]|[01][01][01]) ;; *) exit 1;; esac'
        for command in (["sh", "-c", check, "sh", "{}"],
                        ["sh", "-c", 'set -- "$(tr -c 01 x)"; ' + check]):
            found = self.findings("--grammar=bits.abnf", "--compact", "--one-shot", "--", *command)
            self.assertEqual(["accepted-bits.bits"], list(found))
            reproducer = found["accepted-bits.bits"]["reproducer"]
            self.assertEqual(0, subprocess.run(reproducer, shell=True).returncode, reproducer)

    def test_vectors_start_from_a_file_of_examples(self):
        def inputs(content, status=0):
            (self.folder / "real").write_bytes(content)
            result = self.tool("vectors", "--grammar=stamp.abnf", "--examples=real", "--only=valid")
            self.assertEqual(status, result.returncode, result.stderr)
            return [json.loads(line)["input"] for line in result.stdout.splitlines()]

        clean = inputs(b"1985-04\n2021-11T23\n")
        self.assertEqual(["1985-04", "2021-11T23"], clean[:2])
        self.assertIn("1985-11", clean)
        self.assertEqual(clean, inputs(b"\xef\xbb\xbf1985-04\r\n\r\n2021-11T23"))
        inputs(b"April\n", status=2)
        inputs(b"\n", status=2)


if __name__ == "__main__":
    unittest.main()
