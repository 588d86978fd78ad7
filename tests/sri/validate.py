"""Holds the writers' output against the schema and DTD with real validators.

usage: validate.py SAMPLES_PROGRAM GRAMMAR_FOLDER
"""

import json
import pathlib
import subprocess
import sys
import tempfile
import unittest

import jsonschema

PROGRAM, GRAMMAR = sys.argv[1], pathlib.Path(sys.argv[2])


def samples(form):
    return subprocess.check_output([PROGRAM, form]).split(b"\0")[:-1]


def xmllint_accepts(documents):
    with tempfile.TemporaryDirectory() as folder:
        paths = [pathlib.Path(folder, str(i)) for i in range(len(documents))]
        for path, document in zip(paths, documents):
            path.write_bytes(document)
        dtd = GRAMMAR / "sri.dtd"
        command = ["xmllint", "--noout", "--nonet", "--dtdvalid", dtd]
        return subprocess.run(command + paths).returncode == 0


class Schema(unittest.TestCase):
    schema = json.loads((GRAMMAR / "sri.schema.json").read_bytes())
    validator = jsonschema.Draft7Validator(schema)

    def test_is_a_schema(self):
        jsonschema.Draft7Validator.check_schema(self.schema)

    def test_takes_what_is_written(self):
        documents = samples("sri-json")
        self.assertGreater(len(documents), 100)
        for document in documents:
            self.validator.validate(json.loads(document))

    def test_takes_null_for_absent(self):
        host = {"domain": None, "ip-address": "::1"}
        part = {"literal": None, "octets": "E9", "domain": None, "sri": None}
        sri = {"scheme": None, "authority": {"host": host}, "query": [part]}
        self.validator.validate({"sri": sri})

    def test_refuses_a_wrong_structure(self):
        for sri in [
            None,
            {"shceme": "a"},
            {"authority": {"port": 80}},
            {"authority": {"host": {"domain": "a", "ip-address": "::"}}},
            {"authority": {"host": {"domain": "a"}, "port": -1}},
            {"path": [{}]},
            {"path": [{"octets": "E"}]},
            {"fragment": [{"sri": {}}]},
            {"fragment": [{"literal": {"sri": {}}}]},
        ]:
            self.assertFalse(self.validator.is_valid({"sri": sri}), sri)


class Dtd(unittest.TestCase):
    def test_takes_what_is_written(self):
        documents = samples("sri-xml")
        self.assertGreater(len(documents), 100)
        self.assertTrue(xmllint_accepts(documents))

    def test_refuses_a_wrong_structure(self):
        no_host = b"<uri><sri><authority/></sri></uri>"
        self.assertFalse(xmllint_accepts([no_host]))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
