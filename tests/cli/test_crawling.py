"""The options that a crawler's scripts use."""

import json

from tool import ToolTest


class Links(ToolTest):
    def test_what_a_client_connects_to(self):
        self.assertEqual(
            "https://xn--bcher-kva.example /?q 443\nws://[::1]:81 /%C3%A9 81\nnull  \n",
            self.output("parse", "--get", "{origin} {target} {port:effective}",
                        "HTTPS://u@Bücher.example?q#f", "ws://[0::1]:081/é", "mailto:a@b"))

    def test_one_key_for_one_resource(self):
        spellings = ["http://bücher.example/é", "http://XN--bcher-kva.example:80/%c3%a9"]
        for form, key in [("uri", "http://xn--bcher-kva.example/%C3%A9"), ("iri", spellings[0])]:
            keys = self.output("normalize", "--level", "scheme", "--to", form, *spellings)
            self.assertEqual(f"{key}\n" * 2, keys)

    def test_a_link_is_completed_and_tidied(self):
        self.assertEqual("https://h:8080/?a&z=1&z=0\nmailto:a@b\n", self.output(
            "edit", "--unset-glob", "query.utm_*", "--sort-query", "--default-scheme", "https",
            "h:8080/?z=1&utm_a&a&z=0", "mailto:a@b?utm_b"))
        self.assert_fails(1, "argument:1:4:", "edit", "--default-scheme", "https", "h/a b")
        self.assert_fails(2, "a scheme", "edit", "--default-scheme", "https://", "h")
        self.assert_fails(2, "query.", "edit", "--unset-glob", "utm_*", "h")

    def test_an_edited_uri_is_a_uri(self):
        for rule, host in [([], "xn--9ca"), (["--rule=URI"], "xn--9ca"), (["--rule=IRI"], "é")]:
            self.assertEqual(f"http://{host}/\n",
                             self.output("edit", *rule, "--set", "host=é", "http://a/"))

    def test_a_relative_base_is_only_taken_on_request(self):
        self.assertEqual("../x\n", self.output("resolve", "--relative-base", "a/b", "../../x"))
        self.assert_fails(1, "no scheme", "resolve", "a/b", "x")


class Lines(ToolTest):
    text = "\ufeff\r\nhttp://a/\r\n \t\nhttp://a b\n\nhttp://c/\n\n"

    def test_aligned_results(self):
        for command in (["parse", "--get", "{input}"], ["normalize"], ["edit"], ["repair"],
                        ["resolve", "x:"], ["relativize", "x:"], ["convert", "--to", "uri"]):
            run = self.urigram(*command, "--aligned", stdin=self.text)
            self.assertEqual((1, "\nhttp://a/\n\n\n\nhttp://c/\n\n"), run[:2], command)

    def test_aligned_reports(self):
        for command, filled in [(["check", "--caret"], [4]), (["parse", "--json"], [2, 4, 6])]:
            lines = self.urigram(*command, "--aligned", stdin=self.text).out.splitlines()
            self.assertEqual([number in filled for number in range(1, 8)], list(map(bool, lines)))

    def test_aligned_results_that_end_in_nul(self):
        run = self.urigram("parse", "--aligned", "--print0", "--get", "{path}", "%", "a")
        self.assertEqual("\0a\0", run.out)

    def test_results_of_several_lines_cannot_be_aligned(self):
        self.assert_fails(2, "--aligned", "parse", "--aligned", "a")
        self.assert_fails(2, "--aligned", "convert", "--aligned", "--indent", "--to", "sri-json")

    def test_json_has_the_line(self):
        grammar = self.file("g.abnf", 'link = "http://" ALPHA "/"\n')
        for rule in ([], ["--grammar", grammar]):
            lines = self.urigram("parse", "--json", *rule, stdin=self.text).out.splitlines()
            self.assertEqual([2, 4, 6], [json.loads(line)["line"] for line in lines])
