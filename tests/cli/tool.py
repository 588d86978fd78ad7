"""Runs the tool as its users do."""

import fcntl
import os
import pty
import struct
import subprocess
import tempfile
import termios
import unittest
from collections import namedtuple
from pathlib import Path

URIGRAM = os.environ["URIGRAM"]

Run = namedtuple("Run", "status out err")


def as_bytes(text):
    return text.encode() if isinstance(text, str) else text


def read_to_end(terminal):
    shown = b""
    try:
        while chunk := os.read(terminal, 65536):
            shown += chunk
    except OSError:  # How Linux tells that the other side has closed.
        pass
    os.close(terminal)
    return shown.decode().replace("\r\n", "\n")


def open_terminal(columns=80):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, columns, 0, 0))
    return ours, theirs


class ToolTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def file(self, name, content):
        (self.folder / name).write_bytes(as_bytes(content))
        return name

    def urigram(self, *arguments, stdin=b"", stdout=subprocess.PIPE, stderr=subprocess.PIPE):
        done = subprocess.run([URIGRAM, *arguments], input=as_bytes(stdin), stdout=stdout,
                              stderr=stderr, cwd=self.folder, timeout=60)
        out, err = ((data or b"").decode(errors="surrogateescape")
                    for data in (done.stdout, done.stderr))
        return Run(done.returncode, out, err)

    def output(self, *arguments, stdin=b""):
        run = self.urigram(*arguments, stdin=stdin)
        self.assertEqual((0, ""), (run.status, run.err))
        return run.out

    def start(self, *arguments, **streams):
        process = self.enterContext(subprocess.Popen([URIGRAM, *arguments], **streams))
        self.addCleanup(process.kill)
        return process

    def on_terminal(self, *arguments, columns=80, **environment):
        ours, theirs = open_terminal(columns)
        self.start(*arguments, stdout=theirs, stderr=theirs, cwd=self.folder,
                   env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment})
        os.close(theirs)
        return read_to_end(ours)

    def assert_fails(self, status, message, *arguments, stdin=b""):
        run = self.urigram(*arguments, stdin=stdin)
        self.assertEqual((status, ""), (run.status, run.out))
        self.assertIn(message, run.err)
