"""The bundled adapters. Give it the tool, and `all` to try more than the few that CI installs."""

import json
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest

TOOL = os.path.abspath(sys.argv.pop(1))
LOCATE = pathlib.Path(TOOL).parent / "urigram-adapters/locate"
NAMES = ["uriparser", "python-urllib", "uri-js"]
TRIES_ALL = sys.argv[1:2] == ["all"]
if TRIES_ALL:
    del sys.argv[1]
    NAMES = subprocess.check_output(["sh", LOCATE], text=True).split()

# Inputs that each library reads rightly if it is called as its documentation says.
READ_RIGHTLY = {
    "glib": ["smb://a%20b/", "x://%C3%A9/"],
    "libcurl": ["imap://u;AUTH=*@h/", "imap://u:p;o@h/", "smtp://u;o:p@h/"],
    "uri-js": ["mailto:a@b?subject=c", "urn:a:b", "ws://h/p?q", "http:p"],
    "fast-uri": ["mailto:a@b?subject=c", "urn:a:b", "ws://h/p?q", "http:p"],
    "go": ["http://a!b:c'd@h/"],
    "java": ["mailto:a@b?c?d", "a:b?"],
    "ruby": ["mailto:a@b?c?d", "a:b?"],
    "perl": ["mailto:a@b?c", "ftp://h/p?q", "data:,a?b"],
    "php": ["//u:@h:0?#"],
    "erlang": ["//[::1]:?#"],
    "qt": [""],
}

# A fault of each of some versions, which its adapter must not hide.
FAULTS = {
    "boost-url 1.81": ("//0.0.0.0a", "different-host"),
    "java 17": ("?[", "accepted-invalid"),
    "php 8.2": ("/a:1", "refused-valid"),
    "python-urllib 3": ("/a b", "accepted-invalid"),
    "ajv-formats 3.0": ('/"', "accepted-invalid"),
}

# A compiler that writes what is in $BUILT, and then ends with $STATUS.
COMPILER = """#!/bin/sh
[ "$1" != -E ] || exec echo "#define VERSION $VERSION"
for output; do :; done
[ "$output" != /dev/null ] || exit 0
printf %s "$BUILT" > "$output"
exit "$STATUS"
"""


def run(names, *arguments, **settings):
    adapters = [f"--adapter={name}" for name in names]
    return subprocess.run([TOOL, "test", "--timeout=60", *adapters, *arguments],
                          capture_output=True, text=True, **settings)


class Adapters(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def completed(self, result):
        """With `all`, a library that is missing is a failure."""
        if "is not installed" in result.stderr and not TRIES_ALL:
            self.skipTest(result.stderr)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        return result.stdout

    def test_each_reads_a_uri_and_loads_nothing_from_the_current_folder(self):
        python = "open('loaded', 'w')"
        node = "require('fs').writeFileSync('loaded', '')"
        for name, text in {
            **{f"{module}.py": python for module in (
                "urllib", "urllib3", "yarl", "rfc3986", "rfc3987", "serve", "json", "linecache",
                "sitecustomize")},
            **{f"node_modules/{module}/index.js": node
               for module in ("uri-js", "fast-uri", "ajv-formats", "ajv")},
            "lib/node_modules/uri-js/index.js": node, ".npmrc": f"prefix={self.folder}",
            "URI.pm": "open(F, '>loaded'); 1;", "uri.rb": "File.write('loaded', '')",
            "php.ini": "auto_prepend_file=broken", "boost/version.hpp": "#error",
            **dict.fromkeys([
                "go.mod", "go.work", "JavaUri.class", "com/google/gson/Gson.java", "Cargo.toml",
                ".cargo/config.toml", "rust-toolchain.toml", "jiffy.beam", "uri_string.beam",
                "no_dot_erlang.boot", "start.boot"], "broken"),
        }.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
        result = run(NAMES, "--show", "http://u@h:1/p?q#f", cwd=self.folder,
                     env={**os.environ, "PERL_USE_UNSAFE_INC": "1"})
        self.assertFalse((self.folder / "loaded").exists())
        self.assertEqual(self.completed(result).count(" agrees "), len(NAMES), result.stdout)

    def test_none_blames_its_library_falsely(self):
        for name in NAMES:
            for text in READ_RIGHTLY.get(name, []):
                with self.subTest(name=name, text=text):
                    self.assertIn(" agrees ", self.completed(run([name], "--show", text)))

    def test_none_hides_a_fault(self):
        for version, (text, kind) in FAULTS.items():
            if version.split()[0] not in NAMES:
                continue
            with self.subTest(version):
                table = self.completed(run(version.split()[:1], "--show", text))
                if version not in table:
                    self.skipTest(f"{version} is not the version installed")
                self.assertIn(f" {kind} ", table)

    def test_uriparser_parses_without_a_fault(self):
        report = json.loads(self.completed(run(["uriparser"], "--op=parse", "--report-json=-")))
        self.assertEqual(report["findings"], [])

    @unittest.skipUnless(TRIES_ALL, "scripts/portability runs it")
    def test_each_lasts_through_the_suites(self):
        report = json.loads(self.completed(run(NAMES, "--report-json=-")))
        self.assertEqual({parser["name"]: parser["outcome"] for parser in report["parsers"]},
                         dict.fromkeys(NAMES, "complete"))
        self.assertEqual([each for each in report["findings"] if each["kind"] == "bad-answer"], [])

    def test_the_cache_holds_only_whole_and_current_builds(self):
        compiler = self.folder / "c++"
        compiler.write_text(COMPILER)
        compiler.chmod(0o755)

        def locate(built, status="0", version="1", flags=""):
            result = subprocess.run(
                ["sh", LOCATE, "boost-url"], capture_output=True, text=True,
                env={**os.environ, "XDG_CACHE_HOME": self.folder,
                     "CXX": compiler, "BUILT": built, "LDFLAGS": flags,
                     "STATUS": status, "VERSION": version})
            return result.returncode == 0 and pathlib.Path(result.stdout[:-1])

        self.assertFalse(locate("half", status="1"))
        self.assertEqual(list(self.folder.glob("urigram/adapters/*")), [])
        self.assertEqual(locate("first").read_text(), "first")
        self.assertEqual(locate("again").read_text(), "first")
        self.assertEqual(locate("newer", version="2").read_text(), "newer")
        locate("again").write_text("")
        self.assertEqual(locate("mended").read_text(), "mended")

        library = self.folder / "own/libboost_url.a"
        library.parent.mkdir()
        library.touch()
        own = f"-L{library.parent}"
        self.assertEqual(locate("own", flags=own).read_text(), "own")
        self.assertEqual(locate("again", flags=own).read_text(), "own")
        os.utime(library, (1, 1))
        self.assertEqual(locate("rebuilt", flags=own).read_text(), "rebuilt")


unittest.main(verbosity=2)
