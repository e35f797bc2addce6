import { isSlow, testArea } from "./test-area.ts";

for (const area of ["report", "compare", "pipeline"])
  await testArea(area, (relations) => relations.filter(isSlow));
