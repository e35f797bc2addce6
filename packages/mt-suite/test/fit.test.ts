import { quick, testArea } from "./test-area.ts";

await testArea("fit", quick);
