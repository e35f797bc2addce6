import { sampled, testArea } from "./test-area.ts";

await testArea("compare", sampled(/in-words|one-question/, 1 / 4));
