import rfc3986

from serve import Fields, serve

validator = rfc3986.validators.Validator().check_validity_of(
    "scheme", "userinfo", "host", "port", "path", "query", "fragment")


def read(text: str) -> rfc3986.URIReference:
    uri = rfc3986.uri_reference(text)
    validator.validate(uri)
    return uri


def parse(request: Fields) -> Fields:
    uri = read(request["input"])
    return {"scheme": uri.scheme, "path": uri.path, "query": uri.query,
            "fragment": uri.fragment, **uri.authority_info()}


def resolve(request: Fields) -> Fields:
    base = read(request["base"])
    target = read(request["input"]).resolve_with(base, strict=True)
    return {"output": target.unsplit()}


serve({"name": "python-rfc3986", "version": rfc3986.__version__,
       "limits": {"port": 65535},
       "rules": ["uri-reference"], "loses": ["path:empty", "host:empty"]},
      {"parse": parse, "resolve": resolve},
      rfc3986.exceptions.RFC3986Exception)
