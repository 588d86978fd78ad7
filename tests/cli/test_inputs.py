import json
import random
import select
import subprocess

from tool import ToolTest

ECHO = ("parse", "--get", "<{input}>")
SRI = {"sri": {"scheme": "a", "path": "}}b"}}
XML = "<uri><sri><scheme>a</scheme><path>}}b</path></sri></uri>"
URI = "a:%7D%7Db\n"


def places(report):
    return [line.split(": ")[0] for line in report.splitlines()]


class Lines(ToolTest):
    def test_files_as_people_save_them(self):
        for text in ("a\nb\n", "a\nb", "a\r\nb\r\n", "\ufeffa\nb", "\ufeff\r\n\r\na\n\n\nb\n\n",
                     "\ufeff \na\n\t \r\nb\n "):
            self.assertEqual("<a>\n<b>\n", self.output(*ECHO, stdin=text))

    def test_nothing_else_is_trimmed(self):
        run = self.urigram("check", stdin=" a\n\nb \n \nc\rd\ne\0\n")
        self.assertEqual(["stdin:1:1", "stdin:3:2", "stdin:5:2", "stdin:6:2"], places(run.out))
        self.assertIn("a CR alone does not end a line", run.out)
        self.assertEqual("4 checked, 4 invalid\n", run.err)

    def test_arguments_come_before_files(self):
        files = ("-f", self.file("one", "b\n"), "-f", "-")
        self.assertEqual("<a>\n<>\n<b>\n<c>\n", self.output(*ECHO, *files, "a", "", stdin="c"))

    def test_an_argument_is_never_taken_for_something_else(self):
        self.assertEqual("<check>\n<->\n<++>\n<-x>\n<-->\n",
                         self.output(*ECHO, "check", "-", "++", "--", "-x", "--"))
        self.assertEqual("%5Ba,b%5D\n", self.output("repair", "[a,b]"))
        self.assertEqual("[a,b]\n", self.output("parse", "--get", "[a,b]", "c"))

    def test_nul_separated_items(self):
        self.assertEqual("a%0A%0Db\n\nc\n", self.output("repair", "-0", stdin="a\n\rb\0\0c\0"))

    def test_lines_of_all_lengths_cross_the_buffers(self):
        pick = random.Random(1)
        sizes = [pick.choice((1, 2, 63, 64, pick.randrange(1, 300))) for _ in range(20000)]
        lines = ["a" * size for size in sizes + [300000, 1]]
        name = self.file("list", "\r\n".join(lines))
        self.assertTrue(lines == self.output("normalize", "-f", name).splitlines())

    def test_a_large_file_gives_what_a_pipe_does(self):
        pick = random.Random(2)
        kinds = ("", " ", "a", "b c", "http://a/\r", "a:" + "b" * 500)
        lines = pick.choices(kinds, (5, 5, 20, 1, 20, 20), k=40000)
        for text in ("\n".join(lines), "a\n" * 600000 + "b" * 3500000 + "\n\n\nc d"):
            run = self.urigram(*ECHO, "-f", self.file("stdin", "\ufeff" + text))
            self.assertTrue(run == self.urigram(*ECHO, stdin=text))
            valid = [f"<{line}>" for line in text.splitlines() if line and " " not in line]
            self.assertTrue(valid == run.out.splitlines())

    def test_a_line_over_the_limit_is_refused_and_the_rest_run(self):
        longest = b"a" * (64 << 20)
        name = self.file("list", b"\n".join([longest + b"\r", longest + b"a" * 99999, b"b c"]))
        run = self.urigram("check", "-f", name)
        self.assertEqual(["list:2:1", "list:3:2"], places(run.out))
        self.assertIn("64 MiB", run.out)
        self.assertEqual((1, "3 checked, 2 invalid\n"), (run.status, run.err))

    def test_other_encodings_are_named(self):
        self.assert_fails(1, "UTF-16", "normalize", stdin="a\nb\n".encode("utf-16"))
        self.assert_fails(1, "UTF-8", "normalize", stdin="/é/\n".encode("latin-1"))

    def test_an_unreadable_file_does_not_stop_the_others(self):
        run = self.urigram(*ECHO, "-f", "absent", "-f", ".", "-f", self.file("list", "a\nb c\n"))
        self.assertEqual((2, "<a>\n"), (run.status, run.out))
        self.assertIn("cannot open absent: No such file", run.err)
        self.assertIn("cannot read .: Is a directory", run.err)

    def test_a_file_is_not_fed_its_own_output(self):
        name = self.file("list", "a\n")
        with open(self.folder / name, "ab") as same:
            self.assertEqual(2, self.urigram("normalize", "-f", name, stdout=same).status)
        self.assertEqual("a\n", (self.folder / name).read_text())

    def test_results_and_messages_keep_their_order(self):
        run = self.urigram(*ECHO, "a", "b c", "d", stderr=subprocess.STDOUT)
        self.assertRegex(run.out, r"(?s)\A<a>\nargument:2:2: .*\n<d>\n\Z")


class Documents(ToolTest):
    def to_uri(self, text):
        return self.urigram("convert", "--to", "uri", stdin=text)

    def test_json_in_any_layout(self):
        for indent in (None, 0, 2, "\t"):
            text = json.dumps(SRI, indent=indent) + "\n"
            for saved in (text, "\ufeff \n" + text.replace("\n", "\r\n\r\n")):
                self.assertEqual((0, URI, ""), self.to_uri(saved))
            self.assertEqual((0, URI * 3, ""), self.to_uri(text * 3))

    def test_xml_in_any_layout(self):
        indented = '<?xml version="1.0"?>\n' + XML.replace("><", ">\n\n  <")
        for text in (XML + "\n", indented + "\n"):
            self.assertEqual((0, URI, ""), self.to_uri(f"\ufeff\n{text}<!-- the end -->\n"))
            self.assertEqual((0, URI * 3, ""), self.to_uri(text * 3))

    def test_each_result_comes_before_the_next_document(self):
        for document in (json.dumps(SRI), json.dumps(SRI, indent=1), XML):
            tool = self.start("convert", "--to", "uri", stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, bufsize=0)
            for _ in range(2):
                tool.stdin.write(document.encode() + b"\n")
                self.assertTrue(select.select([tool.stdout], [], [], 30)[0])
                self.assertEqual(URI.encode(), tool.stdout.readline())

    def test_only_remarks_may_stand_between_xml_documents(self):
        second = f'<?xml version="1.0"?>\n{XML}\n'
        self.assertEqual((0, URI * 2, ""), self.to_uri(f"{XML}\n<!-- a --> <?b?>\n{second}"))
        for junk in ("a b", "<!-- a --> b", "<!-- a", "<!-- a -- b -->", "<a/>",
                     '<?xml version="1.0"?>'):
            self.assertEqual((1, URI), self.to_uri(f"{XML}\n{junk}\n")[:2])
        self.assertEqual((0, f"{URI}a\n{URI}", ""), self.to_uri(f"{XML}\n \na\n{XML}"))
        self.assertEqual((1, ""), self.to_uri("<!-- a -->\n")[:2])

    def test_blank_lines_in_a_literal_are_data(self):
        text = "<sri><path><literal>a\n \n\nb</literal></path></sri>"
        self.assertEqual("a%0A%20%0A%0Ab\n", self.to_uri(text).out)

    def test_a_json_array_is_named(self):
        for indent in (None, 2):
            text = json.dumps([SRI, SRI], indent=indent)
            for command in (["parse"], ["convert", "--to", "uri"]):
                self.assert_fails(1, "stdin:2:1: this is a JSON array", *command, stdin="\n" + text)
                self.assert_fails(1, "argument:1:1: this is a JSON array", *command, text)
            self.assertEqual("1 checked, 1 invalid\n", self.urigram("check", stdin=text).err)

    def test_a_cut_document_does_not_swallow_the_next(self):
        for whole in (json.dumps(SRI), XML):
            for cut in (whole[:-1], whole[:-4]):
                run = self.to_uri(f"{cut}\n{whole}\n")
                self.assertEqual((1, URI), (run.status, run.out))

    def test_an_indented_document_ends_at_its_own_end_tag(self):
        whole = XML.replace("><", ">\n  <") + "\n"
        for bad in (whole.replace("</uri>", ""), whole.replace("</uri>", "</uri> a"),
                    whole.replace("</sri>", "")):
            run = self.to_uri(whole + bad + whole)
            self.assertEqual((1, URI * 2), (run.status, run.out))
            self.assertEqual(1, run.err.count("stdin:"), run.err)

    def test_stray_markup_does_not_swallow_the_next_documents(self):
        for stray in ("<?", "<!--", "<![CDATA["):
            for start in ("", '<?xml version="1.0"?>'):
                bad = f"<uri><sri><path>a{stray}b</path></sri></uri>"
                run = self.to_uri("".join(f"{start}{line}\n" for line in (XML, bad, XML, XML)))
                self.assertEqual((1, URI * 3), (run.status, run.out))

    def test_odd_but_well_formed_prologs_are_read(self):
        for prolog in (f"<!-->\n{XML}\n-->", "<!DOCTYPE uri SYSTEM 'a<?b'>"):
            self.assertEqual((0, URI * 2, ""), self.to_uri(f"{prolog}\n{XML}\n{XML}\n"))

    def test_a_document_over_the_limit_is_refused_and_the_rest_run(self):
        half = "a" * (32 << 20)
        for whole, large in ((json.dumps(SRI), '{"sri":{"path":[\n"%s",\n"%s"]}}'),
                             (XML, "<uri><sri><path>%s%s</path></sri></uri>")):
            run = self.to_uri(f"{whole}\n{large % (half, half)}\n{whole}\n")
            self.assertEqual((1, URI * 2), (run.status, run.out))
            self.assertRegex(run.err, "^stdin:2:1: .*64 MiB\n$")

    def test_a_brace_in_a_string_does_not_end_a_document(self):
        self.assertEqual((0, "%22%7D%7D\n", ""), self.to_uri('{"sri":{\n"path":"\\"}}"\n}}'))
        self.assertEqual((0, "%7D\n" * 2, ""), self.to_uri('{"sri":{"path":"}"}\n}\n' * 2))

    def test_a_root_in_other_markup_does_not_start_a_document(self):
        for start, end in (("<!--", "-->"), ("<?note", "?>")):
            text = f"{XML} {start}\n{XML}\n{XML}\n{end}\n<!DOCTYPE uri>\n{XML}\n"
            self.assertEqual((0, URI * 2, ""), self.to_uri(text))
        text = "<uri><sri><path><![CDATA[</uri>\n<uri>]]></path></sri></uri>"
        self.assertEqual((0, "%3C/uri%3E%0A%3Curi%3E\n", ""), self.to_uri(text))

    def test_a_bad_link_does_not_make_a_list_a_document(self):
        for first in ("[", "[::1]", "{base}/a", "<http://a>", "{a"):
            self.assertEqual("3 checked, 1 invalid\n",
                             self.urigram("check", stdin=f"{first}\na\nb\n").err)

    def test_an_error_is_placed_in_the_file(self):
        run = self.to_uri('{"sri": {}}\n\n{\n\n  "sri": {\n    "path": "é", "prot": 1\n}}\n')
        self.assertRegex(run.err, r'^stdin:6:18: .*\n  │     "path": "é", "prot": 1\n  │ {18}\^')

    def test_a_cr_in_a_document_does_not_move_the_caret(self):
        run = self.to_uri('{\n"sri":{\r"path":1}}\n')
        self.assertRegex(run.err, r"^stdin:2:16: .*number\n.*\n  │ {19}\^")

    def test_documents_with_only_a_cr_between_them_name_the_cause(self):
        for document in (json.dumps(SRI), XML):
            self.assertIn("a CR alone does not end a line", self.to_uri(f"{document}\r" * 2).err)

    def test_a_rule_means_no_sri(self):
        self.assertEqual(0, self.urigram("check", json.dumps(SRI), XML).status)
        self.assertEqual(1, self.urigram("check", "--rule", "uri", json.dumps(SRI)).status)
