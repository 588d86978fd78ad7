import enum
import ipaddress
import uuid

import pytest
from urigram import Error, ParseError, parse

PAGE = parse("http://u:p@h:1/a/b?k=1&x&k=2#f")


@pytest.mark.parametrize("changes, expected", [
    ({}, PAGE),
    ({"host": None, "query": None, "fragment": ""}, "http:/a/b#"),
    ({"host": ipaddress.ip_address("::1"), "port": 0}, "http://u:p@[::1]:0/a/b?k=1&x&k=2#f"),
    ({"password": "/@", "authority": "g", "path": "?#"}, "http://:%2F%40@g/%3F%23?k=1&x&k=2#f"),
    ({"authority": None, "scheme": "mailto", "path": "a/b@c", "query": None}, "mailto:a%2Fb@c#f"),
])
def test_replace(changes, expected):
    assert PAGE.replace(**changes) == expected


@pytest.mark.parametrize("coding, expected", [
    ("plain", "%C3%A9%20%2B%2541"), ("international", "é%20%2B%2541"), ("form", "%C3%A9+%2B%2541")])
def test_codings(coding, expected):
    assert parse("").with_parameter("k", "é +%41", coding=coding).query == "k=" + expected


def test_escaped_text_is_checked():
    assert PAGE.replace(path="/%41", coding="escaped").path == "/%41"
    for edit, place in [
        (lambda: PAGE.replace(path="é ", coding="escaped"), "path"),
        (lambda: PAGE.replace(path="a\udc80", coding="escaped"), "path"),
        (lambda: PAGE.with_parameter("é ", "value", coding="escaped"), "key"),
        (lambda: PAGE.with_parameter("key", "é ", coding="escaped"), "value"),
        (lambda: PAGE.with_parameters({"key": ["a", "é "]}, coding="escaped"), "value"),
        (lambda: PAGE.with_added_segments(["a", "é "], coding="escaped"), "segments"),
    ]:
        with pytest.raises(ParseError, match=rf"^{place}\[1\]"):
            edit()


@pytest.mark.parametrize("port", [-1, 65536, 2**64 + 80, "x", True, 1.5])
def test_bad_ports(port):
    with pytest.raises(Error):
        PAGE.replace(port=port)


def test_a_subclass_of_int_gives_its_digits():
    class Size(int, enum.Enum):
        LARGE = 70000

    assert parse("").with_parameter("k", Size.LARGE) == "?k=70000"
    with pytest.raises(Error) as raised:
        PAGE.replace(port=Size.LARGE)
    assert raised.value.code == "port_out_of_range"


def test_segments():
    assert PAGE.with_segments(["c", ""]).path == "/c/"
    assert PAGE.with_added_segments("c/d").path == "/a/b/c%2Fd"
    assert PAGE.with_added_segments(iter([1, b"\xff", "\udcfe"])).path == "/a/b/1/%FF/%FE"
    assert PAGE.with_added_segments(uuid.UUID(int=0)).segments[-1] == str(uuid.UUID(int=0))
    assert PAGE.with_segment(-1, "c").path == "/a/c"
    assert PAGE.with_inserted_segment(2, "c").path == "/a/b/c"
    assert PAGE.without_segment(0).path == "/b"
    for index in (2, -3, 2**70):
        with pytest.raises(IndexError):
            PAGE.without_segment(index)
    with pytest.raises(Error):
        PAGE.with_added_segments("..")


@pytest.mark.parametrize("before, added, after", [
    ("//h", ["a", "", "b"], "//h/a//b"), ("/a/", "b", "/a/b"), ("/a/", [], "/a/"), ("", "a", "a"),
    ("/", "a", "/a"), ("../%2e/é;x?q", "", "../%2e/é;x/?q"), ("x:/.//a", "b", "x:/.//a/b"),
    ("a", ["b:c", "_"], "a/b:c/_"), ("/", ["", "a"], "/.//a"), ("mailto:a", "b/", "mailto:a/b%2F")])
def test_adding_segments_keeps_the_others_as_written(before, added, after):
    assert parse(before).with_added_segments(added) == after


def test_adding_parameters_keeps_the_others_as_written():
    assert parse("?a=b+c=é&&%7e&").with_added_parameters({"k": 1}) == "?a=b+c=é&&%7e&&k=1"
    assert parse("?#f").with_added_parameters({}) == "?#f"


def test_adding_keeps_the_bidi_characters_that_were_allowed():
    it = parse("/\u202e?\u202e=\u200f#f", allow_bidi=True)
    assert it.with_added_segments(["a", "b"]) == "/\u202e/a/b?\u202e=\u200f#f"
    assert it.with_added_parameters({"k": 1}) == "/\u202e?\u202e=\u200f&k=1#f"
    with pytest.raises(ParseError, match=r"^segments\[0\]"):
        it.with_added_segments("\u202e", coding="escaped")
    with pytest.raises(ParseError, match=r"^value\[0\]"):
        it.with_added_parameters({"k": "\u202e"}, coding="escaped")


def test_parameters():
    assert PAGE.with_parameters({"a": 1}).query == "a=1"
    assert PAGE.with_parameters([]).query is None
    assert PAGE.with_parameter("k", None).query == "k&x"
    assert PAGE.without_parameter("k").query == "x"
    assert PAGE.without_parameters_matching("*").query is None
    assert PAGE.with_sorted_parameters().query == "k=1&k=2&x"
    added = parse("#f").with_added_parameters({"a": [1, True], "b": None, "c": [], "&": 0.5})
    assert added == "?a=1&a=true&b&%26=0.5#f"
    assert parse("").with_added_parameters(PAGE.parameters).query == PAGE.query


@pytest.mark.parametrize("parameters", [
    "a=b", ["ab"], [("a", "b", "c")], {"a": object()}, {"a": {"b": 1}}, {"a": [[1]]}, {None: 1},
    {"a": bytearray(b"b")}, None])
def test_what_would_be_misread_is_refused(parameters):
    with pytest.raises(TypeError):
        PAGE.with_added_parameters(parameters)


def test_an_exception_from_an_iterable_passes_through():
    with pytest.raises(ZeroDivisionError):
        PAGE.with_added_segments(1 // n for n in (1, 0))
