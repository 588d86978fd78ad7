"""`expand` and `idna`, and the built-in rules that are no references."""

import json

from tool import ToolTest

RULES = ["uri-template", "hostname", "idn-hostname"]


class Expand(ToolTest):
    def test_json_values_keep_their_spelling_and_order(self):
        values = '{"n":[-122.427,1e3,-5,6,true,null],"o":{"z":1.50,"a":null,"y":"\\u00e9"}}'
        self.assertEqual("-122.427,1e3,-5,6,true?z=1.50&y=%C3%A9\n",
                         self.output("expand", "{n}{?o*}", "--vars", values))

    def test_later_values_replace_earlier_ones(self):
        saved = self.file("v.json", '\ufeff{\r\n "a": 1, "b": 2, "c": 3\r\n}\r\n')
        self.assertEqual("1,4\n", self.output("expand", "{a,b,c}", "--vars-file", saved,
                                              "--vars", '{"b":4,"c":null}'))

    def test_faulty_values_are_not_repeated(self):
        for values, cause in [('{"t":"secret"', "not JSON"), ('["secret"]', "a JSON object"),
                              ('{"t":[["secret"]]}', 'the variable "t"')]:
            run = self.urigram("expand", "{t}", "--vars", values)
            self.assertEqual((2, ""), (run.status, run.out))
            self.assertIn(cause, run.err)
            self.assertNotIn("secret", run.err)


class Rules(ToolTest):
    def test_the_adapter_agrees_with_the_vectors(self):
        for choice in [["--op", "expand"]] + [["--rule", rule] for rule in RULES]:
            lines = self.output("vectors", *choice, "--random", "300")
            answers = self.output("adapter", stdin=lines).split("\n")[1:-1]
            for line, answer in zip(lines.split("\n")[:-1], answers, strict=True):
                expected = json.loads(line)["expect"]
                self.assertLessEqual(expected.items(), json.loads(answer).items(), line)

    def test_parse_and_check_go_beyond_the_grammar(self):
        for command in "parse", "check":
            run = self.urigram(command, "--rule", "hostname", "xn--a.example")
            self.assertEqual(1, run.status)
            self.assertIn("is no A-label", run.out + run.err)

    def test_a_users_grammar_does_not_see_their_names(self):
        grammar = self.file("g.abnf", "a = expression\n")
        self.assert_fails(2, "expression", "check", "--grammar", grammar, "{a}")

    def test_many_values_give_what_few_do(self):
        many = json.dumps({f"v{number}": number for number in range(100)})
        self.assertEqual("/7?v99=last\n/\n",
                         self.output("expand", "--vars", many, "--vars", '{"v99":"last"}',
                                     "/{v7}{?v99,absent}", "/{absent}"))
