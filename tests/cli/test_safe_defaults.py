import gzip
import json

from tool import ToolTest

XML = "<uri><sri><path>café</path></sri></uri>"
COMMANDS = (["parse"], ["parse", "--json"], ["check", "--caret"], ["normalize"], ["edit"],
            ["convert", "--to", "iri"], ["resolve", "a:b"], ["relativize", "a:b"], ["equal", "a"])


class Secrets(ToolTest):
    def assert_hidden(self, *arguments, stdin=b""):
        run = self.urigram(*arguments, stdin=stdin)
        self.assertNotEqual(0, run.status, arguments)
        self.assertNotRegex(run.out + run.err, "QZ|ZQ|%7C|\"\\|\"", arguments)
        return run

    def test_no_command_shows_a_password_or_a_token(self):
        for text in ("https://ann:QZZQ@h/a b", "https://ann:QZ|ZQ@h/", "https://QZZQ@h/a b",
                     "https://ann:QZ/ZQ@h/", "https://ann:QZ@ZQ@h/", "https://ann:QZ#?ZQ@h",
                     "jdbc:x://ann:QZZQ@h/a b", " //ann:QZZQ@h", "https:\\\\ann:QZZQ@h",
                     "ann:QZZQ@h/a b", "ann:QZ|ZQ@h", "sip:ann:QZ ZQ@h", "ann@a.example:QZZQ@h",
                     "ann: QZZQ@h", "ann:QZ/|ZQ@h", "ann:/QZ?ZQ@h/a b", "sip:ann:QZ#ZQ@h x",
                     "data: ann:QZZQ@h", "url: ann:QZZQ@h"):
            for command in COMMANDS:
                self.assert_hidden(*command, text)

    def test_nor_do_other_arguments(self):
        text = "https://ann:QZ|ZQ@h/"
        for arguments in (["resolve", text, "a"], [text], ["check", "-f", text], ["repair", text],
                          ["equal", "a", "b", text], ["normalize", "--level", text],
                          ["edit", "--set-escaped", "password=QZ|ZQ", "//h"],
                          ["edit", "--set-escaped", "authority=ann:QZ|ZQ@h", "//h"],
                          ["check", "-f", "ann:QZ/ZQ@h"], ["normalize", "--level", "ann: QZZQ@h"],
                          ["edit", "--set", "pasword=QZZQ", "//h"]):
            self.assert_hidden(*arguments)

    def test_nor_does_a_document(self):
        for info in ("ann:QZZQ", ["ann:", {"literal": "QZZQ"}], "ann:QZe\u0301ZQ",
                     [{"octets": "QZZQ"}]):
            sri = {"sri": {"authority": {"user-info": info, "host": {"domain": "a b"}}}}
            for indent in (None, 2):
                self.assert_hidden("parse", "--json", stdin=json.dumps(sri, indent=indent))
        self.assert_hidden("parse", "<sri><authority><user-info>a:QZ&ZQ</user-info></authority>")

    def test_nor_does_a_document_that_is_read_by_the_line(self):
        text = json.dumps({"sri": {"authority": {"user-info": "ann:QZZQ"}}}, indent=2)
        for arguments, start in ((["--aligned"], ""), ([], "// a comment\n")):
            run = self.assert_hidden("parse", "--json", *arguments, stdin=start + text)
            self.assertIn('"user-info": "ann:****', run.err)

    def test_nor_do_the_later_lines_of_a_user_info(self):
        authority = {"user-info": ["ann:", "QZ]", {"literal": "ZQ"}], "host": {"domain": "shown"}}
        for text in (json.dumps({"sri": {"authority": authority}}, indent=2),
                     "<user-info>\n  ann:QZZQ\n</user-info>\n<domain>shown</domain>"):
            run = self.assert_hidden("parse", "--json", stdin="// a comment\n" + text)
            self.assertIn("shown", run.err)

    def test_a_stray_user_info_hides_no_later_error(self):
        for line in ("http://h/<user-info>", '{"sri":{"authority":{"user-info":["a"',
                     ' "user-info": ["a"], "host": null'):
            run = self.urigram("check", stdin=line + "\nhttp://h/a b\n")
            self.assertIn("found a space in the path", (run.out + run.err).split(":2:")[1])

    def test_the_search_for_secrets_is_linear(self):
        for text in ("<user-info" * 3000000 + "/>", "@ " + "a:" * 3000000, "@ " + "a: " * 3000000):
            self.assertEqual("1 checked, 1 invalid\n", self.urigram("check", stdin=text).err)

    def test_the_caret_stays_under_the_fault(self):
        self.assertRegex(self.urigram("parse", "//a:例é@h/a b").err,
                         r"^argument:1:11: .*\n  │ //a:\*\*\*@h/a b\n  │ {12}\^")

    def test_other_at_signs_are_shown(self):
        for text in ("http://h:80/@ann?to=a@b c", "mailto:ann@a b", "sip:ann@a b", "/a//b@c d",
                     "h:80/@ann b", "file:/a@b c", "blob:http://h/a@b c"):
            self.assertIn(text, self.urigram("parse", text).err)

    def test_the_place_in_a_message_is_no_password(self):
        grammar = self.file("a.abnf", "a = <x@y>\n")
        self.assert_fails(2, "a.abnf:1:5: <x@y>", "compile", "--grammar", grammar, "--rule", "a")

    def test_masking_repeats_no_part_of_a_refused_input(self):
        self.assert_hidden("edit", "--mask-password", "QZ|ZQ")


class ForgedAndLostLines(ToolTest):
    def test_decoded_text_forges_no_row_or_column(self):
        for escape in ("%0A", "%0D", "%09", "%00", "%0B", "%C2%85", "%E2%80%A8"):
            self.assert_fails(1, "would split", "parse", "--get", "{path:decoded}", "a" + escape)
            self.assert_fails(1, "", "convert", "--to", "path", "file:///a" + escape)
        get = ("parse", "--print0", "--get")
        self.assertEqual("\r\t\0", self.output(*get, "{path:form}", "%0D%09"))
        self.assert_fails(1, "column", *get, "{path:form}\\t", "%09")

    def test_a_line_with_a_control_is_no_text(self):
        for command in (["repair"], ["convert", "--from", "path", "--to", "uri"]):
            self.assert_fails(1, "stdin:1:3: ", *command, stdin="/a\r/b\r")
            self.assert_fails(1, "-0", *command, stdin="/a\0/b\0")
            self.assert_fails(1, "not text", *command, stdin=gzip.compress(b"/a\n", mtime=0))
            run = self.urigram(*command, stdin="/a\r\n/b\x1b\n/c\td\n")
            self.assertEqual((1, 2), (run.status, run.out.count("\n")))

    def test_a_forgotten_f_does_not_pass(self):
        self.assert_fails(2, "-f", "check", "a", self.file("links.txt", "a b\n"))
        for arguments in (["--", "links.txt"], [self.file("a:b", "")], ["/", ".."]):
            self.assertEqual(0, self.urigram("check", *arguments).status)

    def test_an_odd_first_line_costs_no_other(self):
        for first in ("<!-- x -->", "<!--", "<?x", "<!DOCTYPE html>", "<uri>", "{", '{"a":', '{"',
                      "[", '[{"a":1}]', '<?xml version="1.0"?>'):
            run = self.urigram("convert", "--to", "uri", stdin=f"{first}\n1\ntrue\nhttp://a/\n")
            self.assertEqual((1, "1\ntrue\nhttp://a/\n"), run[:2], first)

    def test_a_broken_document_is_one_error_and_gives_no_result(self):
        for form, old, new in (("sri-json", '"http",', '"http"'), ("sri-xml", "</scheme>", "")):
            whole = self.output("convert", "--to", form, "--indent", "http://a/?u=http://b/")
            run = self.urigram("check", stdin=whole.replace(old, new, 1) + whole)
            self.assertEqual("2 checked, 1 invalid\n", run.err)

    def test_unclosed_markup_on_every_line_is_read_once(self):
        for line in ("<?a\nb\n", '{"a":\n'):
            self.assertIn("200000 invalid", self.urigram("check", stdin=line * 200000).err)

    def test_xml_is_read_in_its_declared_encoding(self):
        for declared, encoding, mark in (("ISO-8859-1", "latin-1", ""),
                                         ("ISO-8859-1", "utf-8", "\ufeff"),
                                         ("UTF-16", "utf-16-le", "\ufeff"),
                                         ("UTF-16", "utf-16-be", "\ufeff")):
            text = f'{mark}<?xml version="1.0" encoding="{declared}"?>\r\n{XML}\r\n'
            self.assertEqual("caf%C3%A9\n",
                             self.output("convert", "--to", "uri", stdin=text.encode(encoding)))

    def test_brackets_in_an_option_value_stay(self):
        self.assertEqual("[[aa]]\n", self.output("parse", "--get", "[[aa]]", "c"))
        self.assertEqual("[[aa]]\n", self.output("parse", "--get=[[aa]]", "c"))
