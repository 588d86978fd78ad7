"""`urigram test` and `vectors` lose no file, and pass no unfinished run. Give it the tool."""

import json
import os
import pathlib
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest

TOOL = sys.argv.pop(1)
OUTPUTS = ["--report-json", "--report-junit", "--report-html", "--write-known"]
ENTRY = '{"parser":"other","id":"a","op":"parse","input":"a"}\n'
FILES = {"links": "http://a/\n", "known": ENTRY, "adapter": f'exec "{TOOL}" adapter\n',
         "grammar": 'a = 1*"x"\n'}
QUICK = ["test", "--timeout=60", "--op=decode"]


class Safety(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        for name, text in FILES.items():
            (self.folder / name).write_text(text)
            os.symlink(name, self.folder / f"{name}.soft")
            os.link(self.folder / name, self.folder / f"{name}.hard")

    def run_tool(self, *arguments, stdout=subprocess.PIPE, **settings):
        return subprocess.run([TOOL, *arguments], cwd=self.folder, text=True, stdout=stdout,
                              stderr=subprocess.PIPE, **settings)

    def assert_refused(self, *arguments, **settings):
        result = self.run_tool(*arguments, **settings)
        self.assertEqual(result.returncode, 2, arguments)
        self.assertIn("are the same file", result.stderr, arguments)
        self.assertEqual({name: (self.folder / name).read_text() for name in FILES}, FILES)

    def test_no_output_replaces_an_input(self):
        for spelling in "{}", "./{}", "{}.soft", "{}.hard":
            for output in OUTPUTS:
                for name in {"links", "adapter", "links" if "known" in output else "known"}:
                    self.assert_refused("test", "-f", "links", "--known", "known",
                                        output, spelling.format(name), "--", "sh", "adapter")
            for option, name in ("--grammar", "grammar"), ("--coverage", "links"):
                self.assert_refused("vectors", option, name, "--dictionary", spelling.format(name))

    def test_no_redirection_hides_a_clash(self):
        with open(self.folder / "links") as links:
            self.assert_refused("test", "-f", "-", "--report-json=links", "--", "true", stdin=links)
        with open(self.folder / "known", "a") as known:
            self.assert_refused("test", "--known=known", "--", "true", stdout=known)
            self.assert_refused("test", "--report-html=known", "--", "true", stdout=known)
        with open(self.folder / "grammar", "a") as grammar:
            self.assert_refused("vectors", "--grammar=grammar", stdout=grammar)

    def test_a_corpus_replaces_no_input(self):
        self.run_tool("vectors", "--grammar=grammar", "--corpus=corpus")
        entry = next((self.folder / "corpus").iterdir())
        entry.unlink()
        entry.symlink_to("../grammar")
        self.assert_refused("vectors", "--grammar=grammar", "--corpus=corpus")

    def test_no_output_replaces_another(self):
        os.symlink("new", self.folder / "dangling")
        for first, second in ("new", "./new"), ("dangling", "new"), ("-", "-"), ("known", "known"):
            for other in OUTPUTS[1:]:
                self.assert_refused("test", "--report-json", first, other, second, "--", "true")
        self.assertFalse((self.folder / "new").exists())

    def test_what_loses_nothing_is_allowed(self):
        result = self.run_tool(*QUICK, "--report-json=/dev/null", "--report-html=/dev/null",
                               "--known=known", "--write-known=known.soft", "--", "sh", "adapter")
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_a_failure_at_exit_is_shown(self):
        for ending, message in [("exit 23", "exit status 23"), ("kill -ABRT $$", "signal 6")]:
            script = f'"{TOOL}" adapter; sleep 0.3; seq 99999 >&2; echo 8 leaked >&2; {ending}'
            for mode in [], ["--show=a"]:
                result = self.run_tool(*QUICK, *mode, "--", "sh", "-c", "ulimit -c 0;" + script)
                self.assertEqual(result.returncode, 2)
                self.assertIn(message, result.stderr)
                self.assertIn("\n  99999\n  8 leaked\n", result.stderr)

    def test_an_adapter_must_exit(self):
        result = self.run_tool("test", "--timeout=0.4", "--show=a", "--", "sh", "-c",
                               f'"{TOOL}" adapter; exec sleep 60')
        self.assertEqual(result.returncode, 2)
        self.assertIn("did not exit within 2 s", result.stderr)

    def test_an_adapter_gets_the_files_that_the_shell_opened(self):
        with open(self.folder / "adapter") as script:
            result = self.run_tool(*QUICK, "--", "sh", f"/dev/fd/{script.fileno()}",
                                   pass_fds=[script.fileno()])
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_an_interrupted_run_never_passes(self):
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            for mode in "--show=a", "--strict", "--write-known=new":
                script = f'kill -{int(number)} $PPID; exec "{TOOL}" adapter'
                result = self.run_tool(*QUICK, mode, "--", "sh", "-c", script)
                self.assertEqual(result.returncode, 2)
                self.assertIn("interrupted", result.stderr)

    def test_inputs_that_are_not_asked_are_counted(self):
        lacking = "".join(json.dumps({"op": "parse", "rule": rule, "input": "a"}) + "\n"
                          for rule in ("iri", "ipv6address"))
        for text, status, message in [(lacking, 2, "none of your 2 inputs was asked"),
                                      (lacking + "a\n", 0, "2 of your inputs were not asked")]:
            result = self.run_tool("test", "--timeout=60", "--op=parse", "--rule=uri-reference",
                                   "-f", "-", "--report-json=-", "--", "sh", "adapter", input=text)
            self.assertEqual(result.returncode, status)
            self.assertIn(message, result.stderr)
            self.assertEqual(json.loads(result.stdout)["parsers"][0]["not_asked"], 2)

    def test_show_fails_if_nothing_was_read(self):
        greeting = '{"protocol":1,"name":"a","ops":["decode"]}'
        result = self.run_tool("test", "--show=a", "--", "sh", "-c",
                               f"echo '{greeting}'; while read r; do echo '{{\"ok\":false}}'; done")
        self.assertEqual(result.returncode, 2)
        self.assertIn("does not declare the op parse", result.stderr)


unittest.main(verbosity=2)
