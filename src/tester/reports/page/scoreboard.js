// The parsers, ranked by their faults.

const faultColumns = [
  ["In parse", "", ({ op }) => op === "parse"],
  ["Crashes, hangs", "wide", ({ kind }) => isBreakdown(kind)],
  ["Wrong host", "wide", ({ kind }) => kind === "different-host"],
  ["Wrong result", "wide", ({ kind }) => kind === "wrong-result"],
  ["Refuses valid", "wide", ({ kind }) => kind === "refused-valid"],
  ["Accepts invalid", "wide", ({ kind }) => kind === "accepted-invalid"],
];

function isBreakdown(kind) {
  return ["crash", "hang", "bad-answer"].includes(kind);
}

function scoreOf(parser) {
  const findings = findingsOf(parser);
  const faults = findings.filter(({ standing }) => standings[standing].isFault);
  // A parser whose run was cut short would rank too well.
  return { parser, findings, faults, isRanked: parser.outcome === "complete" };
}

function scoreRow({ parser, findings, faults, isRanked }, scores) {
  const number = (count, className) => element("td", `number ${className} ${count ? "" : "dim"}`, count);
  const ahead = scores.filter((other) => other.isRanked && other.faults.length < faults.length);
  const bar = element("span", faults.some((each) => each.standing !== "differs") ? "fails" : "differs");
  bar.style.width = `${(100 * faults.length) / Math.max(1, ...scores.map((s) => s.faults.length))}%`;
  const name = link(only({ parser: parser.name }), showFindings, "", parser.name);
  const remarks = [!isRanked && parser.outcome, parser.standard, parser.ops.join(", ")];
  return element("tr", "",
    element("td", "number", isRanked ? ahead.length + 1 : "–"),
    element("th", "", name, " ", element("small", "", parser.version)),
    number(faults.length, "faults"),
    element("td", "bar wide", bar),
    faultColumns.map(([, className, counts]) => number(faults.filter(counts).length, className)),
    ["choice", "harmless"].map((each) => number(findings.filter((f) => f.standing === each).length, "wide")),
    element("td", "dim wide", remarks.filter(Boolean).join("; ")));
}

function drawScoreboard() {
  const scores = tested.map(scoreOf);
  scores.sort((a, b) => b.isRanked - a.isRanked || a.faults.length - b.faults.length);
  const head = element("tr", "",
    element("th", "number", "#"),
    element("th", "", "Parser"),
    withTip(terms.fault, element("th", "number", "Faults")),
    element("td", "wide"),
    faultColumns.map(([name, className]) => element("th", `number ${className}`, name)),
    withTip(terms.choice, element("th", "number wide", "Choices")),
    withTip(terms.harmless, element("th", "number wide", "Harmless")),
    element("th", "wide", "Standard and operations"));
  fill(byId("scoreboard"), element("thead", "", head),
    element("tbody", "", scores.map((score) => scoreRow(score, scores))));
}
