// The matrix page's script. While there is a query, the page shows only the flags that mention it.
const field = document.querySelector("#search input") as HTMLInputElement;
const all = (selector: string, within: ParentNode = document) =>
  Array.from(within.querySelectorAll<HTMLElement>(selector));

field.addEventListener("input", () => {
  const query = field.value.trim().toLowerCase();
  const mentions = (element: HTMLElement) => (element.textContent ?? "").toLowerCase().includes(query);
  document.body.classList.toggle("searching", query !== "");
  let found = 0;
  for (const area of all(".area")) {
    const rows = all("tr:has(td)", area);
    for (const row of rows) row.hidden = !mentions(row);
    for (const more of all("details", area)) more.toggleAttribute("open", query !== "" && mentions(more));
    area.hidden = rows.every(({ hidden }) => hidden);
    found += rows.filter(({ hidden }) => !hidden).length;
  }
  const idle = all("#never-caught code").filter(mentions);
  const remark =
    idle.length > 0 ? ` Caught nothing: ${idle.map(({ textContent }) => textContent).join(", ")}.` : "";
  all("#search output")[0].textContent = query && `${found} ${found === 1 ? "flag" : "flags"}.${remark}`;
});
all("#search")[0].hidden = false;

export {};
