// A row for each cause and a column for each parser. Filters choose rows, and never remove a mark:
// an empty cell always means that the parser was asked and does not have that finding.

function passesFilters(finding, view) {
  const { title, id, parser, section, kind, explanation, request, minimal, variants } = finding;
  const inputs = [request, minimal ?? {}].flatMap((each) =>
    ["input", "base", "other"].map((key) => textOf(each, key)));
  const parsers = chosenParsers(view);
  return (parsers.length === 0 || parsers.includes(parser)) &&
    ["kind", "op", "standing"].every((key) => ["", finding[key]].includes(view[key])) &&
    isFound(view.search, [title, id, parser, section, kind, explanation, inputs, variants]);
}

function wasAsked(parser, { op }) {
  return parser.outcome === "complete" && parser.ops.includes(op);
}

function markCell(parser, cause) {
  const finding = cause.all.find((each) => each.parser === parser.name);
  if (!finding && wasAsked(parser, cause.first)) return element("td", "mark");
  if (!finding) return withTip(`${parser.name}: not asked`, element("td", "mark dim", "–"));
  const mark = findingLink(finding, finding.standing, standings[finding.standing].mark,
    element("span", "name", " " + parser.name));
  // The keyboard reaches each parser from the chosen finding, so a row takes one Tab.
  mark.tabIndex = -1;
  const tip = `${parser.name} ${finding.standing}: ${element("p", "", operands(finding)).textContent}`;
  return element("td", "mark found", withTip(tip, mark));
}

// Parsers may show one cause on different inputs. Each input then says whose it is.
function inputsCell({ all, first }) {
  const groups = groupedBy([first, ...all.filter((each) => each !== first)],
    ({ request }) => element("p", "", operands({ request })).textContent);
  if (groups.length === 1) return element("td", "inputs", operands(first));
  const names = groups[0].map(({ parser }) => parser).join(", ");
  return element("td", "inputs", operands(first),
    element("small", "", ` for ${names}; ${counted(groups.length - 1, "other input")}`));
}

function answerInBrief({ actual, expected, kind, op, component }) {
  if (isBreakdown(kind)) return kind;
  if (!actual.ok || !expected.ok) return actual.ok ? "accepts it" : "refuses it";
  const key = op === "parse" ? component : "output";
  return key ? [key, " ", code(textOf(actual, key))] : "accepts it";
}

function sideCell(parser, cause) {
  const finding = cause.all.find((each) => each.parser === parser.name);
  if (!finding) {
    const verdict = wasAsked(parser, cause.first) ? "no such finding" : "not asked";
    return element("td", "side dim", `${parser.name}: ${verdict}`);
  }
  return element("td", "side",
    findingLink(finding, "", parser.name, " ", standingLabel(finding)),
    element("span", "", operands(finding)),
    element("span", "dim", "→ ", answerInBrief(finding)));
}

function causeRow(cause, pair) {
  const cells = pair ? pair.map((parser) => sideCell(parser, cause))
    : [inputsCell(cause), tested.map((parser) => markCell(parser, cause))];
  const title = findingLink(cause.first, "", cause.first.title);
  const row = element("tr", "cause", element("th", "", title), cells);
  row.dataset.id = cause.first.id;
  return row;
}

function tallyOf(causes, pair) {
  if (!pair) return counted(causes.length, "cause");
  const has = (cause, { name }) => cause.all.some(({ parser }) => parser === name);
  const both = causes.filter((cause) => pair.every((parser) => has(cause, parser))).length;
  const alone = (parser) =>
    `${causes.filter((cause) => has(cause, parser)).length - both} only in ${parser.name}`;
  return `${counted(causes.length, "cause")}: ${pair.map(alone).join(", ")}, ${both} in both`;
}

function drawMatrix(view) {
  const causes = groupedBy(report.findings, ({ id }) => id)
    .map((all) => ({ all, first: all.find((finding) => passesFilters(finding, view)) }))
    .filter(({ first }) => first)
    .sort((a, b) => b.all.length - a.all.length);
  const named = chosenParsers(view).flatMap((name) => tested.find((each) => each.name === name) ?? []);
  const pair = named.length === 2 && named;
  const columns = pair ? pair.map(({ name, version }) => element("th", "", `${name} ${version}`))
    : [element("th", "", "Input"), ...tested.map(({ name }) => uprightName(name))];
  const rows = Object.entries(kinds).map(([kind, meaning]) => {
    const ofKind = causes.filter(({ first }) => first.kind === kind);
    const heading = element("th", "", `${kind} (${ofKind.length}) `, element("small", "", meaning));
    heading.colSpan = 1 + columns.length;
    return ofKind.length > 0 &&
      [element("tr", "kind", heading), ofKind.map((cause) => causeRow(cause, pair))];
  });
  fill(byId("tally"), tallyOf(causes, pair));
  fill(byId("matrix"),
    element("thead", "", element("tr", "", element("th", "", "Cause"), columns)),
    element("tbody", "", rows));
}
