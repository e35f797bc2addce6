import { isSlow, slowAreas, testArea } from "./test-area.ts";

for (const area of slowAreas) await testArea(area, (relations) => relations.filter(isSlow));
