import { property } from "@mmm/metamorphic";
import fc from "fast-check";
import { DRAWS, moneyOf, summaryOf } from "./curves.ts";
import { reportOf } from "./made-up/report.ts";
import { stories, times } from "./made-up/story.ts";
import { parsed, plainOf, within, wordingOf } from "./read/markup.ts";
import { count, faultless, has, must, says } from "./read/said.ts";
import { USED } from "./script.ts";

export const largePlans = property({
  ...{
    ...USED,
    id: "report.large-plans",
    runs: 2,
    source: stories({ channels: fc.constant(2), regions: fc.constant(0) }),
  },
  claim:
    "A plan with very many draws keeps fewer in the page and says so, with its means intact. One with too many curves has no sliders, and says where to go.",
  async check(story, { call }) {
    const { input, lines } = reportOf(story);
    const { response } = input;
    const use = async (changes: object, steps: object[]) =>
      parsed(
        (
          await call<string[]>("report.use", {
            page: { ...input, response: { ...response, ...changes }, sections: ["sliders"] },
            steps,
          })
        ).pop() ?? "",
      ).root;
    const [repeats, unused] = [15, { ...response.curves[0], channel: "unplanned", current: 0 }];
    const padded = (curves: number) => [
      ...response.curves,
      ...times(curves - 2, (i) => ({ ...unused, geo: `${i}` })),
    ];
    const repeated = (table: readonly number[]) => times(repeats, () => table).flat();
    const curves = padded(400).map((own) => ({
      ...own,
      values: repeated(own.values),
      slopes: repeated(own.slopes),
    }));
    const thinned = await use({ draws: repeats * DRAWS, curves }, [
      { target: '[data-part="today"]', event: "click" },
    ]);
    const crowded = await use({ curves: padded(401) }, []);
    const outcome = within(thinned).find(({ attributes }) => attributes["data-part"] === "outcome")
      ?.attributes["data-value"];
    const money = moneyOf(
      lines,
      lines.map(({ spent }) => spent),
    );
    const expected = summaryOf(money);
    const { mean, sd } = JSON.parse(outcome ?? "{}");
    // Thinning leaves out as many draws as one has copies, and at worst those of the furthest. The divisor may add 1%.
    const furthest = Math.max(...money.map((value) => ((value - expected.mean) / expected.sd) ** 2));
    const [kept, least] = [(sd / expected.sd) ** 2, 1 - (furthest * DRAWS) / (DRAWS - 1) ** 2];
    return faultless([
      ...says("The note", within(thinned, "li").map(wordingOf).join(), [
        /\d+ of/,
        count(repeats * DRAWS, "draw"),
      ]),
      ...must(
        Math.abs(mean / expected.mean - 1) < 1e-9 && kept >= least && kept <= 1.01,
        `today's mix brings ${outcome}`,
      ),
      ...says("The section", within(crowded, "p").map(wordingOf).join(), [401, has(/`mmm plan`/)]),
      ...must(within(crowded, "input").length === 0 && !/true/.test(plainOf(crowded)), "it has sliders"),
    ]);
  },
});
