"""What the vectors do not reach: each keyword, and each type of result."""

import pickle
from pathlib import PurePosixPath

import pytest
import urigram
from urigram import Error, ParseError, Schemes, Template

GEMINI = 'scheme-name = "gemini"\nscheme-part = "//" network-host\ndefault-port = "1965"\n'


def test_resolving_and_normalizing():
    assert urigram.resolve("a/b", "../../c", relative_base=True) == "../c"
    with pytest.raises(Error) as raised:
        urigram.resolve("a/b", "c")
    assert (raised.type, raised.value.code) == (Error, "missing_component")
    assert urigram.resolve(b"x://h/\xc3\xa9/a", "é").path == "/é/é"
    assert urigram.normalize("/%c3%a9", to="iri") == "/é"
    assert urigram.normalize("/é", to="uri") == "/%C3%A9"
    with pytest.raises(Error, match="to cannot be 'url'; the choices are uri, iri"):
        urigram.normalize("a", to="url")


def test_http():
    assert urigram.same_origin("http://bücher.example", "HTTP://xn--bcher-kva.example:80/a")
    assert not urigram.same_origin("http://a", "https://a")
    assert urigram.origin_form("http://a?é#f") == "/?%C3%A9"
    assert urigram.target_uri(b"//admin?q", b"h:1", "https") == "https://h:1//admin?q"
    with pytest.raises(ParseError, match=r"^host\[1\]"):
        urigram.target_uri("/", "h/", "https")
    with pytest.raises(ParseError, match=r"^scheme\[5\]"):
        urigram.target_uri("/", "h", "https:")


def test_tidying():
    assert urigram.with_default_scheme("example.org:8080", "https") == "https://example.org:8080"
    with pytest.raises(ParseError, match=r"^scheme\["):
        urigram.with_default_scheme("example.org", "https://")
    assert urigram.mask_password("x://a:b@h") == "x://a:***@h"


def test_file_paths():
    assert urigram.from_file_path(PurePosixPath("/a b/\udce9")) == "file:///a%20b/%E9"
    assert urigram.to_file_path("file:///a%20b/%E9", "posix") == "/a b/\udce9"
    assert urigram.to_file_path("file:///C:/a", style="windows") == "C:\\a"
    assert urigram.path_under(PurePosixPath("/srv"), "/a%20b", "posix") == "/srv/a b"
    with pytest.raises(Error):
        urigram.path_under("/srv", "/../etc")


def test_escaping_loses_no_byte():
    data = bytes(range(256))
    for encode, decode in [(urigram.percent_encode, urigram.percent_decode),
                           (urigram.form_encode, urigram.form_decode)]:
        assert decode(encode(data).encode()) == data
        assert encode(decode(encode(data))) == encode(data)
        assert (encode(b"a"), encode(7), decode("é"), decode(b"a")) == ("a", "7", "é", b"a")
        with pytest.raises(ParseError, match=r"^text\[1\].*U\+D800"):
            encode("é\ud800")
        with pytest.raises(ParseError, match=r"^text\[2\]"):
            decode("é\udc80%zz")
        with pytest.raises(ParseError, match=r"^text\[2\]"):
            decode("\udcc3\udca9%zz")
    assert urigram.percent_encode("/a b", "path") == "/a%20b"


def test_forms():
    assert urigram.parse_form(b"a=%FF&&b&c=1+%") == [("a", "\udcff"), ("b", ""), ("c", "1 %")]
    assert urigram.write_form({"a": "\udcff", "b c": (1, "é")}) == "a=%FF&b+c=1&b+c=%C3%A9"
    with pytest.raises(TypeError, match="NoneType"):
        urigram.write_form({"a": None})


def test_conversion():
    assert urigram.to_iri("http://xn--bcher-kva.example/%C3%A9") == "http://bücher.example/é"
    assert urigram.to_uri("http://é", schemes=Schemes(built_in=False)) == "http://%C3%A9"
    assert urigram.domain_to_ascii("Bücher.example") == "xn--bcher-kva.example"
    assert urigram.domain_to_unicode("xn--pple-43d") == "xn--pple-43d"
    assert urigram.domain_to_unicode("xn--pple-43d", mixed_scripts=True) == "\u0430pple"
    assert urigram.convert("file:///C:/a", "path", path_style="windows") == "C:\\a"
    assert "\n" in urigram.convert("a:b", "sri-json", indent=True)


def test_a_converted_path_converts_back():
    path = urigram.convert("file:///%C3%A9%E9", "path", path_style="posix")
    assert path == "/é\udce9"
    for nfc in (False, True):
        assert urigram.convert(path, "uri", from_="path", nfc=nfc) == "file:///%C3%A9%E9"
    with pytest.raises(ParseError, match=r"^text\[1\].*lone surrogate"):
        urigram.convert("/\udcc3\udca9", "uri")


def test_a_fault_in_a_document():
    document = '{"sri": {"fragment": "é",\n "scheme": 1}}'
    with pytest.raises(Error, match="^line 2, column 12: ") as raised:
        urigram.convert(document, "uri")
    error = raised.value
    assert (error.line, error.column, error.field) == (2, 12, "sri.scheme")
    assert error.offset == document.index("1")


def test_schemes():
    schemes = pickle.loads(pickle.dumps(Schemes([GEMINI], built_in=False)))
    assert "Gemini" in schemes and "http" not in schemes
    urigram.check_scheme("gemini://h", schemes=schemes)
    with pytest.raises(Error) as raised:
        urigram.check_scheme("gemini://h/a", schemes=schemes)
    assert (raised.value.code, raised.value.offset) == ("scheme_violation", 10)
    with pytest.raises(Error) as raised:
        Schemes("scheme-name = ")
    assert raised.value.code == "invalid_grammar"
    assert urigram.decode_data("data:image/x;base64,AP8=") == ("image/x", b"\0\xff")
    assert {it.rule: it.text for it in urigram.fields_of("urn:isbn:é1")}["NSS"] == "é1"


def test_templates():
    template = Template("/{self}{/variables*}{?map*,flag}")
    values = {"self": "replaced", "variables": ("é", None, 2), "map": {"a": 1, "b": None}}
    assert template.expand(values, self="a/b", flag=False) == "/a%2Fb/%C3%A9/2?a=1&flag=false"
    assert Template("//h:{port}").expand_text(port="x") == "//h:x"
    with pytest.raises(ParseError, match="of the expansion"):
        Template("//h:{port}").expand(port="x/")
    with pytest.raises(Error) as raised:
        Template("/éé/{id}").expand(id="..")
    assert raised.value.offset in range(4, 8)
    with pytest.raises(ParseError, match=r"^text\[4\]"):
        Template("/é{a b}")
    with pytest.raises(TypeError, match="^flag must be"):
        template.expand(flag=object())


def test_a_template_is_a_value():
    template = Template("/é/{a}")
    assert {template, pickle.loads(pickle.dumps(template))} == {Template(str(template).encode())}
    assert repr(template) == "Template('/é/{a}')" and template != Template("/")
