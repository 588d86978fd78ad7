"""Writes the manual's C++ programs as one, which runs the one whose number is its argument.

Their headers are then compiled once, and not for each of them.
"""

import re
import sys
from pathlib import Path

from blocks import programs

INCLUDE = re.compile(r"^#include .*$", re.MULTILINE)
MAIN = re.compile(r"^int main\((?:void)?\) \{(.*)\}\s*\Z", re.MULTILINE | re.DOTALL)


def in_namespace(number, program):
    # Only the real main may leave out its return.
    text, count = MAIN.subn(r"int run() {\1 return 0; }", INCLUDE.sub("", program.text))
    if count != 1:
        sys.exit(f"{program.page}:{program.line}: a program must end with its int main()")
    return f'namespace example_{number} {{\n#line {program.line} "{program.page}"\n{text}\n}}\n'


def combined(all_programs):
    includes = {line for program in all_programs for line in INCLUDE.findall(program.text)}
    return "\n".join([
        "#include <cstdlib>",
        *sorted(includes),
        *(in_namespace(number, program) for number, program in enumerate(all_programs)),
        "int main(int, char** argv) {\n  switch (std::atoi(argv[1])) {",
        *(f"    case {n}: return example_{n}::run();" for n in range(len(all_programs))),
        "  }\n  return EXIT_FAILURE;\n}\n",
    ])


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(combined(programs()), encoding="utf-8")
