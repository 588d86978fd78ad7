"""What users stored with urigram 0.1.1 opens whole. The argument is the tool.

That release wrote or read each file in this folder, so none of them is ever edited or made anew.
"""

import json
import os
import subprocess
import sys
import unittest
from pathlib import Path

import jsonschema

TOOL = sys.argv.pop(1)


def urigram(*arguments, **settings):
    return subprocess.run([TOOL, *arguments], capture_output=True, encoding="utf-8", **settings)


def text_of(name):
    return Path(name).read_text(encoding="utf-8")


def objects_in(text):
    return [json.loads(line) for line in text.split("\n") if line]


def report_on(parser, *options, **settings):
    return json.loads(urigram("test", "--timeout=60", "--report-json=-", *options, "--",
                              sys.executable, "adapter.py", parser, **settings).stdout)


def keys_in(value, path=""):
    """The path and the type of every value within a JSON value."""
    if isinstance(value, dict):
        return {key for name, item in value.items() for key in keys_in(item, f"{path}.{name}")}
    if isinstance(value, list):
        return {key for item in value for key in keys_in(item, path + "[]")}
    return {(path, type(value))}


class Release(unittest.TestCase):
    maxDiff = None

    def test_documents_and_profiles_mean_what_they_did(self):
        for stored in objects_in(text_of("runs.jsonl")):
            with self.subTest(stored["argv"]):
                run = urigram(*stored["argv"])
                self.assertEqual(run.returncode, stored["status"], run.stderr)
                # A message is "place: cause", and its cause may be reworded.
                now, then = ([line.split(": ")[0] for line in output.split("\n")]
                             for output in (run.stdout, stored["stdout"]))
                self.assertEqual(now, then)

    def test_documents_keep_every_part(self):
        for source, target, *options in [
            ("sri.jsonl", "sri.xml", "--to=sri-xml"),
            ("sri.xml", "sri.jsonl", "--to=sri-json"),
            ("indented.json", "indented.json", "--to=sri-json", "--indent"),
            ("indented.xml", "indented.xml", "--to=sri-xml", "--indent"),
        ]:
            self.assertEqual(urigram("convert", *options, "-f", source).stdout, text_of(target))

    def test_vectors_meet_the_schema_and_get_their_answers(self):
        schema = jsonschema.Draft202012Validator(json.loads(urigram("vectors", "--schema").stdout))
        vectors = objects_in(text_of("vectors.jsonl"))
        _, *answers = objects_in(urigram("adapter", input=text_of("vectors.jsonl")).stdout)
        for vector, answer in zip(vectors, answers, strict=True):
            schema.validate(vector)
            self.assertEqual({key: answer[key] for key in vector["expect"]}, vector["expect"])

    def test_vectors_keep_their_ids(self):
        ids = {vector["id"] for vector in objects_in(urigram("vectors", "--op=resolve").stdout)}
        stored = {each["id"] for each in objects_in(text_of("vectors.jsonl"))
                  if each["op"] == "resolve"}
        self.assertTrue(stored and stored <= ids)

    def test_a_conversation_goes_as_it_did(self):
        greeting, *answers = objects_in(urigram("adapter", input=text_of("requests.jsonl")).stdout)
        stored_greeting, *stored = objects_in(text_of("answers.jsonl"))
        self.assertEqual(greeting["protocol"], stored_greeting["protocol"])
        for key in "ops", "rules":
            self.assertLessEqual(set(stored_greeting[key]), set(greeting[key]))
        for now, then in zip(answers, stored, strict=True):
            self.assertEqual({**now, "error": "error" in now}, {**then, "error": "error" in then})

    def test_known_failures_cover_what_they_did(self):
        for parser, behaviour in ("browser", "normalizes"), ("splitter", "does-not-validate"):
            report = report_on(parser, "--known=known-failures.jsonl")
            standings = {each["id"]: each["standing"] for each in report["findings"]}
            self.assertEqual(report["stale"], [])
            self.assertNotIn("fails", standings.values(), standings)
            self.assertEqual(standings[behaviour], "known")
            self.assertEqual(standings["loose-resolution"], "choice")

    def test_a_program_that_reads_reports_finds_every_key(self):
        stored = json.loads(text_of("report.json"))
        report = report_on("splitter", "--op=resolve", "--fuzz=0.01", "--seed=1",
                           "--known=mended.jsonl", "--adapter=boost-url",
                           env={**os.environ, "CXX": "false"})
        self.assertEqual(keys_in(stored) - keys_in(report), set())
        for key in "format", "seed", "stale":
            self.assertEqual(report[key], stored[key])
        for key, field in ("parsers", "outcome"), ("findings", "kind"):
            self.assertEqual(*({each[field] for each in it[key]} for it in (report, stored)))


unittest.main(verbosity=2)
