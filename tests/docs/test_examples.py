"""Runs every example in README.md and docs/.

A cpp block is a whole program, and a text block right after it is its output. A console block is
a transcript: `$ ` starts a command, `> ` continues it, and the rest is what it prints. The
transcripts of a page share one scratch folder.
"""

import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from blocks import blocks, pages, programs

COMMAND = re.compile(r"^\$ .*\n(?:>(?: .*)?\n)*", re.MULTILINE)
PROMPT = re.compile(r"^[$>] ?", re.MULTILINE)

# Echoes a command as the transcript has it, and keeps $? for the command to see.
ECHO = 'prompt() { local status=$?; printf %s "$1"; return $status; }\n'


def run(arguments, folder):
    path = f"{Path(os.environ['URIGRAM']).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(arguments, cwd=folder, env={**os.environ, "PATH": path}, timeout=120,
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, encoding="utf-8")


def replay(transcript, folder):
    script = "".join(f"prompt {shlex.quote(command)}\n{PROMPT.sub('', command)}"
                     for command in COMMAND.findall(transcript))
    return run(["bash", "-c", ECHO + script], folder).stdout


class Examples(unittest.TestCase):
    maxDiff = None

    def test_transcripts(self):
        self.assertTrue(any(any(blocks(page, "console")) for page in pages()))
        for page in pages():
            with tempfile.TemporaryDirectory() as folder:
                for block in blocks(page, "console"):
                    with self.subTest(f"{page.name}:{block.line}"):
                        self.assertEqual(block.text, replay(block.text, folder))

    def test_programs(self):
        self.assertTrue(programs())
        for number, block in enumerate(programs()):
            with self.subTest(f"{block.page.name}:{block.line}"):
                with tempfile.TemporaryDirectory() as folder:
                    result = run([os.environ["EXAMPLES"], str(number)], folder)
                self.assertEqual(block.output, result.stdout)
                self.assertEqual(0, result.returncode)
