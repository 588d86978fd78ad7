"""`urigram test` as users run it. The argument is the tool."""

import json
import os
import pathlib
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from xml.etree import ElementTree

TOOL = sys.argv.pop(1)
HOSTILE = "</script><img src=x onerror=alert(1)><!--\u202e\x1b[1m\uffff'$(x)"
REQUEST = json.dumps({"op": "decode", "input": HOSTILE})

# urigram itself, but with a wrong answer for the hostile input.
ADAPTER = """
import json, subprocess, sys
tool, hostile = sys.argv[1], json.loads(sys.argv[2])
real = subprocess.Popen([tool, "adapter"], stdin=subprocess.PIPE,
                        stdout=subprocess.PIPE)
real.stdout.readline()
print(json.dumps({"protocol": 1, "name": hostile, "ops": ["decode"]}),
      flush=True)
for line in sys.stdin.buffer:
    real.stdin.write(line)
    real.stdin.flush()
    answer = json.loads(real.stdout.readline())
    if json.loads(line).get("input") == hostile:
        answer = {"ok": True, "output": hostile[::-1]}
    print(json.dumps(answer), flush=True)
"""


def run(*arguments, **settings):
    """No adapter here hangs, so a busy machine is given all it may need."""
    return subprocess.run([TOOL, "test", "--timeout=60", *map(str, arguments)],
                          capture_output=True, text=True, **settings)


class Command(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def run_hostile(self, *options, text=REQUEST, **settings):
        inputs = self.folder / "inputs"
        inputs.write_text(text)
        (self.folder / "adapter.py").write_text(ADAPTER)
        return run("-f", inputs, *options, "--", sys.executable,
                   self.folder / "adapter.py", TOOL, json.dumps(HOSTILE),
                   **settings)

    def test_users_text_stays_text_in_every_report(self):
        result = self.run_hostile(*(
            f"--report-{kind}={self.folder / kind}"
            for kind in ("json", "junit", "html", "markdown")))
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertNotRegex(result.stdout, "[\x1b\u202e]")
        [finding] = json.loads((self.folder / "json").read_text())["findings"]
        self.assertEqual(finding["input"], HOSTILE)
        replay = subprocess.check_output(finding["reproducer"], shell=True)
        self.assertEqual(json.loads(replay.splitlines()[1])["output"],
                         HOSTILE[::-1])
        [suite] = ElementTree.parse(self.folder / "junit").getroot()
        self.assertEqual((suite.get("tests"), suite.get("failures")),
                         ("2", "1"))
        heading, *blocks = (self.folder / "markdown").read_text().split("\n```")
        self.assertNotRegex(heading, r"(?<!\\)[<$]|[\x1b\u202e]")
        self.assertEqual(blocks[2], "sh\n" + finding["reproducer"])
        page = (self.folder / "html").read_text()
        self.assertEqual(page.count("</script>"), 2)
        self.assertNotRegex(page, "<img|<!--|\u202e")

    def test_json_is_never_taken_for_a_uri(self):
        spaced = self.run_hostile(text="  { " + REQUEST[1:])
        self.assertEqual(spaced.returncode, 1, spaced.stderr)
        indented = json.dumps(json.loads(REQUEST), indent=2)
        for text, place in (f"[{REQUEST}]", ":1:"), (indented, ":2:"):
            result = self.run_hostile(text=text)
            self.assertEqual(result.returncode, 2)
            self.assertIn("inputs" + place, result.stderr)

    def test_known_failures_pass(self):
        known = self.folder / "known.jsonl"
        self.assertEqual(
            self.run_hostile("--write-known", known).returncode, 0)
        self.assertEqual(self.run_hostile("--known", known).returncode, 0)
        known.write_text("\n{oops")
        result = self.run_hostile("--known", known)
        self.assertEqual(result.returncode, 2)
        self.assertIn("known.jsonl:2:", result.stderr)

    def test_two_builds_with_one_name_are_told_apart_and_share_known_failures(self):
        known = self.folder / "known.jsonl"
        adapter = pathlib.Path(TOOL).parent / "urigram-adapters" / "python-urllib.py"
        both = ["--op=resolve", "--compact", "--adapter=python-urllib",
                "--", sys.executable, adapter]
        report = json.loads(run("--report-json=-", "--write-known", known, *both).stdout)
        first, second = (parser["name"] for parser in report["parsers"])
        self.assertEqual(second, first + " (2)")
        self.assertEqual({each["parser"] for each in report["findings"]}, {first, second})
        self.assertNotIn("(2)", known.read_text())
        self.assertEqual(run("--known", known, *both).returncode, 0)

    def test_a_bundled_adapters_reproducer_names_no_folder(self):
        result = run("--adapter", "python-urllib", "--op", "resolve", "--report-json=-")
        findings = {each["id"]: each for each in json.loads(result.stdout)["findings"]}
        path = f"{pathlib.Path(TOOL).parent}:{os.environ['PATH']}"
        for name, status in ("resolve-unknown-scheme", 1), ("loose-resolution", 0):
            command = findings[name]["reproducer"]
            self.assertRegex(command, "^urigram test --adapter python-urllib --show '[^']*'$")
            replay = subprocess.run(command, shell=True, capture_output=True, text=True,
                                    env={**os.environ, "PATH": path})
            self.assertEqual(replay.returncode, status, replay.stderr)
            self.assertIn(f'"{findings[name]["actual"]["output"]}"', replay.stdout)

    def test_a_stale_entry_fails_in_every_report(self):
        known = self.folder / "known.jsonl"
        known.write_text(json.dumps({"parser": HOSTILE, "id": "gone", "title": "mended",
                                     "op": "decode", "input": "a"}))
        result = self.run_hostile(
            "--known", known, "--report-json", self.folder / "json",
            "--report-junit", self.folder / "junit", text="")
        self.assertEqual(result.returncode, 1)
        self.assertIn("gone no longer shows", result.stdout)
        self.assertEqual(json.loads((self.folder / "json").read_text())["stale"],
                         [{"parser": HOSTILE, "id": "gone", "title": "mended"}])
        failure = ElementTree.parse(self.folder / "junit").find(".//failure")
        self.assertEqual(failure.get("message"), "stale known failure: mended")

    def test_known_failures_outlast_a_full_disk_and_a_broken_adapter(self):
        known = self.folder / "known.jsonl"
        entries = "".join(json.dumps({"parser": "other", "id": str(i), "op": "parse",
                                      "input": "a"}) + "\n" for i in range(100))
        known.write_text(entries)
        full = self.run_hostile(
            "--known", known, "--write-known", known,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        self.assertIn("File too large", full.stderr)
        broken = run("--write-known", known, "--", "false")
        self.assertEqual((full.returncode, broken.returncode), (2, 2))
        self.assertEqual([path.read_text() for path in self.folder.glob("known*")], [entries])

    def test_known_failures_are_rewritten_in_place(self):
        known, link = self.folder / "known.jsonl", self.folder / "link"
        known.write_text("earlier")
        os.link(known, link)
        self.assertEqual(self.run_hostile("--write-known", known).returncode, 0)
        self.assertEqual(self.run_hostile("--known", link).returncode, 0)

    def test_a_report_that_cannot_be_written_costs_no_other(self):
        result = self.run_hostile("--report-json=/dev/full", "--report-html", self.folder / "html")
        self.assertEqual(result.returncode, 2)
        self.assertIn("cannot write to /dev/full", result.stderr)
        self.assertIn("1 finding", result.stdout)
        self.assertIn("</html>", (self.folder / "html").read_text())

    def test_a_parser_that_was_not_tested_is_named_with_the_cause(self):
        for message, element, *arguments in [
            ("boost-url is not installed; to get it: apt install", "skipped",
             "--adapter", "boost-url"),
            ("false: ended with exit status 1", "error", "--", "false"),
        ]:
            result = run("--report-junit=-", *arguments, env={**os.environ, "CXX": "false"})
            self.assertEqual(result.returncode, 2)
            self.assertIn(message, result.stderr)
            self.assertIsNotNone(ElementTree.fromstring(result.stdout).find(".//" + element))
        self.assertIn("there is no input", self.run_hostile("--op", "parse").stderr)

    def test_mistakes_are_named(self):
        for message, *arguments in [
            ("name a parser to test",),
            ("the names are all, uriparser, ", "--adapter", "mine"),
            ("--jobs must be at least 1", "-j0", "--", "false"),
        ]:
            result = run(*arguments)
            self.assertEqual(result.returncode, 2)
            self.assertIn(message, result.stderr)

    def test_show_gives_a_refusal(self):
        result = run("--show", "a b", "--", TOOL, "adapter")
        self.assertRegex(result.stdout, r"\nRFC +refused: .*\nurigram \S+ +agrees +refused: ")

    def test_an_interrupt_still_writes_the_report_and_keeps_the_known(self):
        known = self.folder / "known.jsonl"
        known.write_text("earlier")
        with subprocess.Popen(
                [TOOL, "test", "--fuzz=600", "--seed=7", "--report-json=-", "--write-known", known,
                 "--timeout=60", "--", TOOL, "adapter"], text=True,
                stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            self.assertIn("--seed 7", process.stderr.readline())
            process.send_signal(signal.SIGINT)
            report = json.load(process.stdout)
        self.assertEqual(report["parsers"][0]["outcome"], "interrupted")
        self.assertEqual((process.returncode, known.read_text()), (2, "earlier"))


unittest.main(verbosity=2)
