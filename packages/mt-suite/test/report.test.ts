import { sampled, testArea } from "./test-area.ts";

await testArea(
  "report",
  sampled(/brief|returns|decomposition|profiles|curves|regions|periods|-page|planner|sorting|fields/, 1 / 10),
);
