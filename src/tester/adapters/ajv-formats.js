// The `uri` and `uri-reference` formats of JSON Schema, as Ajv checks them by default.

const formats = require("ajv-formats");
const serve = require("./serve.js");

serve(
  {
    name: "ajv-formats",
    version: require("ajv-formats/package.json").version,
    rules: ["uri", "uri-reference"],
    components: false,
  },
  {
    parse({ input, rule = "uri-reference" }) {
      const format = formats.get(rule);
      return { ok: format instanceof RegExp ? format.test(input) : format(input) };
    },
  },
);
