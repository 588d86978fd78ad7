"""check and parse with the user's own grammar."""

import json

from tool import ToolTest

LISTS = 'list = "(" [ item *( ( SP / LF ) item ) ] ")"\nitem = word / list\nword = 1*ALPHA\n'


class GrammarsTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.lists = ("--grammar", self.file("lists.abnf", LISTS))

    def test_a_field_is_the_match_that_ends_last(self):
        self.assertEqual("c|(c)|(a (c))\n", self.output(
            "parse", *self.lists, "--get", "{WORD}|{item}|{input}", "(a (c))"))
        self.assert_fails(2, "list uses no rule named 'host'",
                          "parse", *self.lists, "--get", "{host}", "()")

    def test_a_field_cannot_forge_a_line(self):
        self.assert_fails(1, "--print0", "parse", *self.lists, "--get", "{list}", "(a\nb)")

    def test_an_encoding_needs_a_grammar(self):
        for command in (["check"], ["check", "--scheme"], ["parse"], ["parse", "--rule=URI"],
                        ["parse", "--rule=origin-form"]):
            self.assert_fails(2, "--encoding needs a --grammar",
                              *command, "--encoding=octets", "a:b")

    def test_the_json_tree_nests(self):
        tree = json.loads(self.output("parse", *self.lists, "--json", "((a) b)"))["tree"]
        first, second = tree["children"]
        self.assertEqual((1, 4, "list"), (first["start"], first["end"],
                                          first["children"][0]["rule"]))
        self.assertEqual([{"rule": "word", "start": 5, "end": 6, "text": "b"}], second["children"])
        refusal = json.loads(self.urigram("parse", *self.lists, "--json", "(a1").out)
        self.assertEqual((False, 2), (refusal["ok"], refusal["offset"]))

    def test_a_deep_tree_has_a_linear_size(self):
        text = "(" * 20_000 + ")" * 20_000
        for form in ([], ["--json"]):
            shown = self.output("parse", *self.lists, *form, stdin=text)
            self.assertEqual(20_000, shown.count("list"))
            self.assertLess(len(shown), 200 * len(text))

    def test_whole_files(self):
        good, bad = self.file("good", "\ufeff(a\nb)"), self.file("bad", "(a\n(b 1))")
        run = self.urigram("check", *self.lists, "--whole", "-f", good, "-f", bad,
                           "-f", self.file("empty", ""))
        self.assertEqual((1, "3 checked, 2 invalid\n"), (run.status, run.err))
        self.assertIn('bad:2:4: found "1"', run.out)

    def test_no_verdict_is_not_invalid(self):
        sums = self.file("sums.abnf", 'sum = sum "+" sum / DIGIT\n')
        run = self.urigram("check", "--grammar", sums, "1+2", "1" + "+1" * 5000)
        self.assertEqual((2, "2 checked, 0 invalid, 1 with no verdict\n"), (run.status, run.err))
        self.assertIn("argument:2:1: no verdict: sum can read this input in too many ways, "
                      "or needs too much memory for it", run.out)
