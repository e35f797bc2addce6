import * as stories from "../src/dataset/stories/index.ts";
import { testArea } from "./test-area.ts";

await testArea("dataset", () => Object.values(stories).map((relation) => ({ ...relation, runs: 2 })));
