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


# A compiler that writes what is in $BUILT, and then ends with $STATUS.
COMPILER = """#!/bin/sh
[ "$1" != -E ] || exec echo "#define VERSION $VERSION"
for output; do :; done
[ "$output" != /dev/null ] || exit 0
printf %s "$BUILT" > "$output"
exit "$STATUS"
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

    def test_the_cache_holds_only_whole_and_current_builds(self):
        compiler = self.folder / "c++"
        compiler.write_text(COMPILER)
        compiler.chmod(0o755)

        def locate(built, status="0", version="1"):
            script = pathlib.Path(TOOL).parent / "urigram-adapters/locate"
            result = subprocess.run(
                ["sh", script, "boost-url"], capture_output=True, text=True,
                env={**os.environ, "XDG_CACHE_HOME": self.folder,
                     "CXX": compiler, "BUILT": built,
                     "STATUS": status, "VERSION": version})
            return result.returncode == 0 and pathlib.Path(result.stdout[:-1])

        self.assertFalse(locate("half", status="1"))
        self.assertEqual(list(self.folder.glob("urigram/adapters/*")), [])
        self.assertEqual(locate("first").read_text(), "first")
        self.assertEqual(locate("again").read_text(), "first")
        self.assertEqual(locate("newer", version="2").read_text(), "newer")
        locate("again").write_text("")
        self.assertEqual(locate("mended").read_text(), "mended")

    def test_every_adapter_reads_a_uri_and_loads_nothing_from_the_current_folder(self):
        python = "open('loaded', 'w')"
        node = "require('fs').writeFileSync('loaded', '')"
        for name, text in {
            **{f"{module}.py": python for module in ("urllib", "rfc3986", "rfc3987", "serve",
                                                     "json", "linecache", "sitecustomize")},
            "node_modules/uri-js/index.js": node, "node_modules/fast-uri/index.js": node,
            "lib/node_modules/uri-js/index.js": node, ".npmrc": f"prefix={self.folder}",
            "URI.pm": "open(F, '>loaded'); 1;", "uri.rb": "File.write('loaded', '')",
            "go.mod": "broken", "go.work": "broken", "JavaUri.class": "broken",
            "com/google/gson/Gson.java": "broken", "boost/version.hpp": "#error",
        }.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
        result = run("--adapter", "all", "--show", "http://u@h:1/p?q#f", cwd=self.folder,
                     env={**os.environ, "PERL_USE_UNSAFE_INC": "1"})
        self.assertFalse((self.folder / "loaded").exists())
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertRegex(result.stdout, "python-urllib .* agrees ")
        missing = result.stderr.count("is not installed")
        self.assertEqual(result.stdout.count(" agrees ") + missing, 15)
        if missing:
            self.skipTest(result.stderr)

    def findings_of(self, name, version):
        result = run("--adapter", name, "--op", "parse", "--report-json", "-")
        report = json.loads(result.stdout)
        self.assertNotEqual(report["parsers"][0]["outcome"], "broken", result.stderr)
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
