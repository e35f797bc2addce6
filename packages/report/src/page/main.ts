// The report's script. Without it the page still reads and prints; only the sliders and sorting are missing.
import { startPlanner } from "./planner.ts";
import { startSorting } from "./sorting.ts";

const planner = document.getElementById("planner");
const data = document.getElementById("planner-data")?.textContent;
if (planner && data) {
  startPlanner(planner, JSON.parse(data));
  document.getElementById("planner-absent")?.remove();
}

for (const box of Array.from(document.querySelectorAll(".sortable"))) startSorting(box);

// A reader of paper cannot unfold anything.
addEventListener("beforeprint", () => {
  const folded = Array.from(document.querySelectorAll("details")).filter(({ open }) => !open);
  for (const details of folded) details.open = true;
  const refold = () => {
    for (const details of folded) details.open = false;
  };
  addEventListener("afterprint", refold, { once: true });
});
