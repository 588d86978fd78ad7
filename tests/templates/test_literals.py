"""A faulty template literal does not compile, and the message names the fault.

usage: test_literals.py COMPILER INCLUDE_FOLDER...
"""

import re
import subprocess
import sys
import unittest

FAULTS = {
    'expand("/a/{id", 1)': "an_expression_lacks_its_closing_brace",
    'expand("/a b/{id}", {{"id", 1}})': "a_character_outside_the_braces_is_not_allowed",
    'UriTemplate("/{}")': "a_name_or_a_modifier_in_braces_is_malformed",
    'expand("/{id:0}", 1)': "a_prefix_length_must_be_from_1_to_9999",
    'UriTemplate("/{!id}")': "the_operator_is_reserved_for_extensions",
    'expand("/{}/{}", 1)': "there_are_more_variables_than_arguments",
    'expand("/{}", 1, 2)': "an_argument_is_not_used",
    'expand("/{a}/{a}", 1, 2)': "to_use_an_argument_twice_number_the_variables_from_0",
    'expand("/{0}/{}", 1, 2)': "number_all_the_variables_or_none",
}


class Literals(unittest.TestCase):
    def test_each_fault_is_named(self):
        command = [sys.argv[1], "-std=c++20", "-fsyntax-only", "-xc++", "-",
                   *(f"-I{folder}" for folder in sys.argv[2:])]
        for call, fault in FAULTS.items():
            program = f"#include <urigram/template.hpp>\nvoid f() {{ (void)urigram::{call}; }}\n"
            errors = subprocess.run(command, input=program, capture_output=True, text=True).stderr
            named = re.findall(r"non-\W?constexpr\W? function \W(?:void [\w:]*::)?(\w+)", errors)
            self.assertEqual(set(named), {fault}, errors)


unittest.main(argv=sys.argv[:1])
