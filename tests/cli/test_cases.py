"""Replays the runs in commands.jsonl, each in an empty folder with its own files."""

import json
from pathlib import Path

from tool import URIGRAM, ToolTest

CASES = Path(__file__).parent / "commands.jsonl"


class CasesTest(ToolTest):
    def replay(self, case):
        files = {name: text.encode() for name, text in case.get("files", {}).items()}
        files |= {name: bytes.fromhex(text) for name, text in case.get("files_hex", {}).items()}
        for name, content in files.items():
            self.file(name, content)

        arguments = [URIGRAM if word == "urigram" else word for word in case["argv"]]
        run = self.urigram(*arguments, stdin=case.get("stdin", ""))

        allowed = case["status"] if isinstance(case["status"], list) else [case["status"]]
        self.assertIn(run.status, allowed, run.err)
        if "stdout" in case:
            self.assertEqual(case["stdout"], run.out)
        if "has" in case:
            self.assertIn(case["has"], run.out + run.err)
        if "lacks" in case:
            self.assertNotIn(case["lacks"], run.out + run.err)
        for name, content in files.items():
            self.assertEqual(content, (self.folder / name).read_bytes())

    def test_each_case(self):
        for line in CASES.read_text(encoding="utf-8").splitlines():
            case = json.loads(line)
            with self.subTest(case["why"]):
                self.setUp()
                self.replay(case)
