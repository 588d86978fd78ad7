"""The adapter protocol, for the Python adapters beside this file."""

import json
import sys
from typing import Any, Callable

Fields = dict[str, Any]
Operation = Callable[[Fields], Fields]


def serve(greeting: Fields, ops: dict[str, Operation],
          refusal: type[Exception]) -> None:
    """Answers requests. Any exception but `refusal` counts as a crash."""
    print(json.dumps({"protocol": 1, "ops": list(ops), **greeting}),
          flush=True)
    for line in sys.stdin.buffer:
        request = json.loads(line)
        if any(key.endswith("_hex") for key in request):
            answer = {"ok": False, "error": "a str cannot hold these bytes"}
        else:
            try:
                answer = {"ok": True, **ops[request["op"]](request)}
            except refusal as error:
                answer = {"ok": False, "error": ascii(error)}
        print(json.dumps(answer), flush=True)
