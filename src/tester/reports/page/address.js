// All that the reader has chosen is in the address, so that reload, paste and Back restore it:
// #op=parse&finding=does-not-validate&of=php

const filterNames = ["search", "parser", "versus", "kind", "op", "standing"];

function currentView() {
  const query = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries([...filterNames, "finding", "of"].map((k) => [k, query.get(k) ?? ""]));
}

function addressWith(changes) {
  const entries = Object.entries({ ...currentView(), ...changes });
  return "#" + new URLSearchParams(entries.filter(([, value]) => value));
}

function go(changes, { replaces = false } = {}) {
  const address = addressWith(changes);
  history[replaces || address === location.hash ? "replaceState" : "pushState"](null, "", address);
  draw();
}

// A link that changes the view, and then calls `arrive`.
function link(changes, arrive, className, ...children) {
  const node = element("a", className, ...children);
  node.href = addressWith(changes);
  node.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes);
    arrive();
  };
  return node;
}

// The changes that leave only these filters.
function only(filters) {
  return { ...Object.fromEntries(Object.keys(currentView()).map((key) => [key, ""])), ...filters };
}

// The parsers that the filters name: none, one, or two to compare.
function chosenParsers(view) {
  return [...new Set([view.parser, view.versus])].filter(Boolean);
}
