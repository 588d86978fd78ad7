"""An invalid constant must not compile, and the compiler must say why.

usage: test_literals.py COMPILER INCLUDE_FOLDER...
"""

import re
import shutil
import subprocess
import sys
import unittest

COMPILER = sys.argv[1]
INCLUDES = [f"-I{folder}" for folder in sys.argv[2:]]

PROGRAM = """\
#include <urigram/literals.hpp>
using namespace urigram::literals;
constexpr auto home = "https://ann@example.org/a"_uri;
static_assert(*home.host() == "example.org" && *home.user() == "ann");
auto space = "http://a b/"_uri;
auto beyond_ascii = "/\\u00E9"_uri;
auto bracket = "/\\u00E9["_iri;
constexpr auto relative = urigram::parse("/a", urigram::Rule::uri);
"""

ERRORS = [
    "is not a URI reference",
    "escape the character or use _iri",
    "is not an IRI reference",
    "the_text_does_not_match_the_rule|'relative' must be initialized",
]


class Literals(unittest.TestCase):
    def check(self, compiler):
        command = [compiler, "-std=c++20", "-fsyntax-only", *INCLUDES, "-xc++", "-"]
        output = subprocess.run(command, input=PROGRAM, capture_output=True, text=True).stderr
        errors = re.findall(r": error: (.*)", output)
        self.assertEqual(len(errors), len(ERRORS), output)
        for expected in ERRORS:
            self.assertRegex("\n".join(errors), expected)
        self.assertRegex(output, r"(Offset = 8; char Found = |refuse_literal_at_offset<8\w*, )' '")

    def test_the_error_has_the_cause_and_the_place(self):
        self.check(COMPILER)

    @unittest.skipUnless(shutil.which("clang++"), "needs clang")
    def test_with_clang_too(self):
        self.check("clang++")


unittest.main(argv=sys.argv[:1])
