"""The module's answers to every kind of vector, and the helpers that supply those."""

import pickle

import pytest
import urigram
from urigram.testing import Vector, random_vectors, read_vectors, vectors


def components(reference):
    names = ("scheme", "userinfo", "host", "path", "query", "fragment")
    return {"port": reference.port_text, **{name: getattr(reference, name) for name in names}}


def set_component(vector):
    edited = urigram.parse(vector.input).replace(**{vector["component"]: vector["value"]})
    if not vector.input.isascii():
        return edited
    return urigram.to_uri(edited, schemes=urigram.Schemes(built_in=False))


OUTPUTS = {
    "resolve": lambda it: urigram.resolve(it["base"], it.input),
    "relativize": lambda it: urigram.relativize(it["base"], it.input),
    "normalize": lambda it: urigram.normalize(urigram.parse(it.input, it["rule"]), it["level"]),
    "equal": lambda it: urigram.equivalent(it.input, it["other"], it["level"]),
    "set": set_component,
    "decode": lambda it: urigram.percent_decode(it.input),
    "repair": lambda it: urigram.repair(it.input_bytes, it.get("rule")),
    "convert": lambda it: urigram.convert(
        it.input_bytes, it["to"], from_=it.get("from"), generic=it.get("generic", False),
        nfc=it.get("nfc", False), percent=it.get("percent", "escaped")),
    "expand": lambda it: urigram.Template(it.input).expand_text(it["variables"]),
}


@pytest.mark.parametrize("rule", ["URI-reference", "IRI"])
def test_parsing(rule):
    for vector in random_vectors(2000, rule):
        try:
            vector.assert_answer(**components(urigram.parse(vector.input_bytes, rule)))
        except urigram.ParseError as error:
            vector.assert_answer(ok=False, offset=error.offset)
        assert urigram.is_valid(vector.input, rule) == vector.valid


@pytest.mark.parametrize("op", OUTPUTS)
def test_operations(op):
    for vector in random_vectors(500, op=op):
        try:
            output = OUTPUTS[op](vector)
        except urigram.Error:
            vector.assert_answer(ok=False)
        else:
            vector.assert_answer(output=output)


def test_a_wrong_answer_fails():
    vector = Vector('{"op":"decode","input":"%E9","expect":{"ok":true,"output_hex":"E9"}}')
    assert vector.expect == {"ok": True, "output": "\udce9"}
    vector.assert_answer(output=b"\xe9")
    for answer in ({"ok": False}, {"output": "é"}, {}):
        with pytest.raises(AssertionError, match="%E9"):
            vector.assert_answer(**answer)


def test_choosing_vectors():
    grammar = urigram.Grammar('time = 2DIGIT ":" 2DIGIT')
    assert vectors(grammar, examples=["17:45"])[0].input == "17:45"
    first = random_vectors(9, grammar)
    assert first == random_vectors(9, grammar) != random_vectors(9, grammar, seed=2)
    with pytest.warns(UserWarning, match="recursive"):
        vectors(urigram.Grammar('list = "(" *list ")"'), compact=True)
    for wrong in ({"op": "split"}, {"op": "resolve", "rule": "host"}, {"seed": -1},
                  {"op": "resolve", "examples": ["a"]}):
        with pytest.raises(urigram.Error):
            random_vectors(1, **wrong)


def test_reading_a_file(tmp_path):
    some = random_vectors(3)
    assert pickle.loads(pickle.dumps(some)) == some
    path = tmp_path / "vectors.jsonl"
    path.write_bytes("".join(f"{vector}\r\n\r\n" for vector in some).encode("utf-8-sig"))
    assert read_vectors(path) == some
    path.write_text(f"{some[0]}\n{{}}\n")
    with pytest.raises(urigram.Error, match="vectors.jsonl:2: "):
        read_vectors(path)
