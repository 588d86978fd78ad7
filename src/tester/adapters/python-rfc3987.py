import rfc3987

from serve import Fields, serve

RULES = {"uri-reference": "URI_reference", "iri-reference": "IRI_reference"}


def parse(request: Fields) -> Fields:
    parts: Fields = rfc3987.parse(request["input"], RULES[request["rule"]])
    return parts


def resolve(request: Fields) -> Fields:
    return {"output": rfc3987.resolve(request["base"], request["input"])}


# The library gives the authority in one piece.
serve({"name": "python-rfc3987", "version": rfc3987.__version__,
       "rules": list(RULES), "loses": ["userinfo", "host", "port"]},
      {"parse": parse, "resolve": resolve}, ValueError)
