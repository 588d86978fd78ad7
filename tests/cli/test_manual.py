import re
import subprocess

from tool import ToolTest


class Manual(ToolTest):
    def commands(self):
        listing = self.output("--help").split("Commands\n")[1].split("\n\n")[0]
        names = re.findall(r"^  (\w+)", listing, re.MULTILINE)
        self.assertLessEqual({"parse", "check", "convert", "adapter"}, set(names))
        return names

    def complete(self, *words):
        script = (self.output("help", "--bash-completion") + 'COMP_WORDS=(urigram "$@")\n'
                  '_urigram urigram "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"\n'
                  'printf "%s\\n" "${COMPREPLY[@]}"')
        return subprocess.check_output(["bash", "-c", script, "bash", *words], cwd=self.folder,
                                       text=True).strip().splitlines()

    def test_each_help_has_an_example(self):
        for name in self.commands():
            text = self.output(name, "--help")
            self.assertIn(f"urigram {name}", text.split("\nExamples\n")[1])
            self.assertEqual(text, self.output("help", name))

    def test_the_man_page_has_every_option(self):
        page = subprocess.run(["groff", "-man", "-Kutf8", "-Tutf8", "-ww", "-P-cbou"], check=True,
                              input=self.output("help", "--man"), capture_output=True,
                              encoding="utf-8")
        self.assertEqual("", page.stderr)
        for name in self.commands():
            section = page.stdout.split(f"\n   urigram {name}")[1].split("\n   urigram ")[0]
            for option in set(re.findall(r"--[\w-]+", self.output(name, "-h"))) - {"--help"}:
                self.assertIn(option, section)

    def test_completion(self):
        self.file("my links.txt", "")
        self.assertEqual(["resolve", "relativize", "repair"], self.complete("re"))
        self.assertEqual(["--json"], self.complete("parse", "--j"))
        self.assertEqual(["sri-json", "sri-xml"], self.complete("convert", "--to", "sri"))
        self.assertEqual(["my links.txt"], self.complete("check", "--caret", "-f", "my"))
        self.assertEqual([], self.complete("parse", "--get", ""))

    def test_usage_errors(self):
        self.assert_fails(2, "Usage")
        self.assert_fails(2, "'prase' is not a command", "prase")
        self.assert_fails(2, "no option --jsno", "parse", "--jsno")
        self.assert_fails(2, "not both", "parse", "--json", "--get", "{host}")
        self.assert_fails(2, "--to is required", "convert", "a")
        self.assert_fails(2, "--rule", "parse", "--rule")
        self.assert_fails(2, "B is missing", "equal", "a")
        self.assert_fails(2, "'c' is one argument too many", "equal", "a", "b", "c")

    def test_version(self):
        self.assertRegex(self.output("--version"), r"\Aurigram \d+\.\d+\.\d+ ")
