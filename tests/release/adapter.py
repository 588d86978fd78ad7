"""A parser with the faults of real ones. Its argument, "browser" or "splitter", says which.

urigram 0.1.1 wrote known-failures.jsonl and report.json for these answers, so none may change.
"""

import json
import re
import sys

NAME = sys.argv[1]
KEYS = "scheme", "userinfo", "host", "port", "path", "query", "fragment"
PARTS = re.compile(r"(?:([^:/?#]+):)?(?://(?:([^/?#]*)@)?(\[[^/?#]*\]|[^:/?#]*)(?::([^/?#]*))?)?"
                   r"([^?#]*)(?:\?([^#]*))?(?:#(.*))?", re.S)


def split(text):
    if NAME == "browser":
        text = text.strip(" \t\r\n").replace("\\", "/")
    parts = dict(zip(KEYS, PARTS.fullmatch(text).groups()))
    if NAME == "browser":
        parts.update({key: parts[key].lower() for key in ("scheme", "host") if parts[key]})
        if parts["host"]:
            parts["path"] = without_dots(re.sub("/+", "/", parts["path"] or "/"))
    else:
        parts.update({key: None for key in ("query", "fragment") if not parts[key]})
    return parts


def join(parts):
    around = ("", ":"), ("", "@"), ("", ""), (":", ""), ("", ""), ("?", ""), ("#", "")
    pieces = ["" if parts[key] is None else before + parts[key] + after
              for key, (before, after) in zip(KEYS, around)]
    return pieces[0] + ("" if parts["host"] is None else "//") + "".join(pieces[1:])


def without_dots(path):
    if not path.startswith("/"):
        return path
    kept = []
    for segment in path.split("/")[1:]:
        if segment == "..":
            kept = kept[:-1]
        elif segment != ".":
            kept.append(segment)
    return "/" + "/".join(kept + [""] * (segment in (".", "..")))


def resolve(request):
    base, target = split(request["base"]), split(request["input"])
    if base["fragment"] or not base["scheme"]:
        return {"ok": False}
    if target["scheme"] in (None, base["scheme"]):
        target["scheme"] = base["scheme"]
        if target["host"] is None:
            target.update({key: base[key] for key in ("userinfo", "host", "port")})
            if not target["path"]:
                target.update(path=base["path"], query=target["query"] or base["query"])
            elif not target["path"].startswith("/"):
                target["path"] = base["path"][:base["path"].rfind("/") + 1] + target["path"]
    return {"output": join({**target, "path": without_dots(target["path"])})}


def normalize(request):
    parts = split(request["input"])
    return {"output": join({**parts, "path": without_dots(parts["path"])})}


OPS = {"parse": lambda request: split(request["input"]), "resolve": resolve, "normalize": normalize}
print(json.dumps({"protocol": 1, "name": NAME, "ops": list(OPS), "levels": ["syntax"],
                  "loses": [] if NAME == "browser" else ["empty"]}), flush=True)
for line in sys.stdin.buffer:
    request = json.loads(line)
    is_text = not any(key.endswith("_hex") for key in request)
    print(json.dumps({"ok": True, **OPS[request["op"]](request)} if is_text else {"ok": False}),
          flush=True)
