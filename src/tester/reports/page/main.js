// Draws what never changes, and then whatever the address names.

const form = byId("filters");
let drawnFilters;

function drawHeader() {
  const total = (key) => tested.reduce((sum, parser) => sum + parser[key], 0);
  fill(byId("summary"),
    `${counted(report.findings.length, "finding")} in ${counted(tested.length, "parser")}, from `,
    `${counted(total("disagreements"), "disagreement")} in ${counted(total("inputs"), "input")}.`,
    report.confusions && ` ${counted(report.confusions.length, "confusion")} between parsers.`,
    report.seed !== undefined && ` Seed ${report.seed}.`);
  const notes = [
    ...report.parsers.filter(({ outcome }) => outcome !== "complete")
      .map(({ name, outcome, problem }) => [name, outcome, problem].filter(Boolean).join(": ")),
    ...report.stale.map(({ parser, id, title }) => `${parser}: stale known failure ${id}: ${title}`),
    ...(report.compared?.cut_short ?? []).map((name) => `${name}: not compared on every input`)];
  fill(byId("notes"), notes.map((note) => element("li", "", note)));
  fill(byId("terms"), Object.entries(terms).map(([term, meaning]) =>
    [element("dt", "", term), element("dd", "", meaning)]));
  fill(byId("legend"), Object.keys(standings).map((standing) => [standingLabel({ standing }), " "]),
    element("span", "dim", "– not asked"));
}

function drawOptions() {
  for (const name of filterNames.filter((each) => each !== "search")) {
    const values = ["parser", "versus"].includes(name) ? tested.map((parser) => parser.name)
      : report.findings.map((finding) => finding[name]);
    for (const value of new Set(values)) {
      form.elements[name].append(Object.assign(element("option", "", value), { value }));
    }
  }
}

function draw() {
  const view = currentView();
  const filters = JSON.stringify(filterNames.map((name) => view[name]));
  // Choosing a finding leaves the rows as they are, and so their place and the focus.
  if (filters !== drawnFilters) {
    drawnFilters = filters;
    for (const name of filterNames) form.elements[name].value = view[name];
    drawMatrix(view);
    drawConfusions(view);
  }
  for (const row of document.querySelectorAll(".cause")) {
    row.classList.toggle("chosen", row.dataset.id === view.finding);
  }
  drawDetail(view);
}

function showFindings() {
  byId("findings").scrollIntoView();
}

function drawAddress() {
  draw();
  if (!currentView().finding) return;
  document.querySelector("#matrix .chosen")?.scrollIntoView({ block: "center" });
  if (matchMedia("(width > 900px)").matches) showFindings();
}

form.onsubmit = (event) => event.preventDefault();
// A search is one step of the history, however many keys it took.
form.elements.search.oninput = ({ target }) =>
  go({ search: target.value }, { replaces: Boolean(currentView().search && target.value) });
for (const select of form.querySelectorAll("select")) {
  select.onchange = () => go({ [select.name]: select.value, finding: "", of: "" });
}
byId("detail").addEventListener("keydown", ({ key }) => key === "Escape" && closeDetail());
window.onpopstate = drawAddress;

drawHeader();
drawScoreboard();
drawOptions();
drawAddress();
