// For uri-js and for fast-uri, which has the same API. The argument names the package.

const serve = require("./serve.js");

const name = process.argv[2] ?? "uri-js";
const URI = require(name);

// Under the name of a scheme that has no handler, both keep to the generic syntax. The handlers
// move components to other keys: a mailto's path becomes `to`.
const generic = { scheme: "generic" };

function read(text) {
  const parts = URI.parse(text, generic);
  if (parts.error) throw new Error(parts.error);
  return parts;
}

serve(
  {
    name,
    version: require(`${name}/package.json`).version,
    rules: ["uri-reference"],
    limits: name === "fast-uri" ? { port: 65535 } : {},
    loses: ["case", "decoding", "brackets", "spelling"],
  },
  {
    parse({ input }) {
      const { scheme, userinfo, host, port, path, query, fragment } = read(input);
      return { scheme, userinfo, host, port: port?.toString(), path, query, fragment };
    },
    resolve({ base, input }) {
      [base, input].forEach(read);
      return { output: URI.resolve(base, input, generic) };
    },
  },
);
