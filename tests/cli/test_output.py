import os
import re
import select
import subprocess

from tool import ToolTest, open_terminal, read_to_end

COLOUR = re.compile("\x1b\\[[0-9;]*m")


class Terminals(ToolTest):
    def test_colour_is_only_for_a_terminal_that_wants_it(self):
        arguments = ("parse", "http://a/b")
        coloured = self.on_terminal(*arguments)
        plain = self.output(*arguments)
        self.assertNotEqual(plain, coloured)
        self.assertEqual(plain, COLOUR.sub("", coloured))
        self.assertEqual(plain, self.on_terminal(*arguments, NO_COLOR="1"))
        self.assertEqual(plain, self.on_terminal(*arguments, TERM="dumb"))

    def test_no_input_can_drive_a_terminal(self):
        raw = "\x1b]0;x\x07\x9b\u202e\u2066"
        escaped = "file:///%1B%07%C2%9B%E2%80%AE\u2066"
        for arguments in (["parse", raw, escaped], ["parse", "--json", raw, escaped],
                          ["parse", "--allow-bidi", "\u202e"], ["check", raw], [raw],
                          ["parse", "--get", "{path} {path:decoded}", escaped],
                          ["convert", "--to", "path", escaped], ["convert", "--to", raw],
                          ["convert", "--to", "uri", '{"%s":1}' % raw[-2:]], ["repair", escaped],
                          ["resolve", escaped, ""], ["edit", "--set", raw], ["check", "-f", raw],
                          ["check", "-f", self.file(raw + "2", "a b")], ["check", "--" + raw]):
            with self.subTest(arguments):
                shown = self.on_terminal(*arguments, NO_COLOR="1")
                self.assertRegex(shown, r"\\[xu]")
                self.assertNotRegex(shown, "[\x1b\x07\x9b\u202e\u2066]")

    def test_a_file_gets_results_as_they_are(self):
        self.assertEqual("\x1b\udcff\n", self.output("parse", "--get", "{path:decoded}", "%1B%FF"))

    def test_nothing_wraps_on_a_narrow_terminal(self):
        for text in ("a" * 300 + " " + "b" * 300, "例" * 300 + " ", " " + "a" * 300):
            _, excerpt, *carets = self.on_terminal(
                "parse", text, columns=50, NO_COLOR="1").splitlines()
            wide = excerpt.replace("例", "xx")
            self.assertLess(max(map(len, [wide, *carets])), 50)
            self.assertEqual(" ", wide[carets[0].index("^")])
            self.assertIn("…", excerpt)

    def test_progress_shows_on_a_terminal_and_is_erased(self):
        ours, theirs = open_terminal()
        check = self.start("check", stdin=subprocess.PIPE, stderr=theirs, bufsize=0,
                           env={**os.environ, "TERM": "xterm", "NO_COLOR": "1"})
        os.close(theirs)
        for _ in range(600):
            check.stdin.write(b"a\n")
            if select.select([ours], [], [], 0.05)[0]:
                break
        check.stdin.close()
        self.assertRegex(read_to_end(ours), "lines, 0 invalid.*\r\x1b\\[K[0-9]+ checked, 0 inv")


class Carets(ToolTest):
    def caret(self, text):
        message, excerpt, caret = self.urigram("parse", text).err.splitlines()[:3]
        return message.split(": ")[0], excerpt[4:], re.match(r" *\^~*", caret[4:])[0]

    def test_columns_count_characters_and_carets_count_cells(self):
        self.assertEqual(("argument:1:6", "/例ええe[", " " * 8 + "^"), self.caret("/例ええe["))
        self.assertEqual(("argument:1:3", "e\u0301 ", " ^"), self.caret("e\u0301 "))
        self.assertEqual(("argument:1:3", "a%", "  ^"), self.caret("a%"))

    def test_only_advice_moves_to_the_caret(self):
        self.assertTrue(self.urigram("parse", "a b").err.endswith(" ^ write %20\n"))
        report = self.urigram("parse", '{"(RFC ); a":1}').err
        self.assertRegex(report, r'"\(RFC \); a" is .*\n.*\n.*\^\n')

    def test_a_caret_spans_what_stands_for_a_character(self):
        self.assertEqual(("argument:1:2", r"é\u{202E}a", " ^~~~~~~~"), self.caret("é\u202ea"))
        self.assertEqual(("argument:1:2", r"a\xFF", " ^~~~"), self.caret(b"a\xff"))


class FailedWrites(ToolTest):
    def test_a_full_disk(self):
        for arguments in (["normalize", "a"], ["check", "a b"], ["adapter"], ["--help"]):
            with open("/dev/full", "wb") as full:
                run = self.urigram(*arguments, stdout=full)
            self.assertEqual((2, "urigram: cannot write to standard output: No space left on "
                              "device\n"), (run.status, run.err))

    def test_a_closed_pipe_ends_the_run_quietly(self):
        reader, writer = os.pipe()
        os.close(reader)
        process = self.start("normalize", stdin=subprocess.PIPE, stdout=writer,
                             stderr=subprocess.PIPE, bufsize=0)
        os.close(writer)
        process.stdin.write(b"a\n")
        self.assertEqual((2, b""), (process.wait(timeout=30), process.stderr.read()))

    def test_a_non_blocking_pipe_loses_nothing(self):
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        text = "abc\n" * 200000
        self.start("normalize", "-f", self.folder / self.file("list", text), stdout=writer)
        os.close(writer)
        with open(reader) as results:
            self.assertTrue(text == results.read())
