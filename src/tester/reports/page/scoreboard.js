// The parsers, ranked by their faults in parse, and then by all their faults. A total alone would
// favour a parser that offers fewer operations.

const faultColumns = [
  ["Crashes, hangs", ({ kind }) => isBreakdown(kind)],
  ["Wrong host", ({ kind }) => kind === "different-host"],
  ["Wrong result", ({ kind }) => kind === "wrong-result"],
  ["Refuses valid", ({ kind }) => kind === "refused-valid"],
  ["Accepts invalid", ({ kind }) => kind === "accepted-invalid"],
];

function isBreakdown(kind) {
  return ["crash", "hang", "bad-answer"].includes(kind);
}

function scoreOf(parser) {
  const findings = findingsOf(parser);
  const faults = findings.filter(({ standing }) => standings[standing].isFault);
  const inParse = faults.filter(({ op }) => op === "parse").length;
  // A parser whose run was cut short would rank too well.
  return { parser, findings, faults, inParse, isRanked: parser.outcome === "complete" };
}

function byRank(a, b) {
  return b.isRanked - a.isRanked || a.inParse - b.inParse || a.faults.length - b.faults.length;
}

function scoreRow(score, scores) {
  const { parser, findings, faults, inParse, isRanked } = score;
  const number = (count, className) => element("td", `number ${className} ${count ? "" : "dim"}`, count);
  const ahead = scores.filter((other) => byRank(other, score) < 0);
  const bar = element("span", faults.some((each) => each.standing !== "differs") ? "fails" : "differs");
  bar.style.width = `${(100 * inParse) / Math.max(1, ...scores.map((each) => each.inParse))}%`;
  const name = link(only({ parser: parser.name }), showFindings, "", parser.name);
  const remarks = [!isRanked && parser.outcome, parser.standard, parser.ops.join(", ")];
  return element("tr", "",
    element("td", "number", isRanked ? ahead.length + 1 : "–"),
    element("th", "", name, " ", element("small", "", parser.version)),
    number(inParse, ""),
    element("td", "bar wide", bar),
    number(faults.length, "faults"),
    faultColumns.map(([, counts]) => number(faults.filter(counts).length, "wide")),
    ["choice", "harmless"].map((each) => number(findings.filter((f) => f.standing === each).length, "wide")),
    element("td", "dim wide", remarks.filter(Boolean).join("; ")));
}

function drawScoreboard() {
  const scores = tested.map(scoreOf).sort(byRank);
  const head = element("tr", "",
    element("th", "number", "#"),
    element("th", "", "Parser"),
    withTip(terms.fault, element("th", "number", "Faults in parse")),
    element("td", "wide"),
    withTip(terms.fault, element("th", "number", "All faults")),
    faultColumns.map(([name]) => element("th", "number wide", name)),
    withTip(terms.choice, element("th", "number wide", "Choices")),
    withTip(terms.harmless, element("th", "number wide", "Harmless")),
    element("th", "wide", "Standard and operations"));
  fill(byId("scoreboard"), element("thead", "", head),
    element("tbody", "", scores.map((score) => scoreRow(score, scores))));
}
