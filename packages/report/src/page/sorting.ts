type Value = number | string | null;

const valuesOf = (row: HTMLElement): Value[] => JSON.parse(row.dataset.values ?? "[]");

/** A cell without a value comes last in either direction. */
function compare(a: Value, b: Value, direction: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  const order =
    typeof a === "string" ? a.localeCompare(String(b), undefined, { numeric: true }) : a - Number(b);
  return direction * order;
}

/** Makes each heading of a table a button that sorts by it, and adds a search of the rows' names. */
export function startSorting(box: Element): void {
  const rows = Array.from(box.querySelectorAll<HTMLElement>("tbody tr"), (row) => ({
    row,
    values: valuesOf(row),
  }));
  const heads = Array.from(box.querySelectorAll("thead th"));
  heads.forEach((head, column) => {
    const button = document.createElement("button");
    button.append(...Array.from(head.childNodes));
    head.append(button);
    button.addEventListener("click", () => {
      const last = head.getAttribute("aria-sort");
      const ascending = last ? last === "descending" : column === 0;
      for (const other of heads) other.removeAttribute("aria-sort");
      head.setAttribute("aria-sort", ascending ? "ascending" : "descending");
      rows.sort((a, b) => compare(a.values[column], b.values[column], ascending ? 1 : -1));
      box.querySelector("tbody")?.append(...rows.map(({ row }) => row));
    });
  });

  const search = document.createElement("input");
  search.type = "search";
  search.placeholder = "Find by name";
  search.setAttribute("aria-label", `Find by name: ${box.getAttribute("aria-label")}`);
  search.addEventListener("input", () => {
    const wanted = search.value.trim().toLowerCase();
    for (const { row, values } of rows) row.hidden = !String(values[0]).toLowerCase().includes(wanted);
    box.querySelector("tfoot")?.toggleAttribute("hidden", wanted !== "");
  });
  box.before(search);
}
