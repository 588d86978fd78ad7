// The report's data and terms, and the one way in which text enters the page.

const report = JSON.parse(document.getElementById("report").textContent);
const tested = report.parsers.filter((parser) => parser.inputs > 0 || findingsOf(parser).length);

// Worst first.
const kinds = {
  crash: "The parser's process ended.",
  hang: "The parser gave no answer in time.",
  "bad-answer": "The adapter wrote something other than one answer.",
  "different-host": "The parser accepts the input, and names another host than the RFC does.",
  "wrong-result": "Another component is wrong, or the result of an operation.",
  "refused-valid": "The parser refuses an input that the RFC allows.",
  "accepted-invalid": "The parser accepts an input that the RFC does not allow.",
  representation: "The value is right but in another form, such as a host in lower case.",
};

const standings = {
  fails: { mark: "●", isFault: true, meaning: "It breaks the RFC, and fails the run." },
  known: { mark: "◐", isFault: true, meaning: "It breaks the RFC, and is a known failure." },
  differs: {
    mark: "◆",
    isFault: true,
    meaning: "It breaks the RFC, but the parser claims another standard, such as WHATWG URL.",
  },
  choice: { mark: "◇", meaning: "The RFC allows this answer as well as urigram's." },
  harmless: { mark: "○", meaning: "The value is the same, in another form." },
};

const terms = {
  disagreement: "An input on which a parser's answer is not urigram's.",
  finding: "All of one parser's disagreements that have one cause, with one input as an example.",
  fault: "A finding that breaks the RFC: its standing is fails, known or differs.",
  confusion: "An input that two parsers both accept, with different hosts or schemes.",
  operation: "What was asked: parse splits a reference into components, resolve makes it " +
    "absolute against a base, and normalize gives its normal form.",
  kind: "What goes wrong, which is one of the next eight.",
  ...kinds,
  standing: "What a finding means for the run, which is one of the rest.",
  ...Object.fromEntries(Object.entries(standings).map(([name, { meaning }]) => [name, meaning])),
};

function findingsOf(parser) {
  return report.findings.filter((finding) => finding.parser === parser.name);
}

function byId(id) {
  return document.getElementById(id);
}

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function groupedBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

function visible(text) {
  const spelled = (c) => `\\u{${c.codePointAt(0).toString(16).toUpperCase()}}`;
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, spelled);
}

// Text enters the page as text nodes, with what cannot be seen spelled out.
function fill(node, ...children) {
  const nodes = children.flat(Infinity).filter((child) => child !== undefined && child !== false);
  node.replaceChildren(...nodes.map((child) => (child.nodeType ? child : visible(`${child}`))));
  return node;
}

function element(tag, className, ...children) {
  return fill(Object.assign(document.createElement(tag), { className }), ...children);
}

function withTip(tip, node) {
  return Object.assign(node, { title: visible(tip) });
}

// The text under a key of the protocol, which is in hexadecimal if it is not UTF-8.
function textOf(message, key) {
  const byte = (hex) => (hex < "80" ? String.fromCharCode(parseInt(hex, 16)) : `\\x${hex}`);
  return message[key + "_hex"]?.replace(/../g, byte) ?? message[key];
}

function code(text) {
  if (text === undefined || text === null) return element("small", "", "absent");
  if (text === "") return element("small", "", "empty");
  const shown = text.length > 120 ? `${text.slice(0, 40)}… (${text.length} characters)` : `${text}`;
  return element("code", "", shown.replace(/^ | $/g, "␣"));
}

function uprightName(name) {
  return element("th", "upright", element("span", "", name));
}

// Whether each word of the search is somewhere in the texts.
function isFound(search, texts) {
  const all = texts.flat().join("\n").toLowerCase();
  const holds = (word) => all.includes(word) || visible(all).toLowerCase().includes(word);
  return search.toLowerCase().split(" ").every(holds);
}
