"""The HTML report as a file in headless Chromium. The argument is the tool."""

import json
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import unittest

SKIPPED = 77
SYSTEM_PYTHON = "/usr/bin/python3"
try:
    from selenium import webdriver
    from selenium.webdriver import ActionChains, Keys
    from selenium.webdriver.chrome.service import Service
    from selenium.webdriver.support.ui import Select, WebDriverWait
except ImportError:
    if sys.executable != SYSTEM_PYTHON and os.path.exists(SYSTEM_PYTHON):
        os.execv(SYSTEM_PYTHON, [SYSTEM_PYTHON, *sys.argv])
    webdriver = None
if not (webdriver and shutil.which("chromedriver") and shutil.which("node")):
    print("it needs chromium, chromium-driver, python3-selenium and nodejs")
    sys.exit(SKIPPED)

TOOL = sys.argv.pop(1)
HOSTILE = "<img src=x onerror=alert(1)>&#=\u202e"


def finding(parser, cause, text, **fields):
    return {"parser": parser, "id": cause, "title": f"parse refuses {cause}", "input": text,
            "kind": "refused-valid", "standing": "fails", "section": "RFC 3986 3.3", "op": "parse",
            "request": {"op": "parse", "input": text}, "expected": {"ok": True, "path": text},
            "actual": {"ok": False}, "count": 1, "variants": [],
            "reproducer": f"ask {parser} {text}", **fields}


REPORT = {
    "parsers": [{"name": name, "version": "1", "outcome": outcome, "ops": ops, "inputs": 9,
                 "disagreements": 1} for name, outcome, ops in [
                     ("worst", "complete", ["parse", "resolve"]), ("cut", "broken", ["parse"]),
                     (HOSTILE, "complete", ["parse"]), ("best", "complete", ["parse"])]],
    "findings": [
        finding("worst", "tildes", "/~worst"),
        finding(HOSTILE, "tildes", HOSTILE, standing="differs"),
        finding("worst", "ports", "//h:65536", section="RFC 3986 3.2.3", variants=["//h:70000"]),
        finding("worst", "dots", "..", op="resolve", request={"input": "..", "base": "x:/base"}),
        finding("worst", "length", "a" * 9000,
                expected={"ok": True, "captures": {"head": "a", "tail": None}},
                actual={"ok": True, "captures": {"head": "a", "tail_hex": "FF"}}),
        *(finding("worst", f"cause-{i}", f"/{i}", standing="known") for i in range(40)),
        finding("best", "guard", "/.", standing="choice", choice="guard"),
        finding("best", "case", "A:", standing="harmless", kind="representation")],
    "stale": []}

# The lowest contrast of any text against what lies behind it, by WCAG 2's formula.
CONTRAST = r"""
const luminance = (colour) => colour.match(/[\d.]+/g).slice(0, 3).map((v) => v / 255)
  .map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4))
  .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
const behind = (node) => {
  const colour = getComputedStyle(node).backgroundColor;
  return colour.startsWith("rgba") ? behind(node.parentElement) : colour;
};
return Math.min(...[...document.querySelectorAll("body *")]
  .filter((node) => [...node.childNodes].some((child) => child.data?.trim()))
  .map((node) => luminance(getComputedStyle(node).color) / luminance(behind(node)))
  .map((ratio) => Math.max(ratio, 1 / ratio)));
"""


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = pathlib.Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, folder, ignore_errors=True)
        cls.real, cls.made_up = folder / "real.html", folder / "made-up.html"
        cls.result = subprocess.run(
            [TOOL, "test", "--timeout=60", "--adapter=python-urllib", "--adapter=node-url",
             "--op=parse", "--confusions", "--report-html", cls.real],
            capture_output=True, text=True)
        page = cls.real.read_text()
        data = re.search(r'application/json">(.*?)</script>', page, re.DOTALL)[1]
        cls.real_report = json.loads(data)
        cls.made_up.write_text(page.replace(data, json.dumps(REPORT).replace("<", "\\u003c")))

        options = webdriver.ChromeOptions()
        for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update",
                     "host-resolver-rules=MAP * ~NOTFOUND", f"user-data-dir={folder}/profile",
                     *["no-sandbox"] * (os.geteuid() == 0)]:
            options.add_argument("--" + flag)
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, address="", width=1400, scheme="light", page=None):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False})
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": scheme}]})
        self.browser.get((page or self.made_up).as_uri() + f"?{self.id()}{scheme}#{address}")

    def one(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map((n) => n.textContent)",
            selector)

    def causes(self):
        return [title.split()[-1] for title in self.texts(".cause > th")]

    def is_on_screen(self, selector):
        return self.browser.execute_script("""
            const box = arguments[0].getBoundingClientRect();
            return arguments[0].contains(document.elementFromPoint(box.x + 4, box.y + 4));
            """, self.one(selector))

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def wait_for(self, condition):
        WebDriverWait(self.browser, 30, 0.02).until(lambda _: condition())

    def test_the_scoreboard_leads_and_ranks_by_faults(self):
        self.open()
        self.assertTrue(self.is_on_screen("#scoreboard"))
        self.assertEqual(self.texts("#scoreboard a")[::2], ["best", "worst"])
        self.assertEqual(self.texts("#scoreboard th + td.number"), ["0", "1", "43", "0"])
        self.assertEqual(self.texts("#scoreboard .faults"), ["0", "1", "44", "0"])
        self.assertEqual(self.texts("#scoreboard td:first-child"), ["1", "2", "3", "–"])

    def test_two_parsers_stand_side_by_side(self):
        self.open("parser=worst")
        Select(self.one("[name=versus]")).select_by_index(3)
        self.assertRegex(self.one("#tally").text, "43 only in worst, 0 only in <img.*, 1 in both")
        left, right = self.texts("[data-id=tildes] .side")
        self.assertIn("/~worst", left)
        self.assertNotIn("/~worst", right)
        self.one("[data-id=tildes] a").click()
        self.assertEqual(len(self.texts("#detail article")), 2)

    def test_the_address_holds_the_finding_and_the_filters(self):
        def view():
            return self.texts("#detail h3"), self.causes(), self.one("input").get_property("value")

        self.open()
        self.one("input").send_keys("tild")
        unchosen = view()
        self.one("[data-id=tildes] .mark .differs").click()
        chosen, address = view(), self.browser.current_url
        self.assertRegex(chosen[0][0], r"^<img.*\\u\{202E\}: ")
        self.assertEqual((chosen[1:], self.texts("img")), ((["tildes"], "tild"), []))
        self.browser.refresh()
        self.assertEqual(view(), chosen)
        self.browser.back()
        self.wait_for(lambda: view() == unchosen)
        self.browser.back()
        self.wait_for(lambda: len(self.causes()) == 46)
        self.browser.get(address)
        self.wait_for(lambda: view() == chosen)

    def test_tab_chooses_nothing_and_copy_takes_the_chosen_command(self):
        self.open()
        self.one("[data-id=ports] a").send_keys(Keys.ENTER)
        self.press(Keys.ESCAPE, Keys.TAB, Keys.TAB, Keys.TAB)
        self.assertEqual(self.texts("#detail h3"), [])
        self.one("[data-id=ports] a").send_keys(Keys.ENTER)
        self.press(Keys.TAB, Keys.TAB, Keys.ENTER)
        self.wait_for(lambda: self.one(".copy").text != "Copy the command")
        self.assertEqual(self.one(".copy").text, "Copied")
        self.one("input").send_keys(Keys.CONTROL, "v")
        self.assertEqual(self.one("input").get_property("value"), "ask worst //h:65536")

    def test_a_phone_shows_the_chosen_finding(self):
        self.open(width=390)
        self.assertLessEqual(self.one("html").get_property("scrollWidth"), 390)
        self.one("[data-id=cause-30] a").click()
        self.assertTrue(self.is_on_screen("#detail h3"))
        self.browser.refresh()
        self.assertTrue(self.is_on_screen("#detail h3"))
        self.one("#close").click()
        self.assertTrue(self.is_on_screen("[data-id=cause-30] a"))

    def test_a_filter_keeps_every_mark_and_an_input_says_whose_it_is(self):
        self.open("parser=worst&standing=fails")
        self.assertEqual([cell[:1] for cell in self.texts("[data-id=tildes] .mark")],
                         ["●", "–", "◆", ""])
        self.assertEqual(self.texts("[data-id=dots] .mark")[1:], ["–"] * 3)
        self.assertEqual(self.texts("[data-id=tildes] .inputs"),
                         ["/~worst for worst; 1 other input"])

    def test_search_finds_parsers_sections_and_inputs(self):
        for search, causes in [("BEST", ["guard", "case"]), ("3.2.3", ["ports"]),
                               ("70000", ["ports"]), ("x:/base", ["dots"]), ("nothing", [])]:
            self.open("search=" + search)
            self.assertEqual(self.causes(), causes)

    def test_every_term_is_explained(self):
        self.open()
        used = {each[key] for each in REPORT["findings"] + self.real_report["findings"]
                for key in ("kind", "standing")}
        self.assertLessEqual(used | {"finding", "disagreement"}, set(self.texts("#terms dt")))

    def test_copy_is_in_sight_above_a_long_command(self):
        self.open("finding=length&of=worst")
        self.assertTrue(self.is_on_screen(".copy"))
        self.assertLess(self.one(".copy").rect["y"], self.one("#detail pre").rect["y"])

    def test_a_wrong_capture_is_shown(self):
        self.open("finding=length&of=worst")
        self.assertEqual(self.texts("#detail .unlike > *"), ["tail", "absent", "\\xFF"])

    def test_all_text_has_enough_contrast(self):
        for scheme in "light", "dark":
            self.open("finding=tildes&of=worst", scheme=scheme)
            self.assertGreaterEqual(self.browser.execute_script(CONTRAST), 4.5, scheme)

    def test_python_and_node_confuse_a_backslash_in_every_report(self):
        self.assertEqual(self.result.returncode, 1, self.result.stderr)
        confusions = self.real_report["confusions"]
        self.assertIn({"python-urllib": "b", "node-url": "a"},
                      [each["hosts"] for each in confusions if each["input"] == "http://a\\@b"])
        self.assertLess(len(confusions), 30)
        self.assertRegex(self.result.stdout, rf"1 python-urllib +- +{len(confusions)}\n")
        self.open(page=self.real)
        self.assertEqual(self.texts("#pairs a"), [str(len(confusions))] * 2)
        self.one("#pairs a").click()
        self.assertIn("http://a\\@b", self.texts("#confusion-list th"))
        self.one(".cause a").click()
        self.assertIn(self.one("#detail pre").text,
                      [each["reproducer"] for each in self.real_report["findings"]])


unittest.main(verbosity=2)
