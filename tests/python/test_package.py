"""The manual's examples, the type stubs, and the safety of memory."""

import contextlib
import doctest
import gc
import re
import subprocess
import sys
from pathlib import Path

import pytest
import urigram
from urigram.testing import random_vectors

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/python.md").read_text(encoding="utf-8")


def blocks(language):
    return "\n".join(re.findall(f"^```{language}\n(.*?)^```$", MANUAL, re.MULTILINE | re.DOTALL))


def run_module(*arguments, folder):
    result = subprocess.run([sys.executable, "-B", "-m", *arguments], cwd=folder, text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert result.returncode == 0, result.stdout
    return result.stdout


def test_version():
    assert f"VERSION {urigram.__version__}\n" in (ROOT / "CMakeLists.txt").read_text()


def test_sessions_in_the_manual():
    test = doctest.DocTestParser().get_doctest(blocks("pycon"), {}, "python.md", None, 0)
    for failed, attempted in (doctest.DocTestRunner().run(test), doctest.testmod(urigram)):
        assert failed == 0 < attempted


def test_pytest_example_in_the_manual(tmp_path):
    (tmp_path / "test_example.py").write_text(blocks("python"), encoding="utf-8")
    assert re.search(r"^\d{3,} passed", run_module("pytest", "-q", folder=tmp_path), re.MULTILINE)


def test_stubs_match_the_module(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "mypy.ini").write_text("[mypy]\nignore_missing_imports = True\n")
    run_module("mypy.stubtest", "--mypy-config-file", "mypy.ini", "urigram._urigram",
               folder=tmp_path)


@pytest.mark.parametrize("kind", [
    urigram.Grammar, urigram.Match, urigram.Reference, urigram.Schemes, urigram.Template])
def test_none_is_not_self(kind):
    for name, member in vars(kind).items():
        method = member.fget if isinstance(member, property) else getattr(kind, name)
        if callable(method) and name != "__eq__":
            for arguments in ([], ["a"]):
                with pytest.raises(TypeError):
                    method(None, *arguments)


def test_no_object_is_left_unbuilt():
    assert "http" in urigram.Schemes.__new__(urigram.Schemes)
    assert str(urigram.Template.__new__(urigram.Template, "{a}")) == "{a}"
    for kind in (urigram.Grammar, urigram.Template):
        for maker in kind.__mro__:
            with pytest.raises(TypeError):
                maker.__new__(kind)
    profiles = iter(['scheme-name = "x"\nscheme-part = "y"\n'])
    assert "x" in urigram.Schemes(profiles)


GRAMMAR = urigram.Grammar("all = *octet\noctet = %x00-FF")
CALLS = [
    *(getattr(urigram, name) for name in urigram.__all__ if name.islower() and name[0] != "_"),
    urigram.Reference, urigram.Template, urigram.Schemes, GRAMMAR.is_valid, GRAMMAR.parse,
    lambda text: {*GRAMMAR.parse(text), *GRAMMAR.parse(text)},
    lambda text: urigram.resolve(text, text),
    lambda text: urigram.convert(text, "sri-json"),
    lambda text: urigram.write_form({text: [text, 1]}),
    lambda text: urigram.Template("{a,b,c}").expand({"a": [text]}, b={text: text}, c=text),
    lambda text: urigram.parse(text).replace(path=text, port=1).with_added_segments([text]),
    lambda text: urigram.parse("").with_added_parameters([(text, text)]),
    lambda text: [getattr(urigram.parse(text), name) for name in dir(urigram.Reference)],
    lambda text: (repr(urigram.parse(text)), urigram.parse(text).__reduce__()),
    lambda text: random_vectors(1, "port", examples=[text]),
]


@pytest.mark.parametrize("text", ["http://u:p@[::1]:8/%41?k=v#f", "//é/é", "é é", "é\udcff", b"/a"])
def test_nothing_leaks(text):
    def counts_after(rounds):
        for call in CALLS * rounds:
            with contextlib.suppress(ValueError, TypeError):
                call(text)
        gc.collect()
        sys._clear_type_cache()
        return sys.getallocatedblocks(), *map(sys.getrefcount, (text, None, urigram.Reference))

    # A leak would add at least one in each round, and a missing reference take one away.
    before, after = counts_after(20), counts_after(100)
    assert all(abs(a - b) < 50 for a, b in zip(before, after)), (before, after)
