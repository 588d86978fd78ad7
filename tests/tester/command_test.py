"""`urigram test` as users run it. The argument is the tool."""

import json
import pathlib
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from xml.etree import ElementTree

TOOL = sys.argv.pop(1)
HOSTILE = "</script><img src=x onerror=alert(1)><!--\u202e\x1b[1m\uffff'$(x)"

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


def run(*arguments):
    return subprocess.run([TOOL, "test", *map(str, arguments)],
                          capture_output=True, text=True)


class Command(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def run_hostile(self, *options):
        inputs = self.folder / "inputs"
        inputs.write_text(json.dumps({"op": "decode", "input": HOSTILE}))
        (self.folder / "adapter.py").write_text(ADAPTER)
        return run("-f", inputs, *options, "--", sys.executable,
                   self.folder / "adapter.py", TOOL, json.dumps(HOSTILE))

    def test_users_text_stays_text_in_every_report(self):
        result = self.run_hostile(*(
            f"--report-{kind}={self.folder / kind}"
            for kind in ("json", "junit", "html")))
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
        page = (self.folder / "html").read_text()
        self.assertEqual(page.count("</script>"), 2)
        self.assertNotRegex(page, "<img|<!--|\u202e")

    def test_known_failures_pass(self):
        known = self.folder / "known.jsonl"
        self.assertEqual(
            self.run_hostile("--write-known", known).returncode, 0)
        self.assertEqual(self.run_hostile("--known", known).returncode, 0)
        known.write_text("\n{oops")
        result = self.run_hostile("--known", known)
        self.assertEqual(result.returncode, 2)
        self.assertIn("known.jsonl:2:", result.stderr)

    def test_an_interrupt_still_writes_the_report(self):
        with subprocess.Popen(
                [TOOL, "test", "--fuzz=600", "--seed=7", "--report-json=-",
                 "--", TOOL, "adapter"], text=True,
                stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            self.assertIn("--seed 7", process.stderr.readline())
            process.send_signal(signal.SIGINT)
            report = json.load(process.stdout)
        self.assertEqual(report["parsers"][0]["outcome"], "interrupted")
        self.assertEqual(process.returncode, 2)

    def test_every_installed_adapter_reads_a_uri(self):
        result = run("--adapter", "all", "--show", "http://u@h:1/p?q#f")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertEqual(result.stdout.count(" agrees ")
                         + result.stderr.count("is not installed"), 15)

    def findings_of(self, name, version):
        result = run("--adapter", name, "--op", "parse", "--report-json", "-")
        report = json.loads(result.stdout)
        if not report["parsers"][0]["version"].startswith(version):
            self.skipTest(f"{name} {version} is not installed")
        return {(each["kind"], each["input"]) for each in report["findings"]}

    def test_uriparser(self):
        self.assertEqual(self.findings_of("uriparser", "0.9.7"), set())

    def test_boost_url(self):
        self.assertLessEqual(
            {("different-host", "//0.0.0.0a"), ("accepted-invalid", "//:a"),
             ("refused-valid", "//[Va.a]")},
            self.findings_of("boost-url", "1.81"))

    def test_java(self):
        self.assertLessEqual(
            {("refused-valid", "a:"), ("refused-valid", "//"),
             ("accepted-invalid", "?[")}, self.findings_of("java", "17"))

    def test_python_urllib(self):
        self.assertIn(("refused-valid", "//:65536"),
                      self.findings_of("python-urllib", "3"))

    def test_uri_js(self):
        self.assertIn(("wrong-result", "/:"),
                      self.findings_of("uri-js", "4.4"))


unittest.main(verbosity=2)
