import { testArea } from "./test-area.ts";

await testArea("commands");
