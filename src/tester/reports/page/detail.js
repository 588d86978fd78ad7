// One finding in full, or two side by side.

const components = ["scheme", "userinfo", "host", "port", "path", "query", "fragment"];

function operands({ request }) {
  const second = textOf(request, "base") ?? textOf(request, "other");
  const word = element("small", "", request.op === "equal" ? " and " : " against ");
  return [code(textOf(request, "input")), second !== undefined && [word, code(second)]];
}

function standingLabel({ standing }) {
  return withTip(terms[standing], element("span", standing, `${standings[standing].mark} ${standing}`));
}

function answersTable({ expected, actual, kind, op, parser, choice, component }) {
  const row = (name, cell, isUnlike) => element("tr", isUnlike ? "unlike" : "",
    element("th", "", name), [expected, actual].map((side) => element("td", "", cell(side))));
  const verdict = (side) =>
    side === actual && isBreakdown(kind) ? kind : side.ok ? "accepted" : "refused";
  const rows = [row("verdict", verdict, verdict(expected) !== verdict(actual))];
  for (const key of op === "parse" ? components : ["output"]) {
    const [right, given] = [expected, actual].map((side) => textOf(side, key) ?? null);
    if (right === null && given === null) continue;
    const cell = (side) => side.ok && code(textOf(side, key));
    // Many parsers give every absent component as empty, which is seldom the finding.
    const isUnlike = key === component || (right ?? "") !== (given ?? "");
    rows.push(row(key, cell, expected.ok && actual.ok && right !== given && isUnlike));
  }
  const captured = Object.keys(actual.captures ?? {}).map((key) => key.replace(/_hex$/, ""));
  for (const rule of expected.captures ? captured : []) {
    const matchOf = (side) => textOf(side.captures, rule);
    rows.push(row(rule, (side) => code(matchOf(side)), matchOf(expected) !== matchOf(actual)));
  }
  if (expected.error || actual.error) rows.push(row("why", (side) => side.error, false));
  const names = ["", choice ? "urigram" : "RFC", parser];
  return element("table", "", element("tr", "", names.map((name) => element("th", "", name))), rows);
}

function copyButton(text, shownIn) {
  const button = element("button", "copy", "Copy the command");
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      fill(button, "Copied");
    } catch {
      // Browsers keep the clipboard from a page that comes over plain HTTP.
      getSelection().selectAllChildren(shownIn);
      fill(button, "Selected: press Ctrl+C");
    }
  };
  return button;
}

function account(finding) {
  const { parser, title, section, count, id, explanation, standing, variants } = finding;
  const command = element("pre", "", finding.reproducer);
  return element("article", "",
    element("h3", "", `${parser}: ${title}`),
    element("p", "", standingLabel(finding), " ", element("small", "", terms[standing])),
    explanation !== undefined && element("p", "", explanation),
    element("p", "", element("b", "", "Input "), operands(finding)),
    answersTable(finding),
    copyButton(finding.reproducer, command),
    command,
    variants.length > 0 && element("details", "",
      element("summary", "", counted(variants.length, "other example")),
      variants.map((variant) => element("div", "", element("code", "", variant)))),
    element("p", "dim", `${section} · ${counted(count, "input")} · ${id}`));
}

// The focus follows the choice, so that Copy is two keys away and not past every other row.
function findingLink({ id, parser }, className, ...children) {
  return link({ finding: id, of: parser }, () => byId("detail").focus(), className, ...children);
}

function closeDetail() {
  const opener = document.querySelector("#matrix .chosen a");
  go({ finding: "", of: "" });
  opener?.focus();
}

function drawDetail(view) {
  const cause = report.findings.filter(({ id }) => id === view.finding);
  const chosen = cause.find(({ parser }) => parser === view.of);
  const detail = byId("detail");
  detail.classList.toggle("open", chosen !== undefined);
  detail.scrollTop = 0;
  if (!chosen) {
    const hint = view.finding ? `This report has no finding ${view.finding} of ${view.of}.`
      : "Choose a cause or a mark to see the input, both answers, and a command that repeats it.";
    return fill(detail, element("p", "dim", hint));
  }
  const others = cause.filter((each) => each !== chosen);
  const pair = chosenParsers(view);
  const beside = others.filter(({ parser }) => pair.length === 2 && pair.includes(parser));
  fill(detail,
    Object.assign(element("button", "", "Close"), { id: "close", onclick: closeDetail }),
    [chosen, ...beside].map(account),
    others.length > 0 && element("p", "", "The same cause in: ",
      others.map((each, i) => [i > 0 && ", ", findingLink(each, "", each.parser)])));
}
