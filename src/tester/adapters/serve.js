// The adapter protocol, for the Node.js adapters beside this file. An operation refuses by throwing.

const readline = require("node:readline");

function answer(ops, request) {
  if (Object.keys(request).some((key) => key.endsWith("_hex"))) {
    return { ok: false, error: "a string cannot hold these bytes" };
  }
  try {
    return { ok: true, ...ops[request.op](request) };
  } catch (error) {
    return { ok: false, error: error.message };
  }
}

module.exports = function serve(greeting, ops) {
  const print = (object) => process.stdout.write(JSON.stringify(object) + "\n");
  print({ protocol: 1, ops: Object.keys(ops), ...greeting });
  readline
    .createInterface({ input: process.stdin })
    .on("line", (line) => print(answer(ops, JSON.parse(line))));
};
