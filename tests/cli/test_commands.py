import json
import select
import subprocess

from tool import ToolTest

GEMINI = """scheme-name  = "gemini"
scheme-part  = "//" network-host [ ":" port ] path-abempty
default-port = "1965"
"""


class Parse(ToolTest):
    def test_diagram_with_wide_and_empty_components(self):
        self.assertEqual("          //例え:/%41?\n"
                         "            ╰┬─╯ ╰┬─╯\n"
                         "host ······ 例え  │     registered name\n"
                         "port              │     empty\n"
                         "path ··········· /%41   decoded: /A\n"
                         "query                   empty\n"
                         "meets     IRI-reference, irelative-ref (RFC 3987)\n",
                         self.output("parse", "//例え:/%41?"))

    def test_a_long_input_is_a_table(self):
        path = "/" + "b" * 100
        self.assertEqual(["scheme    a", "host      [::1]  IPv6 address", f"path      {path}%20",
                          f"decoded   {path} "],
                         self.output("parse", f"a://[::1]{path}%20").splitlines()[1:5])

    def test_json_has_a_line_for_each_input(self):
        run = self.urigram("parse", "--json", "a://1.2.3.4/%22/%E9/é?a+b=%26&c&%FF=", "a b")
        good, bad = map(json.loads, run.out.splitlines())
        self.assertEqual({
            "ok": True, "line": 1,
            "input": "a://1.2.3.4/%22/%E9/é?a+b=%26&c&%FF=", "rule": "IRI-reference",
            "scheme": "a", "userinfo": None, "host": "1.2.3.4", "port": None,
            "path": "/%22/%E9/é", "query": "a+b=%26&c&%FF=", "fragment": None,
            "host_kind": "ipv4", "segments": ['"', {"segment_hex": "E9"}, "é"],
            "parameters": [{"key": "a+b", "value": "&"}, {"key": "c", "value": None},
                           {"key_hex": "FF", "value": ""}]}, good)
        self.assertEqual((False, "a b", 1), (bad["ok"], bad["input"], bad["offset"]))
        self.assertEqual(1, run.status)

    def test_json_escapes_what_cannot_be_seen(self):
        line = self.output("parse", "--json", "/é\u2028?\u00a0=%0A")
        self.assertIn(r'"path":"/é\u2028"', line)
        self.assertIn(r'"segments":["é\u2028"],"parameters":[{"key":"\u00A0","value":"\n"}]', line)

    def test_json_longer_than_any_buffer(self):
        text = "/a" * 50000 + "?" + "&" * 50000
        first, second = map(json.loads, self.output("parse", "--json", stdin=text + "\nb").split())
        self.assertTrue(["a"] * 50000 == first["segments"])
        self.assertTrue([{"key": "", "value": None}] * 50001 == first["parameters"])
        self.assertEqual(["b"], second["segments"])

    def test_each_kind_of_host_is_named(self):
        self.assertIn("IPv4 address", self.output("parse", "//1.2.3.4"))
        self.assertIn("IPvFuture address", self.output("parse", "//[v1.a]"))
        self.assertEqual("ipv4\n\n", self.output("parse", "--get", "{host_kind}", "//1.2.3.4", "a"))

    def test_get(self):
        fields = r"{user}|{port}|{{{host_kind}}}\t{query.k}|{query.k:decoded}|{query.k:form}"
        self.assertEqual("u||{ipv6}\ta+%2B|a++|a +\n",
                         self.output("parse", "--get", fields, "//u:p@[::1]?j&%6B=a+%2B&k=2"))
        self.assert_fails(2, "no field {hots}", "parse", "--get", "{hots}", "a")
        self.assert_fails(2, "not closed", "parse", "--get", "{host", "a")

    def test_decoded_text_cannot_forge_a_result(self):
        for arguments in (("parse", "--get", "{path:decoded}"), ("convert", "--to", "path")):
            self.assert_fails(1, "--print0", *arguments, "file:///a%0Ab")
            self.assertEqual("/a\nb\0", self.output(*arguments, "--print0", "file:///a%0Ab"))
            self.assert_fails(1, "NUL", *arguments, "--print0", "file:///a%00b")


class Check(ToolTest):
    def status(self, *arguments):
        return self.urigram("check", *arguments).status

    def test_only_the_invalid_are_listed(self):
        run = self.urigram("check", "-f", self.file("links", "a\n\né b\nc\n"))
        self.assertRegex(run.out, r"\Alinks:3:2: found a space.*%20\n\Z")
        self.assertEqual((1, "3 checked, 1 invalid\n"), (run.status, run.err))
        self.assertEqual((0, "", "0 checked, 0 invalid\n"), self.urigram("check"))

    def test_rules(self):
        self.assertEqual(0, self.status("--rule", "ABSOLUTE-iri", "a:é"))
        self.assertEqual(1, self.status("--rule", "uri", "a:é"))
        self.assertEqual(1, self.status("a:\u200e"))
        self.assertEqual(0, self.status("--allow-bidi", "a:\u200e"))
        self.assert_fails(2, "is not a rule of RFC 3986", "parse", "--rule", "url", "a")

    def test_any_rule_of_the_rfcs(self):
        run = self.urigram("check", "--rule", "ipv6address", "::1", "::1::")
        self.assertRegex(run.out, r"\Aargument:2:5: .*\n\Z")
        self.assert_fails(2, "url", "check", "--rule", "url", "a")
        self.assert_fails(2, "whole URI", "check", "--rule", "host", "--scheme", "a")

    def test_any_grammar(self):
        grammar = ("--grammar", self.file("g.abnf", '\ufeff   list = "{" *list "}"\r\n'
                                                    '   URI = "x"\r\n'))
        run = self.urigram("check", *grammar, stdin="{\n{{}{}}\n}\n")
        self.assertRegex(run.out, r"\Astdin:1:2: .*\nstdin:3:1: .*\n\Z")
        self.assertEqual([0, 1], [self.status(*grammar, "--rule", "uri", it) for it in ("x", "a:")])
        self.assert_fails(2, "bad:1:", "check", "--grammar", self.file("bad", "a = ("), "a")

    def test_schemes(self):
        self.assertEqual(0, self.status("--scheme", "tel:+1-555", "http://bücher.example/"))
        for text in ("tel:+1-555-é", "http:a", "gemini://a", "a", '{"sri":{"scheme":"tel"}}'):
            self.assertEqual((0, 1), (self.status(text), self.status("--scheme", text)))

    def test_a_profile_serves_each_command(self):
        profile = ("--profile", self.file("gemini.abnf", GEMINI))
        self.assertEqual(0, self.status(*profile, "gemini://a/b"))
        self.assertEqual(1, self.status(*profile, "gemini://u@a/b"))
        self.assertEqual("gemini://a/\n",
                         self.output("normalize", "--level=scheme", *profile, "gemini://a:1965/"))
        self.assertEqual("gemini://xn--9ca/\n",
                         self.output("convert", "--to=uri", *profile, "gemini://é/"))

    def test_a_mistake_in_a_profile_is_placed(self):
        name = self.file("bad.abnf", GEMINI + "more = ( %\n")
        self.assert_fails(2, "bad.abnf:4:10: ", "check", "--profile", name, "a")


class Operations(ToolTest):
    def test_a_bad_base_is_reported_once(self):
        for command in ("resolve", "relativize"):
            for base in ("a b", "no/scheme"):
                run = self.urigram(command, base, "a:b", "a:c")
                self.assertEqual((1, "", 1), (run.status, run.out, run.err.count("base:1:")))

    def test_a_bad_input_does_not_stop_the_rest(self):
        run = self.urigram("relativize", "a:/b/c", stdin="a:/b/d\nrelative\na b\na:/e\n")
        self.assertEqual((1, "d\n/e\n"), (run.status, run.out))
        self.assertRegex(run.err, "(?s)stdin:2:1: .*stdin:3:2: ")

    def test_normalize_by_rule(self):
        self.assertEqual("a:%C3%A9\n", self.output("normalize", "A:%c3%a9"))
        self.assertEqual("a:é\n", self.output("normalize", "--rule", "IRI", "A:%c3%a9"))

    def test_equal(self):
        self.assertEqual((1, "different\n", ""), self.urigram("equal", "http://a:80", "http://a"))
        self.assertEqual("equal\n", self.output("equal", "a:é", "A:%c3%a9"))
        self.assert_fails(1, "argument:2:2: ", "equal", "a", "a b")

    def test_edits_apply_in_order(self):
        self.assertEqual("a:?b=%26&b=\n", self.output(
            "edit", "--unset", "query", "--set", "query.b=&", "--append", "query.b=", "a:?c"))
        self.assertEqual("a:\n", self.output("edit", "--set", "query=b", "--unset", "query", "a:"))
        self.assertEqual("//u:***@[::1]/%2541/%2F#%41\n", self.output(
            "edit", "--set", "host=[::1]", "--set", "path=%41", "--append", "path=/",
            "--set-escaped", "fragment=%41", "--mask-password", "//u:p@h"))

    def test_bad_edits(self):
        self.assert_fails(1, "value:1:2: ", "edit", "--set", "port=8x", "//a")
        self.assert_fails(2, "NAME=VALUE", "edit", "--set", "host", "//a")
        self.assert_fails(2, "one of scheme", "edit", "--unset", "hots", "//a")
        self.assert_fails(2, "path or query.KEY", "edit", "--append", "host=a", "//a")

    def test_repair_never_guesses_a_host(self):
        self.assert_fails(1, "argument:1:9: ", "repair", "http://a b/")
        self.assertEqual("a:%C3%A9\n", self.output("repair", "--rule", "URI", "a:é"))

    def test_the_style_of_a_path(self):
        for style, path in (("posix", "/C:/a\n"), ("Windows", "C:\\a\n")):
            self.assertEqual(path, self.output("convert", "--to", "path", "--path-style", style,
                                               "file:///C:/a"))

    def test_each_form_converts_back(self):
        text = "file:///a%20b/%C3%A9\nfile:///c\n"
        for form in ("iri", "half-way", "sri-json", "sri-xml", "path"):
            for layout in ((), ("--indent",)):
                written = self.output("convert", "--to", form, *layout, stdin=text)
                self.assertEqual(
                    text, self.output("convert", "--from", form, "--to", "uri", stdin=written))


class Adapter(ToolTest):
    def test_each_answer_comes_before_the_next_request(self):
        adapter = self.start("adapter", stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)

        def reply(to):
            adapter.stdin.write(to)
            self.assertTrue(select.select([adapter.stdout], [], [], 30)[0])
            return json.loads(adapter.stdout.readline())

        self.assertEqual("urigram", reply(b"")["name"])
        self.assertEqual("a", reply(b'{"op":"decode","input":"%61"}\n{"op":"dec')["output"])
        self.assertEqual("b", reply(b'ode","input":"%62"}\r\n')["output"])
        self.assertRegex(reply(b"rubbish\n")["error"], "^bad request: not JSON")
        adapter.stdin.close()
        self.assertEqual(0, adapter.wait(timeout=30))
