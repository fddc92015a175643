// The page is whole without this script, which only adds the filter.
const form = document.getElementById("filter");
const rows = Array.from(document.querySelectorAll("#cases tbody tr"), row => ({
  row,
  status: row.cells[0].textContent,
  kind: row.cells[2].textContent,
  text: row.textContent.toLowerCase(),
}));

for (const field of ["status", "kind"]) {
  for (const value of new Set(rows.map(row => row[field]))) {
    if (value) form.elements[field].add(new Option(value));
  }
}

function filter() {
  const { status, kind, text, shown } = form.elements;
  const words = text.value.toLowerCase().split(/\s+/);
  let count = 0;
  for (const one of rows) {
    const isShown = (!status.value || status.value === one.status)
      && (!kind.value || kind.value === one.kind)
      && words.every(word => one.text.includes(word));
    one.row.hidden = !isShown;
    count += isShown;
  }
  shown.value = `${count} of ${rows.length}`;
}

form.addEventListener("input", filter);
form.addEventListener("submit", event => event.preventDefault());
form.hidden = false;
filter();
