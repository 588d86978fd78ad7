"""The tool's own threads give what one thread gives. scripts/sanitize runs this under TSan."""

import json
import subprocess
import sys
import tempfile
import unittest

TOOL = sys.argv.pop(1)


class Threads(unittest.TestCase):
    def output(self, *arguments, status=0, **settings):
        run = subprocess.run([TOOL, *arguments], capture_output=True, text=True, **settings)
        self.assertEqual(run.returncode, status, run.stderr)
        return run.stdout

    def report(self, *arguments):
        report = json.loads(self.output("test", "--timeout=60", "--compact", "--report-json=-",
                                        *arguments, status=1))
        return report["findings"], report.get("confusions")

    def test_a_large_file_is_read_as_a_pipe_is(self):
        text = "".join(f"http://h/{'a' * 900}?{number}\n" for number in range(6000))
        with tempfile.NamedTemporaryFile("w") as file:
            file.write(text)
            file.flush()
            self.assertEqual(self.output("parse", "--get={query}", "-f", file.name),
                             self.output("parse", "--get={query}", input=text))

    def test_random_vectors_come_in_order(self):
        # A shard this small is made by the first thread alone.
        whole = self.output("vectors", "--random=5000").split("\n")[:-1]
        part = self.output("vectors", "--random=5000", "--shard=1/10").split("\n")[:-1]
        self.assertEqual(whole[::10], part)

    def test_jobs_change_no_finding_and_no_confusion(self):
        arguments = ("--confusions", "--op=parse", "--rule=URI-reference",
                     "--adapter=python-urllib", "--", TOOL, "adapter")
        self.assertEqual(self.report("-j2", *arguments), self.report("-j1", *arguments))

    def test_inputs_are_made_while_the_parser_answers(self):
        self.output("test", "--timeout=60", "--op=decode", "--fuzz=0.1", "--", TOOL, "adapter")

    def test_one_shot_runs_go_on_at_once(self):
        [finding], _ = self.report("--one-shot", "--rule=BIT", "-j3", "--", "true")
        self.assertEqual(finding["kind"], "accepted-invalid")


unittest.main(verbosity=2)
