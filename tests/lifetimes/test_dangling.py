"""Programs that would read freed memory must not compile.

usage: test_dangling.py COMPILER INCLUDE_FOLDER...
"""

import re
import shutil
import subprocess
import sys
import unittest

COMPILER = sys.argv[1]
INCLUDES = [f"-I{folder}" for folder in sys.argv[2:]]

PREAMBLE = """\
#include <map>
#include <optional>
#include <set>
#include <unordered_set>
#include <urigram/schemes.hpp>
#include <urigram/urigram.hpp>
#include <vector>
using namespace urigram;
static_assert(std::is_trivially_copyable_v<Result<View>>);
static_assert(!std::is_reference_v<decltype(resolve(View(), View()).error())>);
template <class... Anything> void use(const Anything&...);
void read(const ViewArgument&);
extern View a, b;
extern Reference named;
extern std::string text;
std::string temporary();
"""

REFUSED = [
    "View v = normalize(a); use(v);",
    "View v(normalize(a)); use(v);",
    "const View& v = normalize(a); use(v);",
    "View v; v = normalize(a);",
    "View v = *resolve(a, b); use(v);",
    "View v = normalize(a).view(); use(v);",
    "View v = resolve(a, b)->view(); use(v);",
    "View v = *std::optional(named); use(v);",
    "for (auto s : normalize(a).segments()) use(s);",
    "for (auto s : normalize(a).decoded_segments()) use(s);",
    "for (auto p : normalize(a).parameters()) use(p);",
    "for (auto s : resolve(a, b)->segments()) use(s);",
    "for (auto p : (*resolve(a, b)).parameters()) use(p);",
    "std::set<View> views; views.insert(*resolve(a, b));",
    "std::vector<View> views; views.push_back(mask_password(a));",
    "std::map<View, int> counts; ++counts[normalize(a)];",
    "std::optional<View> v = normalize(a); use(v);",
    "use(parse(temporary()));",
    "View v = resolve(a, b).value(); use(v);",
    "View v = parse(text).value_or(normalize(a)); use(v);",
    "use(resolve(a, b).transform(&Reference::path));",
    "use(resolve(a, b).transform([](const Reference& r) { return r.view(); }));",
    "use(resolve(a, b).transform([](const auto& r) { return r.host(); }));",
    "use(resolve(a, b).transform([](const Reference& r) { return r.segments(); }));",
    "use(percent_decode(text).and_then([](const std::string& s) { return parse(s); }));",
    "use(host_and_port(normalize(a)));",
    "use(host_without_brackets(normalize(a)));",
    "use(FormData(text).get(text));",
    "Normalization how(Level::scheme, Schemes()); use(how);",
]

WARNED_OF = [
    "std::string_view path = normalize(a).path(); use(path);",
    "auto host = normalize(a).host(); use(host);",
    "auto query = normalize(a).decoded(Component::query); use(query);",
    "const char* c = normalize(a).c_str(); use(c);",
    "Content content = temporary(); use(content);",
]

ACCEPTED = [
    "use(normalize(*resolve(a, b)), resolve(normalize(a), *repair(text)));",
    "use(resolve(a, b)->str(), normalize(a).str(), resolve(a, b)->host());",
    "use(normalize(a) == normalize(b), normalize(a) < b, named != a);",
    "use(equivalent(normalize(a), b), hash_normalized(normalize(a)));",
    "read(normalize(a)); read(a); read(named);",
    "View v = named; for (auto s : named.segments()) use(v, s);",
    "auto host = parse(text)->host(); for (auto s : parse(text)->segments()) use(host, s);",
    "std::unordered_set<Reference> seen; seen.insert(*resolve(a, b));",
    "std::set<Reference, NormalizedLess> seen; use(seen.contains(normalize(a)));",
    "auto r = resolve(a, b); use(r.transform(&Reference::path));",
    "use(parse(text).transform(&View::host));",
    "use(resolve(a, b).transform([](const Reference& r) { return std::string(r.path()); }));",
    "use(resolve(a, b).and_then([](Reference r) { return origin(r); }).value_or(a));",
    "use(Reference::parse(temporary()), host_and_port(named), host_without_brackets(named));",
    "for (auto field : FormData(temporary())) use(field);",
    "use(named.set_path(temporary()));",
]


def with_errors(compiler, statements, *flags):
    """Compiles each statement as a function on a line of its own, and returns those refused."""
    program = PREAMBLE + "".join(f"void f{i}() {{ {s} }}\n" for i, s in enumerate(statements))
    if "clang" in subprocess.check_output([compiler, "--version"], text=True):
        flags += ("-ferror-limit=0",)
    command = [compiler, "-std=c++20", "-fsyntax-only", *INCLUDES, *flags, "-xc++", "-"]
    errors = subprocess.run(command, input=program, capture_output=True, text=True).stderr
    first = PREAMBLE.count("\n") + 1
    lines = {int(line) for line in re.findall(r"^<stdin>:(\d+):\d+: error", errors, re.M)}
    if "error" in errors and (not lines or min(lines) < first):
        raise AssertionError(errors)
    return [statements[line - first] for line in sorted(lines)]


class Dangling(unittest.TestCase):
    def test_a_view_of_a_temporary_does_not_compile(self):
        self.assertEqual(with_errors(COMPILER, REFUSED + ACCEPTED), REFUSED)

    @unittest.skipUnless(shutil.which("clang++"), "only clang follows lifetimebound")
    def test_clang_warns_of_what_else_borrows(self):
        refused = with_errors("clang++", WARNED_OF + ACCEPTED, "-Werror=dangling")
        self.assertEqual(refused, WARNED_OF)


unittest.main(argv=sys.argv[:1])
