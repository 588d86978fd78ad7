"""Times the Python module beside urllib.parse and yarl.

usage: python.py CORPORA

It prints a line for each contestant, as the other benchmarks do: the job, the name, nanoseconds an
input, and the ratio to urigram. The contestants take turns, and each reports its best round.
"""

from __future__ import annotations

import gc
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from itertools import starmap
from pathlib import Path
from typing import Any
from urllib import parse as stdlib

import urigram
from yarl import URL

ROUNDS = 7
MEGABYTE = 1 << 20

Arguments = tuple[Any, ...]


def race(title: str, inputs: Sequence[Arguments], **jobs: Callable[..., object]) -> None:
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(ROUNDS):
        for name, job in jobs.items():
            # A str keeps its UTF-8 and its hash, and urlsplit its last results.
            fresh = [tuple(map(unseen, arguments)) for arguments in inputs]
            stdlib.clear_cache()  # type: ignore[attr-defined]
            start = time.thread_time_ns()
            deque(starmap(job, fresh), maxlen=0)
            best[name] = min(best[name], (time.thread_time_ns() - start) / len(inputs))
    for name, nanoseconds in best.items():
        print(f"{title:32}\t{name:8}\t{nanoseconds:12.1f} ns\t"
              f"{nanoseconds / best['urigram']:6.2f}x", flush=True)
    print()


def unseen(value: object) -> object:
    return value.encode().decode() if isinstance(value, str) else value


def accepted_by_all(text: str) -> bool:
    try:
        return (urigram.parse(text).port == stdlib.urlsplit(text).port
                and URL(text).host != "")
    except ValueError:
        return False


def read_with_urigram(text: str) -> object:
    it = urigram.parse(text)
    return it.scheme, it.host, it.port, it.path, it.query, it.fragment


def read_with_urllib(text: str) -> object:
    it = stdlib.urlsplit(text)
    return it.scheme, it.hostname, it.port, it.path, it.query, it.fragment


def read_with_yarl(text: str) -> object:
    it: Any = URL(text, encoded=True)
    return (it.scheme, it.raw_host, it.explicit_port, it.raw_path, it.raw_query_string,
            it.raw_fragment)


def race_references(size: str, texts: list[str]) -> None:
    inputs = [(text,) for text in texts]
    # With encoded=True yarl does the least that it can; without, it normalizes.
    race(f"parse {size}", inputs, urigram=urigram.parse, urllib=stdlib.urlsplit,
         yarl=lambda text: URL(text, encoded=True))
    race(f"parse and read {size}", inputs, urigram=read_with_urigram, urllib=read_with_urllib,
         yarl=read_with_yarl)
    race(f"normalize to str {size}", inputs, urigram=lambda text: str(urigram.normalize(text)),
         yarl=lambda text: str(URL(text)))
    race(f"edit to str {size}", inputs,
         urigram=lambda text: str(urigram.parse(text).replace(fragment="a b")),
         urllib=lambda text: stdlib.urlsplit(text)._replace(fragment=stdlib.quote("a b")).geturl(),
         yarl=lambda text: str(URL(text, encoded=True).with_fragment("a b")))
    race(f"quote {size}", inputs, urigram=urigram.percent_encode,
         urllib=lambda text: stdlib.quote(text, safe=""))
    race(f"unquote {size}", inputs, urigram=urigram.percent_decode, urllib=stdlib.unquote)


def race_resolution(size: str, pairs: Sequence[Arguments]) -> None:
    race(f"resolve to str {size}", pairs,
         urigram=lambda base, link: str(urigram.resolve(base, link)), urllib=stdlib.urljoin,
         yarl=lambda base, link: str(URL(base, encoded=True).join(URL(link, encoded=True))))


def race_queries(size: str, queries: list[str]) -> None:
    race(f"read a query {size}", [(query,) for query in queries], urigram=urigram.parse_form,
         urllib=lambda query: stdlib.parse_qsl(query, keep_blank_values=True))
    race(f"write a query {size}", [(urigram.parse_form(query),) for query in queries],
         urigram=urigram.write_form, urllib=stdlib.urlencode)


def main(corpora: Path) -> None:
    def lines(name: str) -> list[str]:
        return list(dict.fromkeys((corpora / name).read_text(encoding="utf-8").split("\n")[:-1]))

    def sample(name: str) -> list[str]:
        every = lines(name)
        return list(filter(accepted_by_all, every[::1 + len(every) // 3000]))

    race_references("20 B", [f"http://a.org/{n:07}" for n in range(3000)])
    for name in ("web", "long", "iri"):
        race_references(name, sample(f"{name}.txt"))
    race_references("1 MB", ["http://a.org" + "/some%20segment" * (MEGABYTE // 15)])

    race_resolution("20 B", [(f"http://a.org/{n:05}/b", f"../{n}") for n in range(3000)])
    pairs = (tuple(line.split("\t")) for line in lines("resolve.tsv"))
    race_resolution("links", [pair for pair in pairs if all(map(accepted_by_all, pair))])
    race_resolution("1 MB", [("http://a.org/b", "seg/ment/../" * (MEGABYTE // 12))])

    race_queries("20 B", [f"id={n:07}&q=two+words" for n in range(3000)])
    race_queries("long", list(filter(None, (urigram.parse(it).query for it in sample("long.txt")))))
    race_queries("1 MB", ["key=some+value%21&" * (MEGABYTE // 18)])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    gc.disable()
    main(Path(sys.argv[1]))
