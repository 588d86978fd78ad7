"""Request targets, and the fields of schemes."""

import json

from tool import ToolTest

FORMS = ["origin-form", "absolute-form", "authority-form", "asterisk-form", "request-target"]
GEO = 'scheme-name = "geo"\nscheme-part = lat "," lon\nlat = 1*DIGIT\nlon = 1*DIGIT\n'


class RequestTargets(ToolTest):
    def test_a_path_is_never_taken_for_a_host(self):
        get = ["--get", "{authority}|{path}|{query.v}"]
        self.assertEqual("|//a/b|1\n",
                         self.output("parse", "--rule", "Origin-Form", *get, "//a/b?v=1"))
        self.assertEqual("h:443||\nh|/|\n|*|\n",
                         self.output("parse", "--rule", "request-target", *get,
                                     "h:443", "http://h/", "*"))

    def test_json_and_the_diagram_name_the_rule(self):
        line = json.loads(self.output("parse", "--json", "--rule", "origin-form", "//a%2Fb"))
        self.assertEqual(("origin-form", None, ["", "a/b"]),
                         (line["rule"], line["host"], line["segments"]))
        self.assertIn("authority-form (RFC 9112)",
                      self.output("parse", "--rule", "request-target", "[::1]:443"))

    def test_check_gives_the_place_and_advice(self):
        run = self.urigram("check", "--rule", "origin-form", "/a", "/a#f")
        self.assertEqual(1, run.status)
        self.assertRegex(run.out, r'^argument:2:3: found "#".*no fragment')

    def test_vectors_have_components_that_the_adapter_gives(self):
        for rule in FORMS:
            vectors = self.urigram("vectors", "--rule", rule).out
            answers = self.output("adapter", stdin=vectors).splitlines()[1:]
            expected = [json.loads(line)["expect"] for line in vectors.splitlines()]
            self.assertTrue(any(expect.get("path") is not None for expect in expected), rule)
            for expect, answer in zip(expected, answers, strict=True):
                self.assertLessEqual(expect.items(), json.loads(answer).items())


class Fields(ToolTest):
    def test_a_field_is_empty_where_there_is_none(self):
        self.assertEqual("isbn|\n|b@c\n|\n|\n",
                         self.output("parse", "--get", "{fields.nid}|{fields.addr-spec}",
                                     "urn:isbn:1", "mailto:a@b,b@c", "foo:x", "/x"))

    def test_too_many_fields_are_refused_and_not_left_out(self):
        run = self.urigram("parse", "--json", stdin="mailto:" + "a@b," * 1_700_000 + "a@b\n")
        self.assertEqual((1, "too_long"), (run.status, json.loads(run.out)["code"]))

    def test_data_is_decoded_but_cannot_forge_a_line(self):
        get = ["parse", "--get", "{fields.data:decoded}"]
        self.assertEqual("Hi\na b\n", self.output(*get, "data:;base64,SGk=", "data:,a%20b"))
        self.assert_fails(1, "--print0", *get, "data:;base64,YQpi")
        self.assert_fails(1, "not base64", *get, "data:;base64,a!")

    def test_mistakes_are_named(self):
        self.assert_fails(2, "no scheme's profile", "parse", "--get", "{fields.nope}", "urn:a1:b")
        self.assert_fails(1, "RFC 8141", "parse", "--get", "{fields.nid}", "urn:x")

    def test_a_users_profile_has_fields(self):
        parse = ["parse", "--profile", self.file("geo.abnf", GEO), "geo:48,16"]
        self.assertEqual("16\n", self.output(*parse, "--get", "{fields.LON}"))
        self.assertEqual({"lat": ["48"], "lon": ["16"]},
                         json.loads(self.output(*parse, "--json"))["fields"])
        self.assertRegex(self.output(*parse), r"lon ·+ 16")

    def test_json_has_fields_only_if_they_tell_more(self):
        lines = self.output("parse", "--json", "mailto:a@b,c@d", "http://h/", "urn:x").splitlines()
        fields = [json.loads(line).get("fields") for line in lines]
        self.assertEqual((["b", "d"], None, None), (fields[0]["domain"], *fields[1:]))
