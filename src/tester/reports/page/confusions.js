// How many confusions each pair of parsers has, and the confusions of the chosen parsers.

function confusionsOf(names) {
  const isTheirs = (pair) => names.every((name) => pair.includes(name));
  return report.confusions.filter(({ pairs }) => pairs.some(isTheirs));
}

function pairCell(one, other, view) {
  const count = one === other ? 0 : confusionsOf([one, other]).length;
  if (count === 0) return element("td", "dim", one === other ? "–" : 0);
  const showList = () => byId("confusion-tally").scrollIntoView();
  const isChosen = [one, other].every((name) => chosenParsers(view).includes(name));
  return element("td", isChosen ? "chosen" : "",
    withTip(`${one} and ${other}`, link(only({ parser: one, versus: other }), showList, "", count)));
}

function confusionRow(confusion, names) {
  const { component, hosts, schemes } = confusion;
  const readings = confusion.sides
    .map((side) => (names.length === 2 ? side.filter((name) => names.includes(name)) : side))
    .filter((side) => side.length > 0)
    .map((side) => {
      const text = (component === "host" ? hosts : schemes)[side[0]];
      return element("div", "", text ? [component, " ", code(text)] : `no ${component}`, " ",
        element("small", "", side.join(", ")));
    });
  return element("tr", "", element("th", "", code(textOf(confusion, "input"))),
    element("td", "", readings, confusion.variants.length > 0 &&
      element("div", "dim", "Also", confusion.variants.map((input) => [" ", code(input)]))));
}

function drawConfusions(view) {
  byId("confusions").hidden = !report.confusions;
  if (!report.confusions) return;
  const { parsers } = report.compared;
  const pairRow = (one) => element("tr", "", element("th", "", one),
    parsers.map((other) => pairCell(one, other, view)));
  fill(byId("pairs"),
    element("thead", "", element("tr", "", element("td", ""), parsers.map(uprightName))),
    element("tbody", "", parsers.map(pairRow)));
  const names = chosenParsers(view);
  const shown = confusionsOf(names).filter((each) =>
    isFound(view.search, [textOf(each, "input"), each.variants, Object.entries(each.hosts).flat()]));
  fill(byId("confusion-tally"), counted(shown.length, "confusion"),
    names.length > 0 && ` of ${names.join(" and ")}`, view.search && ` with “${view.search}”`);
  fill(byId("confusion-list"), element("tbody", "", shown.map((each) => confusionRow(each, names))));
}
