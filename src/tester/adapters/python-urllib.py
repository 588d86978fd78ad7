import platform
from urllib.parse import urljoin, urlsplit

from serve import Fields, serve


def parse(request: Fields) -> Fields:
    url = urlsplit(request["input"])
    userinfo = url.username
    if url.password is not None:
        userinfo = f"{userinfo}:{url.password}"
    port = None if url.port is None else str(url.port)
    return {"scheme": url.scheme, "userinfo": userinfo, "host": url.hostname,
            "port": port, "path": url.path, "query": url.query,
            "fragment": url.fragment}


def resolve(request: Fields) -> Fields:
    return {"output": urljoin(request["base"], request["input"])}


serve({"name": "python-urllib", "version": platform.python_version(),
       "limits": {"port": 65535},
       "rules": ["uri-reference"],
       "loses": ["empty", "scheme:case", "host:case", "host:brackets",
                 "port:spelling"]},
      {"parse": parse, "resolve": resolve}, ValueError)
