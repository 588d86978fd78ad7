import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from urigram import Error, Grammar, ParseError

LISTS = 'list = "(" *( word / list ) ")"\nword = 1*( ALPHA / %x80-10FFFF ) ";"\n'


def test_matches_index_what_was_given():
    for text in ("(é😀;(a;))", "(é😀;(a;))".encode()):
        matches = Grammar(LISTS).parse(text)
        assert [(it.rule, it.depth) for it in matches] == [
            ("list", 0), ("word", 1), ("list", 1), ("word", 2)]
        assert [it.text for it in matches] == [text[it.start:it.end] for it in matches]
        assert (matches[0].text, matches[-1].text) == (text, text[-4:-2])


def test_a_match_is_a_value():
    grammar = Grammar(LISTS)
    matches = grammar.parse("(é;é;)")
    assert matches == Grammar(LISTS).parse("(é;é;)")
    assert len({*matches, *grammar.parse("(é;é;)")}) == 3
    assert [a != b for a, b in zip(matches, grammar.parse("(é;a;)"))] == [True, False, True]
    assert matches[1] != matches[2] and matches[1] != "é;"
    with pytest.raises(TypeError):
        matches[0] < matches[1]


def test_refusals():
    grammar = Grammar(LISTS)
    assert not grammar.is_valid("(\ud800;)")
    for ask in (grammar.check, grammar.parse):
        with pytest.raises(ParseError) as raised:
            ask("(é")
        assert (raised.value.offset, raised.value.code) == (2, "unexpected_end")


def test_no_verdict_is_not_a_refusal():
    with pytest.raises(Error) as raised:
        Grammar('sum = sum "+" sum / DIGIT').is_valid("1+" * 5000 + "1")
    assert (raised.type, raised.value.code) == (Error, "too_deep")


def test_loading():
    files = {"a.abnf": "a = 2b", "b.abnf": b"\xef\xbb\xbfb = %xE9\r\n"}
    assert Grammar(files).is_valid(b"\xe9\xe9")
    twin = pickle.loads(pickle.dumps(Grammar(files, "A", encoding="utf-8", captures="b")))
    assert (twin.rule, twin.notes, [it.text for it in twin.parse("éé")]) == ("a", [], ["é", "é"])
    assert pickle.loads(pickle.dumps(Grammar(rule="ipv4address"))).rule == "IPv4address"
    with pytest.raises(Error, match="^a.abnf:1:") as raised:
        Grammar({"a.abnf": "a = missing"})
    assert raised.value.code == "invalid_grammar"
    with pytest.raises(TypeError):
        Grammar()


def test_threads_share_a_grammar():
    grammar = Grammar(LISTS)
    with ThreadPoolExecutor(4) as pool:
        counts = pool.map(lambda n: len(grammar.parse("(" * n + ")" * n)), range(1, 200))
    assert list(counts) == list(range(1, 200))
