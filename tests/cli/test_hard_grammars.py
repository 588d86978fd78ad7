"""Grammars and RFCs of the worst shapes get an answer, or are refused at a stated limit."""

import random
import shutil
import sys
import unittest

from tool import ToolTest

EXPLOSIVE = '*("a"/"b") "a" 30("a"/"b")'
NESTED_COUNTS = '*100(*100(*100(*100("a"/"b"))))'
AMBIGUOUS = 's s / "a" / "b"'
TEXT = "".join(random.Random(1).choices("ab", k=20_000)) + "a" * 31
HEADER = "Request for Comments: 9\n\n"


class HardGrammars(ToolTest):
    def grammar(self, body):
        return ["--grammar", self.file("s.abnf", f"s = {body}\n")]

    def test_an_automaton_that_explodes_still_checks_and_parses(self):
        grammar = self.grammar(EXPLOSIVE)
        self.assertEqual(TEXT + "\n", self.output("parse", *grammar, "--get", "{s}", TEXT))
        self.assertEqual(1, self.urigram("check", *grammar, TEXT + "b" * 31).status)

    def test_too_many_readings_give_no_verdict(self):
        self.assert_fails(2, "no verdict", "parse", *self.grammar(NESTED_COUNTS), TEXT)
        run = self.urigram("check", *self.grammar(AMBIGUOUS), TEXT)
        self.assertEqual(2, run.status)
        self.assertIn("no verdict", run.out)

    def test_a_long_rule_is_not_read_again_for_each_rule_that_it_uses(self):
        names = [f"r{i}" for i in range(4000)]
        rules = "".join(f'\n{name} = "a"' for name in names)
        grammar = self.grammar(f'"{"x" * 300_000}" {" ".join(names)}{rules}')
        run = self.urigram("check", *grammar, "xy")
        self.assertEqual(1, run.status)
        self.assertIn('argument:1:2: found "y"', run.out)

    def test_compile_names_its_limit(self):
        self.assert_fails(2, "50000 states", "compile", *self.grammar(EXPLOSIVE))
        self.assert_fails(2, "200000 parts", "compile", *self.grammar(NESTED_COUNTS))

    def test_a_loop_is_refused_before_it_fills_the_memory(self):
        operators = 's "+" s / ' * 1000 + f'"{"x" * 10_000}"'
        self.assert_fails(2, "200000 parts", "compile", *self.grammar(operators))

    @unittest.skipUnless(shutil.which("re2c"), "needs re2c")
    def test_ambiguous_recursion_compiles_as_a_loop(self):
        self.assertIn("s_parse", self.output("compile", *self.grammar(AMBIGUOUS)))

    def test_a_profile_names_its_limit(self):
        for body, limit in [(EXPLOSIVE, "50000 states"), (NESTED_COUNTS, "1000000 parts"),
                            (AMBIGUOUS, "is recursive"), ('"a"\n' + " " * 2**20, "1 MiB"),
                            ('"a"\n' + "".join(f"r{i} = s\n" for i in range(5000)), "5000 rules")]:
            profile = self.file("x.abnf", f'scheme-name = "x"\nscheme-part = s\ns = {body}\n')
            self.assert_fails(2, limit, "check", "--scheme", "--profile", profile, "x:a")

    def test_a_profile_may_have_very_many_names(self):
        names = " / ".join(f'"x{i}"' for i in range(50_000))
        profile = self.file("x.abnf", f"scheme-name = {names}\nscheme-part = path\n")
        self.assertEqual(0, self.urigram("check", "--scheme", "--profile", profile, "x9:a").status)
        self.assert_fails(2, "nothing", "parse", "--profile", profile, "--get={nothing}", "x9:a")

    def test_vectors_and_the_tester_use_a_smaller_suite(self):
        accepts_all = self.file("all.py", (
            "import json, sys\n"
            "print(json.dumps({'protocol': 1, 'name': 'all', 'ops': ['parse'], 'rules': ['s'],"
            " 'components': False}), flush=True)\n"
            "for line in sys.stdin:\n"
            "    print(json.dumps({'ok': True}), flush=True)\n"))
        for body in EXPLOSIVE, NESTED_COUNTS, AMBIGUOUS:
            run = self.urigram("vectors", *self.grammar(body))
            self.assertEqual(0, run.status)
            self.assertIn("the suite leaves out", run.err)
            run = self.urigram("test", *self.grammar(body), "--", sys.executable, accepts_all)
            self.assertEqual(1, run.status, run.err)

    def test_entities_count_towards_the_size_of_an_rfc(self):
        def check(count):
            xml = (f'<!DOCTYPE rfc [<!ENTITY x "{"x" * 1_000_000}">]>'
                   f'<rfc><artwork>a = "a"\n{"&x;" * count}</artwork></rfc>')
            return ["check", "--grammar", self.file("a.xml", xml), "a"]
        self.assertEqual(0, self.urigram(*check(4)).status)
        self.assert_fails(2, "larger than 4 MiB", *check(5))

    def test_an_rfc_costs_no_more_than_its_size(self):
        rules = "".join(f'r{i} = "{"a" * 500}"\n' for i in range(2200))
        self.assert_fails(2, "the rules take over 1 MiB",
                          "check", "--grammar", self.file("a.txt", HEADER + rules), "a")
        long_section = HEADER + "1" + ".1" * 100_000 + " Title\n" + "x\n" * 100_000 + 'a = "a"\n'
        run = self.urigram("check", "--grammar", self.file("b.txt", long_section), "a")
        self.assertEqual(0, run.status)
