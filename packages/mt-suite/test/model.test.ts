import { quick, testArea } from "./test-area.ts";

await testArea("model", quick);
