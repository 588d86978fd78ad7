import hashlib
import json

import jsonschema

from tool import ToolTest

OPS = "parse resolve relativize normalize equal set decode repair convert".split()


class VectorsTest(ToolTest):
    def lines(self, *arguments):
        return self.output("vectors", *arguments).split("\n")[:-1]

    def test_vectors_meet_their_schema(self):
        schema = json.loads(self.output("vectors", "--schema"))
        jsonschema.Draft202012Validator.check_schema(schema)
        validator = jsonschema.Draft202012Validator(schema)
        for op in OPS:
            for line in self.lines("--op", op, "--rule", "iri-reference", "--random", "40"):
                validator.validate(json.loads(line))
        self.assertFalse(validator.is_valid({"op": "resolve", "input": "", "expect": {"ok": True}}))

    def test_a_seed_gives_the_same_stream_everywhere(self):
        stream = self.output("vectors", "--random", "2000", "--seed", "7", "--rule", "IRI")
        values = json.dumps([json.loads(line) for line in stream.split("\n")[:-1]])
        self.assertEqual("b650bb6b4c7af288", hashlib.sha256(values.encode()).hexdigest()[:16])
        self.assertNotEqual(self.lines("--random", "3"), self.lines("--random", "3", "--seed", "2"))

    def test_an_id_depends_on_the_request_alone(self):
        ids = {vector.get("input"): vector["id"]
               for vector in map(json.loads, self.lines("--rule", "port"))}
        self.assertEqual("4EEFF909632149DA", ids["0"])

    def test_shards_split_a_run_exactly(self):
        for run in ["--random", "100"], ["--rule", "dec-octet", "--only", "invalid"]:
            shards = [self.lines(*run, "--shard", f"{i}/3") for i in (1, 2, 3)]
            self.assertTrue(all(shards))
            self.assertEqual(sorted(self.lines(*run)), sorted(sum(shards, [])))

    def test_a_long_stream_keeps_its_order(self):
        for count, length in (6000, 80), (2500, 8000):
            run = ["--random", str(count), "--max-length", str(length)]
            whole = self.lines(*run)
            self.assertEqual(count, len(whole))
            self.assertTrue(whole[1::5] == self.lines(*run, "--shard", "2/5"))

    def test_plain_lines_have_their_verdict_under_check(self):
        for kind, invalid in ("valid", 0), ("invalid", 1):
            lines = self.urigram("vectors", "--random", "200", "--only", kind, "--format", "lines",
                                 "--rule", "URI").out
            count = lines.count("\n")
            data = lines.encode(errors="surrogateescape")
            run = self.urigram("check", "--rule", "URI", stdin=data)
            self.assertGreater(count, 180)
            self.assertEqual(f"{count} checked, {count * invalid} invalid\n", run.err)

    def test_corpus_and_dictionary(self):
        self.output("vectors", "--random", "5", "--corpus", "a/b", "--dictionary", "uri.dict")
        for vector in map(json.loads, self.lines("--random", "5")):
            expected = vector.get("input", "").encode() + bytes.fromhex(vector.get("input_hex", ""))
            self.assertEqual(expected, (self.folder / "a/b" / vector["id"]).read_bytes())
        entries = (self.folder / "uri.dict").read_text().splitlines()
        self.assertLessEqual({'"::"', '"%25"', r'"\x5C"'}, set(entries))

    def test_what_is_missing_completes_the_coverage(self):
        own = self.file("own.txt", "\ufeff1.2.3.4\r\n\r\n1.2.3\r\n")
        cover = ["--rule", "IPv4address", "--coverage", own]
        self.assertNotIn("100%", self.lines(*cover)[-1])
        rest = self.file("rest.jsonl", self.output("vectors", *cover, "--missing"))
        self.assertEqual(2, self.lines(*cover, "--coverage", rest)[-1].count("100%"))

    def test_coverage_takes_no_other_file_for_a_list(self):
        inputs = ["1.2.3.4", "1.2.3"]
        requests = [{"op": "parse", "input": text} for text in inputs]
        spaced = "".join(f"  {json.dumps(request)}\n" for request in requests)
        self.assertEqual("inputs: 1 valid, 1 invalid", self.lines(
            "--rule", "IPv4address", "--coverage", self.file("own", spaced))[0])
        for message, content in [
            ("own:1:2: this is a JSON array", json.dumps(inputs)),
            ("own:2:3: this is a JSON array", json.dumps(inputs, indent=2)),
            ("own:1:3: this is a JSON array", json.dumps(requests)),
            ("own:2:3: this is a JSON array, or indented", json.dumps(requests[0], indent=2)),
            ("own:2:", spaced[:-5]),
            ("a CR alone does not end a line", "\r".join(inputs)),
            ("UTF-16", "\n".join(inputs).encode("utf-16")),
        ]:
            self.assert_fails(2, message, "vectors", "--coverage", self.file("own", content))

    def test_coverage_takes_odd_inputs_as_they_are(self):
        self.assertEqual("inputs: 1 valid, 2 invalid", self.lines(
            "--coverage", self.file("own", 'http://a\rb\n"a":b\na\n'))[0])

    def test_coverage_of_a_grammar_that_looks_like_json(self):
        grammar = self.file("g.abnf", 'a = "[" DQUOTE %xE9 DQUOTE "]"')
        self.assertEqual("inputs: 1 valid, 1 invalid", self.lines(
            "--grammar", grammar, "--encoding", "UTF-8",
            "--coverage", self.file("own", '["\u00e9"]\n["a":'))[0])

    def test_mistakes_are_named(self):
        grammar = self.file("g.abnf", 'a = "(" [ a ] ")"\n')
        for message, *arguments in [
            ("from 1 to N", "--shard", "0/2"),
            ("need --random", "--seed", "1"),
            ("not a rule", "--rule", "url"),
            ("two operands", "--op", "resolve", "--format", "lines"),
            ("g.abnf:1:11: the rule a is recursive", "--grammar", grammar, "--coverage", grammar),
            ("cannot make the folder g.abnf/a", "--corpus", "g.abnf/a"),
            ("absent.txt", "--coverage", "absent.txt"),
        ]:
            self.assert_fails(2, message, "vectors", *arguments)
