import urllib3

from serve import Fields, serve


# parse_url only parses. Nothing else of urllib3 is called.
def parse(request: Fields) -> Fields:
    url = urllib3.util.parse_url(request["input"])
    port = None if url.port is None else str(url.port)
    return {"scheme": url.scheme, "userinfo": url.auth, "host": url.host,
            "port": port, "path": url.path, "query": url.query,
            "fragment": url.fragment}


serve({"name": "python-urllib3", "version": urllib3.__version__,
       "limits": {"port": 65535},
       "rules": ["uri-reference"],
       "loses": ["case", "userinfo:empty", "host:empty", "port:empty", "path:empty",
                 "port:spelling"]},
      {"parse": parse}, urllib3.exceptions.LocationParseError)
