"""What is particular to a compiler stands in portability.h, and the libraries need no POSIX.

usage: test_standard_cpp.py SOURCE_FOLDER
"""

import pathlib
import re
import sys
import unittest

TOP = pathlib.Path(sys.argv[1])

COMMENT_OR_LITERAL = re.compile(
    r"""//.*|/\*(?s:.*?)\*/|R"(\w*)\((?s:.*?)\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""")
EXTENSION = re.compile(
    r"\b(?:gnu|clang|msvc)::|\b(?:asm|_Pragma|_MSC_VER|_MSVC_LANG|_M_[A-Z]\w*)\b"
    r"|#\s*pragma (?!once)"
    r"|\b__(?!(?:cplusplus|cpp_\w+|has_include|VA_ARGS__|VA_OPT__|FILE__|LINE__|func__)\b)\w+")
INTRINSIC = re.compile(r"\b_(?:mm\d*|tzcnt|lzcnt|bzhi|pext|pdep)_\w+|<\w*intrin\.h>|<arm_\w+\.h>")
SYSTEM_HEADER = re.compile(
    r"<(?:sys/\w+|unistd|fcntl|poll|dlfcn|spawn|pthread|strings|windows)\.h>")

HEADER = "src/include/urigram/portability.h"
# The tool runs other programs and watches files, for which standard C++ has nothing.
TOOL = ("src/cli/", "src/tester/running/")


def found(pattern, text):
    return pattern.findall(COMMENT_OR_LITERAL.sub(" ", text))


def uses(pattern, but):
    paths = [path for folder in ("src", "grammar", "generated/include")
             for path in (TOP / folder).rglob("*")
             if path.suffix in (".cpp", ".hpp", ".h", ".re", ".y", ".in")]
    assert len(paths) > 200
    return [f"{path}: {use}" for path in paths
            if not path.relative_to(TOP).as_posix().startswith(but)
            for use in found(pattern, path.read_text(encoding="utf-8"))]


class StandardCpp(unittest.TestCase):
    def test_extensions_are_in_one_header(self):
        self.assertEqual(uses(EXTENSION, but=HEADER), [])

    def test_intrinsics_are_in_one_folder(self):
        self.assertEqual(uses(INTRINSIC, but=(HEADER, "src/simd/")), [])

    def test_only_the_tool_needs_posix(self):
        self.assertEqual(uses(SYSTEM_HEADER, but=TOOL), [])

    def test_code_is_told_from_text(self):
        for code in ['[[gnu::cold]]', 'asm("")', "c == '\"' && __builtin_expect(c, '\"')",
                     "#pragma GCC unroll 2", "#ifdef _MSC_VER", "__int128 a;"]:
            self.assertTrue(found(EXTENSION, code), code)
        for text in ["// __int128", '"__hash__"', 'R"c(\n"__m128i)c"', "#ifdef __cpp_exceptions"]:
            self.assertFalse(found(EXTENSION, text), text)


unittest.main(argv=sys.argv[:1])
