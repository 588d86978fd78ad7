"use strict";
const report = JSON.parse(document.getElementById("report").textContent);
const filters = document.getElementById("filters");
const components = ["scheme", "userinfo", "host", "port", "path", "query", "fragment"];
const kinds = ["crash", "hang", "bad-answer", "different-host", "wrong-result", "refused-valid",
               "accepted-invalid", "representation"];
const marks = { fails: "●", known: "◐", differs: "◆", harmless: "○" };
const tested = report.parsers.filter((parser) => parser.inputs > 0 || findingsOf(parser).length);

function findingsOf(parser) {
  return report.findings.filter((finding) => finding.parser === parser.name);
}

function visible(text) {
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, (c) => `\\u{${c.codePointAt(0).toString(16).toUpperCase()}}`);
}

// Text enters the page as text nodes, with what cannot be seen spelled out.
function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children.map((child) => (typeof child === "string" ? visible(child) : child)));
  return node;
}

// The text under a key of the protocol, which is in hexadecimal if it is not UTF-8.
function textOf(message, key) {
  const byte = (hex) => (hex < "80" ? String.fromCharCode(parseInt(hex, 16)) : `\\x${hex}`);
  return message[key + "_hex"]?.replace(/../g, byte) ?? message[key];
}

function code(text, className = "") {
  if (text === undefined || text === null) return element("small", "", "absent");
  if (text === "") return element("small", "", "empty");
  const long = text.length > 120;
  return element("code", className, long ? `${text.slice(0, 12)}… (${text.length} characters)` : `${text}`);
}

function operands({ request }) {
  const second = textOf(request, "base") ?? textOf(request, "other");
  const word = element("small", "", request.op === "equal" ? " and " : " against ");
  return [code(textOf(request, "input")), ...(second === undefined ? [] : [word, code(second)])];
}

function comparison({ expected, actual, kind, op, parser }) {
  const row = (name, cell, isUnlike) => element("tr", isUnlike ? "unlike" : "",
    element("th", "", name), ...[expected, actual].map((side) => element("td", "", cell(side))));
  const broke = (side) => side === actual && kinds.indexOf(kind) < 3;
  const verdict = (side) => (broke(side) ? kind : side.ok ? "accepted" : "refused");
  const rows = [row("", verdict, verdict(expected) !== verdict(actual))];
  for (const key of op === "parse" ? components : ["output"]) {
    const [right, given] = [expected, actual].map((side) => textOf(side, key) ?? null);
    if (right === null && given === null) continue;
    const cell = (side) => (side.ok ? code(textOf(side, key), key) : "");
    rows.push(row(key, cell, expected.ok && actual.ok && right !== given));
  }
  if (expected.error || actual.error) rows.push(row("why", (side) => side.error ?? "", false));
  const head = element("tr", "", ...["", "RFC", parser].map((name) => element("th", "", name)));
  return element("table", "", head, ...rows);
}

function account(finding) {
  const reproducer = element("pre", "", finding.reproducer);
  const copy = element("button", "", "Copy");
  copy.onclick = () => {
    getSelection().selectAllChildren(reproducer);
    navigator.clipboard?.writeText(finding.reproducer);
  };
  const standing = `${marks[finding.standing]} ${finding.standing}`;
  const also = finding.variants.length ? ["Also ", code(finding.variants.slice(0, 4).join(", "))] : [];
  return [
    element("h3", "", finding.parser + " ", element("span", finding.standing, standing),
            element("small", "", ` on ${finding.count.toLocaleString("en")} inputs`)),
    element("p", "", ...operands(finding)), comparison(finding), element("p", "", ...also),
    reproducer, copy];
}

function choose(row, findings) {
  document.querySelector(".chosen")?.classList.remove("chosen");
  row.classList.add("chosen");
  const [{ title, section, id }] = findings;
  history.replaceState(null, "", "#" + id);
  document.getElementById("detail").replaceChildren(
    element("h2", "", title), element("small", "", `${section} · ${id}`), ...findings.flatMap(account));
}

function causeRow(findings) {
  const cells = tested.map(({ name }) => {
    const standing = findings.find((finding) => finding.parser === name)?.standing;
    const cell = element("td", `mark ${standing ?? ""}`, marks[standing] ?? "");
    return Object.assign(cell, { title: standing ? visible(`${name}: ${standing}`) : "" });
  });
  const row = element("tr", "cause", element("td", "", findings[0].title),
                      element("td", "", ...operands(findings[0])), ...cells);
  row.dataset.id = findings[0].id;
  row.tabIndex = 0;
  row.onclick = row.onfocus = () => choose(row, findings);
  return row;
}

function passesFilters(finding) {
  const wanted = (name) => filters.elements[name].value;
  const words = [finding.title, finding.input, finding.id].join(" ").toLowerCase();
  return words.includes(wanted("text").toLowerCase()) &&
    ["parser", "kind", "op", "standing"].every((key) => ["", finding[key]].includes(wanted(key)));
}

function drawMatrix() {
  const causes = new Map();
  for (const finding of report.findings.filter(passesFilters)) {
    causes.set(finding.id, [...(causes.get(finding.id) ?? []), finding]);
  }
  const rows = kinds.flatMap((kind) => {
    const ofKind = [...causes.values()].filter(([first]) => first.kind === kind);
    const heading = element("th", "", kind.replace("-", " "), element("small", "", ` ${ofKind.length}`));
    heading.colSpan = 2 + tested.length;
    ofKind.sort((a, b) => b.length - a.length);
    return ofKind.length ? [element("tr", "kind", heading), ...ofKind.map(causeRow)] : [];
  });
  const names = tested.map(({ name, version }) =>
    element("th", "parser", element("span", "", name + " ", element("small", "", version))));
  const head = element("tr", "", element("th", "", "Cause"), element("th", "", "Input"), ...names);
  document.getElementById("matrix").replaceChildren(element("thead", "", head), element("tbody", "", ...rows));
  document.getElementById("detail").replaceChildren(causes.size ? "" : "No findings.");
  const shown = rows.filter((row) => row.onclick);
  (shown.find((row) => "#" + row.dataset.id === location.hash) ?? shown[0])?.onclick();
}

function drawSummary() {
  const total = (key) => tested.reduce((sum, parser) => sum + parser[key], 0).toLocaleString("en");
  document.getElementById("summary").append(
    `${report.findings.length} findings from ${total("disagreements")} disagreements in ` +
    `${total("inputs")} inputs.` + (report.seed === undefined ? "" : ` Seed ${report.seed}.`));
  const notes = [
    ...report.parsers.filter(({ outcome }) => outcome !== "complete")
      .map(({ name, outcome, problem }) => [name, outcome, problem].filter(Boolean).join(": ")),
    ...report.stale.map(({ parser, id, title }) => `${parser}: stale known failure ${id}: ${title}`)];
  document.getElementById("notes").append(...notes.map((note) => element("li", "", note)));
  for (const [standing, mark] of Object.entries(marks)) {
    document.getElementById("legend").append(element("span", standing, ` ${mark}`), ` ${standing} `);
  }
  for (const key of ["parser", "kind", "op", "standing"]) {
    for (const value of new Set(report.findings.map((finding) => finding[key]))) {
      filters.elements[key].append(Object.assign(element("option", "", value), { value }));
    }
  }
}

filters.oninput = drawMatrix;
filters.onsubmit = (event) => event.preventDefault();
drawSummary();
drawMatrix();
