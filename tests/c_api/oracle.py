"""urigram as the oracle in a Python test, through ctypes.

usage: python3 oracle.py path/to/liburigram-c.so
"""

import ctypes
import resource
import sys
import unittest
from ctypes import POINTER, c_char, c_char_p, c_int, c_size_t, c_void_p
from urllib.parse import urljoin


class Buffer(ctypes.Structure):
    _fields_ = [("data", c_char_p), ("size", c_size_t), ("storage", c_void_p)]


class Error(ctypes.Structure):
    _fields_ = [
        ("offset", c_size_t),
        ("input", c_int),
        ("code", c_char * 32),
        ("message", c_char * 512),
    ]


urigram = ctypes.CDLL(sys.argv.pop(1))
urigram.urigram_resolve.argtypes = [
    c_char_p, c_size_t, c_char_p, c_size_t, POINTER(Buffer), POINTER(Error)
]
urigram.urigram_buffer_free.argtypes = [POINTER(Buffer)]
urigram.urigram_buffer_free.restype = None


def resolve(base: str, reference: str) -> str:
    a, b = base.encode(), reference.encode()
    out, error = Buffer(), Error()
    try:
        if urigram.urigram_resolve(a, len(a), b, len(b), out, error) != 0:
            raise ValueError(f"byte {error.offset}: {error.message.decode()}")
        return ctypes.string_at(out.data, out.size).decode()
    finally:
        urigram.urigram_buffer_free(out)


class UrljoinTest(unittest.TestCase):
    base = "http://a/b/c/d;p?q"

    def test_urljoin_follows_the_rfc(self) -> None:
        for reference in ["g", "../g?y#s", "//g", "../../../g", "./é/.", ""]:
            with self.subTest(reference):
                expected = resolve(self.base, reference)
                self.assertEqual(urljoin(self.base, reference), expected)

    def test_the_oracle_refuses_an_invalid_reference(self) -> None:
        with self.assertRaisesRegex(ValueError, "^byte 1: "):
            resolve(self.base, "a b")


class MemoryTest(unittest.TestCase):
    def test_running_out_is_an_error_and_no_crash(self) -> None:
        path = b"a" * 50_000_000
        out, error = Buffer(), Error()
        limits = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_AS, (len(path), limits[1]))
        status = urigram.urigram_resolve(b"s:/", 3, path, len(path), out, error)
        resource.setrlimit(resource.RLIMIT_AS, limits)
        self.assertEqual((status, error.code, out.size), (3, b"out_of_memory", 0))
        self.assertEqual(urigram.urigram_resolve(b"s:/", 3, path, len(path), out, error), 0)
        urigram.urigram_buffer_free(out)


unittest.main()
