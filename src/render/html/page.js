// The page is whole without this script, which adds the filter and "Open all".
const searchable = text => text.normalize("NFC").toLowerCase();

function addOpenAll(table) {
  const button = table.querySelector("[name=open]");
  const rows = table.querySelectorAll("details:not(.log)");
  button.hidden = rows.length === 0;
  button.addEventListener("click", () => {
    const open = button.textContent === "Open all";
    for (const row of rows) row.open = open;
    button.textContent = open ? "Close all" : "Open all";
  });
}

function addFilter(table, form) {
  const rows = Array.from(table.querySelectorAll(".row"), row => ({
    row,
    status: row.querySelector(".tag").textContent,
    kind: row.querySelector("[title=Kind]")?.textContent,
    // Not the headings, which every row has.
    text: searchable(Array.from(row.querySelectorAll(".cells > span, .more > :not(h3)"), part => part.textContent).join("\n")),
  }));
  const { status, kind, text } = form.elements;
  for (const menu of [status, kind]) {
    for (const value of new Set(rows.map(row => row[menu.name]))) {
      if (value) menu.add(new Option(value));
    }
    menu.parentElement.hidden = menu.length === 1;
  }

  function filter() {
    const words = searchable(text.value).split(/\s+/);
    let count = 0;
    for (const one of rows) {
      const isShown = (!status.value || status.value === one.status)
        && (!kind.value || kind.value === one.kind)
        && words.every(word => one.text.includes(word));
      if (one.row.hidden === isShown) one.row.hidden = !isShown;
      count += isShown;
    }
    const terms = [status.value, kind.value, text.value.trim()].filter(Boolean).map(term => `“${term}”`);
    const leftOut = Number(table.dataset.leftOut);
    const number = value => value.toLocaleString("en");
    table.querySelector(".shown").textContent = terms.length === 0 ? "" :
      `Filtered by ${terms.join(", ")}: ${number(count)} of ${number(rows.length)} cases.`
      + (leftOut ? ` ${number(leftOut)} more are not on this page, and were not searched.` : "");
  }
  form.addEventListener("input", filter);
  // After Back, a browser fills the fields in again without an event of their own.
  addEventListener("pageshow", () => setTimeout(filter));
}

for (const table of document.querySelectorAll(".table")) {
  const form = table.querySelector("form");
  form.hidden = false;
  form.addEventListener("submit", event => event.preventDefault());
  addOpenAll(table);
  if (form.elements.text) addFilter(table, form);
}

// For browsers in which a style cannot open a row.
let openedToPrint = [];
addEventListener("beforeprint", () => {
  openedToPrint = document.querySelectorAll("details:not([open], .log)");
  for (const row of openedToPrint) row.open = true;
});
addEventListener("afterprint", () => {
  for (const row of openedToPrint) row.open = false;
});
