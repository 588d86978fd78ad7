"""Parsing, and the ways in which a Reference is an ordinary Python value."""

import copy
import enum
import inspect
import ipaddress
import pickle

import pytest
import urigram
from urigram import Error, ParseError, Reference, parse


@pytest.mark.parametrize("spell", [str, str.encode, parse])
@pytest.mark.parametrize("letter", ["e", "é", "例", "😀"])
def test_components(spell, letter):
    text = f"HTTP://{letter}:p%20w@H{letter}:080/a%2F{letter}/?k={letter}+%26&bare&#{letter}"
    it = parse(spell(text))
    assert (it.scheme, it.user, it.password, it.host) == ("HTTP", letter, "p%20w", "H" + letter)
    assert (it.userinfo, it.host_and_port) == (f"{letter}:p%20w", f"H{letter}:080")
    assert it.authority == f"{it.userinfo}@{it.host_and_port}"
    assert (it.port, it.port_text, it.path, it.fragment) == (80, "080", f"/a%2F{letter}/", letter)
    assert it.segments == [f"a/{letter}", ""]
    assert it.parameters == [("k", f"{letter}+&"), ("bare", None), ("", None)]
    assert it.decoded("password") == "p w"
    assert (str(it), bytes(it), f"{it:>50}") == (text, text.encode(), text.rjust(50))


def test_absent_is_not_empty():
    names = ["userinfo", "host", "port_text", "query", "fragment"]
    assert [getattr(parse(""), name) for name in names] == [None] * 5
    assert [getattr(parse("//@:?#"), name) for name in names] == [""] * 5
    assert (parse("").path, parse("").decoded("query"), parse("//h:").port) == ("", None, None)


def test_hosts_and_ports():
    it = parse("https://[::1]")
    assert (it.host_kind, it.host_without_brackets, it.effective_port) == ("ipv6", "::1", 443)
    assert it.ip_address == ipaddress.ip_address("::1")
    assert parse("//192.0.2.1").ip_address == ipaddress.ip_address("192.0.2.1")
    assert (parse("x://h").ip_address, parse("x://h").effective_port) == (None, None)
    assert parse("a").host_kind is None
    for name in ("port", "effective_port"):
        with pytest.raises(Error) as raised:
            getattr(parse("http://é:65536"), name)
        assert (raised.value.code, raised.value.offset) == ("port_out_of_range", 9)


@pytest.mark.parametrize("text, offset, code", [
    ("/a b", 2, "invalid_character"),
    ("/é例😀 ", 4, "invalid_character"),
    ("/é例😀 ".encode(), 10, "invalid_character"),
    ("/é%", 3, "invalid_escape"),
    ("/é\0", 2, "invalid_character"),
    ("/é\ufffe", 2, "invalid_character"),
    ("/é\u202e", 2, "bidi_formatting"),
    ("/é\ud800", 2, "invalid_utf8"),
    ("/\udcc3\udca9", 1, "invalid_utf8"),
    (b"/\xff", 1, "invalid_utf8"),
])
def test_an_offset_is_an_index_into_what_was_given(text, offset, code):
    assert not urigram.is_valid(text)
    for refuse in (parse, Reference, urigram.check, urigram.normalize):
        with pytest.raises(ParseError, match=rf"^\w+\[{offset}\]: ") as raised:
            refuse(text)
        assert (raised.value.offset, raised.value.code) == (offset, code)


def test_an_error_names_its_argument_and_keeps_no_secret():
    with pytest.raises(ValueError, match=r"^base\[20\]") as raised:
        urigram.resolve("http://ann:hunter2@h h", "a")
    assert b"hunter2" not in pickle.dumps(raised.value)
    twin = pickle.loads(pickle.dumps(raised.value))
    assert (type(twin), twin.args) == (ParseError, raised.value.args)
    assert vars(twin) == vars(raised.value)
    assert "hunter2" not in repr(parse("http://ann:hunter2@h"))


def test_rules():
    assert parse("/\u202e", allow_bidi=True).path == "/\u202e"
    for text, rule in [("/é", "uri-reference"), ("/a", "URI"), ("a:#", "absolute-IRI")]:
        with pytest.raises(ParseError):
            parse(rule=rule, text=text)
    assert urigram.is_valid("//a", "origin-form") and not urigram.is_valid("a_b", "hostname")
    for ask in (parse, urigram.is_valid):
        with pytest.raises(Error, match="'url'") as raised:
            ask("a", "url")
        assert raised.type is Error


def test_comparing_and_hashing():
    texts = ["b", "a", "é", "A", "😀", "\uff21"]
    assert sorted(map(parse, texts)) == sorted(texts)
    assert {parse("é"), parse("é".encode()), "é"} == {"é"}
    assert parse("a") != parse("A") and parse("1") != 1 and "a" <= parse("a") < "b"
    with pytest.raises(TypeError):
        parse("a") < 1


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickling_and_copying(protocol):
    it = parse("x://u:p@é/\u202e", allow_bidi=True)
    for twin in (pickle.loads(pickle.dumps(it, protocol)), copy.copy(it), copy.deepcopy(it)):
        assert (type(twin), twin, twin.host) == (Reference, it, "é")
    assert pickle.loads(pickle.dumps(urigram.to_uri, protocol)) is urigram.to_uri


def test_a_subclass_of_str_gives_its_characters():
    class Site(str, enum.Enum):
        HOME = "/home"

    assert (type(str(parse(Site.HOME))), parse(Site.HOME).path) == (str, "/home")


def test_it_is_immutable():
    with pytest.raises(AttributeError):
        parse("//a").host = "b"


@pytest.mark.parametrize("call, message", [
    (lambda: parse(None), "text must be str, bytes or Reference, not NoneType"),
    (lambda: parse(bytearray(b"a")), "not bytearray"),
    (lambda: urigram.is_valid(1), "not int"),
    (lambda: parse(), "lacks the argument 'text'"),
    (lambda: parse("a", text="b"), "multiple values for argument 'text'"),
    (lambda: parse("a", régle="b"), "unexpected keyword argument 'régle'"),
    (lambda: urigram.resolve("a:", "b", True), "too many positional"),
    (lambda: Reference.replace("a"), "Reference"),
    (lambda: urigram.to_uri("a", schemes="b"), "schemes must be Schemes"),
    (lambda: object.__new__(Reference), "not safe"),
    (lambda: urigram.Match(), "cannot create"),
    (lambda: object.__new__(urigram.Match), "cannot create|not safe"),
])
def test_wrong_calls(call, message):
    with pytest.raises(TypeError, match=message):
        call()


def test_help():
    assert str(inspect.signature(urigram.resolve)) == "(base, reference, *, relative_base=False)"
    assert "coding" in inspect.signature(parse("").replace).parameters
    for name in set(urigram.__all__) - {"__version__"}:
        assert getattr(urigram, name).__doc__, name
