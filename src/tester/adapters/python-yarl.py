from typing import Any

import yarl

from serve import Fields, serve


# The type stubs of yarl 1.8 lack `explicit_port` and `__version__`.
def parse(request: Fields) -> Fields:
    url: Any = yarl.URL(request["input"])
    userinfo = url.raw_user
    if url.raw_password is not None:
        userinfo = f"{userinfo or ''}:{url.raw_password}"
    port = None if url.explicit_port is None else str(url.explicit_port)
    return {"scheme": url.scheme, "userinfo": userinfo, "host": url.raw_host,
            "port": port, "path": url.raw_path, "query": url.raw_query_string,
            "fragment": url.raw_fragment}


def resolve(request: Fields) -> Fields:
    return {"output": str(yarl.URL(request["base"]).join(yarl.URL(request["input"])))}


serve({"name": "python-yarl", "version": vars(yarl)["__version__"],
       "limits": {"port": 65535},
       "rules": ["uri-reference"],
       "loses": ["empty", "case", "decoding", "brackets", "spelling"]},
      {"parse": parse, "resolve": resolve}, ValueError)
