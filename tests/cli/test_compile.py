import os
import shutil
import subprocess
import unittest
from unittest import mock

from tool import ToolTest

WARNINGS = ["-Wall", "-Wextra", "-pedantic", "-Wshadow", "-Werror"]
NESTED = 'list = "(" [ item *( "," item ) ] ")"\nitem = 1*DIGIT / list\n'

PROGRAM = """#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
  for (int i = 1; i < argc; ++i) {
    g_fields fields;
    size_t offset;
    if (g_parse(argv[i], strlen(argv[i]), &fields, &offset)) printf("ok %s\\n", @);
    else printf("%d\\n", (int)offset);
  }
  return 0;
}
"""


@unittest.skipUnless(shutil.which("re2c") and shutil.which("cc"), "needs re2c and a C compiler")
class CompileTest(ToolTest):
    def compile(self, abnf, *options):
        return self.urigram("compile", "--grammar", self.file("g.abnf", abnf), "--name", "g",
                            *options)

    def run_program(self, *command):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual((0, ""), (done.returncode, done.stderr))
        return done.stdout

    def verdicts(self, run, *texts, shown='""'):
        self.assertEqual(0, run.status, run.err)
        self.file("main.c", run.out + PROGRAM.replace("@", shown))
        self.run_program("cc", "-std=c99", *WARNINGS, "main.c", "-o", "main")
        return [line.strip() for line in self.run_program("./main", *texts).splitlines()]

    def test_two_headers_are_c_and_cpp_whatever_their_rules_are_called(self):
        names = ["int", "int-", "class", "errno", "linux", "g-span", "Text", "size", "a--b"]
        abnf = f"all = {' '.join(names)}\n" + "".join(f'{name} = *"{name}"\n' for name in names)
        first = self.compile(abnf, *(f"--capture={name}" for name in names + ["INT"])).out
        self.file("g.h", first)
        self.file("ref.h", self.output("compile", "--capture", "segment", "--name", "ref"))
        self.file("use.c", '#include <errno.h>\n#include "g.h"\n#include "ref.h"\n#include "g.h"\n'
                  "size_t sum(g_fields f, ref_fields r) {\n"
                  "  return f.int_.size + f.int__.size + f.class_.size + f.errno_.size +\n"
                  "         f.linux_.size + f.g_span_.size + f.text.size + r.segment.size;\n}\n")
        for compiler in filter(shutil.which, ["cc", "clang"]):
            for language in (["-std=c99"], ["-std=gnu11"], ["-xc++", "-std=c++11"]):
                self.run_program(compiler, *language, *WARNINGS, "-fsyntax-only", "use.c")

    def test_a_grammar_stays_text(self):
        abnf = '; RFC 1 section 2 */ #error ??/\na = "*/" b "$name" ; */ #error\nb = "/*!re2c\\"\n'
        run = self.compile(abnf, "--capture", "b")
        self.assertEqual(["ok /*!re2c\\$name", "2"],
                         self.verdicts(run, "*//*!re2c\\$name", "*/x", shown="fields.b.data"))
        self.assertEqual(1, self.compile(abnf, "--emit", "re2c").out.count("*/"))

    def test_recursion_at_either_end_is_a_loop(self):
        for abnf in ['e = e "+" n / n', 'e = n "+" e / n', 'e = n [ "+" e ]', 'e = e "+" e / n',
                     'e = n *( "+" e )', 'e = n / f\nf = n "+" e', 'e = f n\nf = [ e "+" ]']:
            with self.subTest(abnf):
                run = self.compile(abnf + "\nn = 1*DIGIT\n", "--capture", "n")
                self.assertEqual(["ok 7", "ok 56", "2", "0"],
                                 self.verdicts(run, "7", "1+" * 500 + "56", "1++", "+",
                                               shown="fields.n.data"))

    def test_other_recursion_needs_a_depth(self):
        run = self.compile(NESTED)
        self.assertEqual((2, ""), (run.status, run.out))
        self.assertRegex(run.err, r"g.abnf:1:1: .*list -> item -> list.*--max-depth")
        self.assertEqual(["ok", "ok", "3"], self.verdicts(self.compile(NESTED, "--max-depth", "2"),
                                                          "(1,(2))", "((()))", "(((())))"))

    def test_an_ambiguous_capture_is_shown_by_a_text(self):
        abnf = 'a = b c d\nb = *"x"\nc = ["x"]\nd = "y"\n'
        run = self.compile(abnf, "--capture", "b", "--capture", "d")
        self.assertRegex(run.err, r'^urigram: g.abnf:2:1: warning: .* b is ambiguous.*"xy".*\n$')
        self.assertEqual(0, run.status)

    def test_a_rule_that_matches_nothing_is_named(self):
        run = self.compile('a = "x" b / "y"\nb = "(" b ")"\nunused = "z"\n', "--capture", "unused")
        self.assertIn("g.abnf:2:1: warning: b matches nothing", run.err)
        self.assertIn("unused is never captured", run.err)
        self.assertEqual(["0", "ok"], self.verdicts(run, "x(", "y"))

    def test_what_is_too_large_is_refused(self):
        for abnf, options, limit in [('a = *BIT "1" 24BIT\n', [], "50000 states"),
                                     ("a = 1000( 1000ALPHA )\n", [], "200000 parts"),
                                     (NESTED, ["--max-depth", "1000000"], "smaller --max-depth")]:
            run = self.compile(abnf, *options)
            self.assertEqual((2, ""), (run.status, run.out))
            self.assertIn(limit, run.err)

    def test_bad_options_are_named(self):
        self.assert_fails(2, "no rule 'hots'", "compile", "--capture", "hots")
        for name in ["a-b", "1a", "", "a */"]:
            self.assert_fails(2, "not a C identifier", "compile", "--name", name)

    def test_without_re2c_only_its_rules_can_be_had(self):
        with mock.patch.dict(os.environ, PATH=str(self.folder)):
            self.assert_fails(2, "apt install re2c", "compile")
            rules = self.output("compile", "--emit", "re2c", "--capture", "ihost", "--capture",
                                "isegment", "--rule", "IRI-reference", "--name", "ref")
        self.file("use.re", rules + "/*!re2c re2c:yyfill:enable = 0; ref [\\x00] {} * {} */\n")
        for language in ["c", "go", "rust"]:
            code = self.run_program("re2c", "--lang", language, "use.re")
            self.assertNotEqual("", code)
        self.assertIn("@scheme_begin scheme @scheme_end",
                      self.output("compile", "--emit", "re2c", "--capture", "scheme"))
