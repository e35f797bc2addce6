// What each check must say, given its status and its figures.
import type { Check, ModelSpec } from "@mmm/core";
import { allOf, type Expectation, isTrue } from "@mmm/metamorphic";
import { has } from "../robust/types.ts";
import { says, type Topic } from "./words.ts";

type Topics = Record<"finding" | "advice", Topic[]>;

function topicsOf({ id, status, figures, channels }: Check, spec: ModelSpec): Topics | undefined {
  const own = Object.fromEntries(figures.map(({ name, value }) => [name, value]));
  const fails = status !== "pass";
  /** A baseline that cannot move is offered the ways to let it. */
  const stiff = (when: boolean): Topic[] => [
    [
      /baseline can move/,
      when && !has(spec, "persistence"),
      spec.model === "robust" ? "`parts.persistence`" : "`model: basic`",
    ],
    [/`knotEvery`/, when && !has(spec, "persistence") && spec.knotEvery === undefined],
  ];
  const idle: Topic = [/Nothing to do/, !fails];
  const tangled = own.lowestCorrelation < -0.7;
  const known: Record<string, Topics> = {
    convergence: {
      finding: [
        [/agree/, status !== "fail"],
        [/not settled/, status === "fail"],
        [/cannot tell .+ apart/, tangled],
        [/R̂ \d/, true],
      ],
      advice: [[/Do not act/, status === "fail"], [/Merge/, tangled], idle],
    },
    holdout: {
      finding: [
        [/could not be made: \w/, figures.length === 0, ...channels],
        [/missed them by \d.* held \d/, figures.length > 0],
        [/does not follow|too wide/, fails && figures.length > 0, own.coverage < 0.5 ? /not follow/ : /./],
      ],
      advice: [idle, [/control/, fails && figures.length > 0], ...stiff(fails && figures.length > 0)],
    },
    loo: {
      finding: [
        [/No single row/, !fails],
        [/leans/, fails, /\d{4}-\d\d-\d\d/],
        [/score is -?\d/, true],
      ],
      advice: [idle, [/rows/, fails]],
    },
    coverage: { finding: [[/hold \d/, true]], advice: [idle, ...(fails ? [] : stiff(false))] },
    autocorrelation: {
      finding: [
        [/do not run/, !fails],
        [/too narrow/, fails],
        [/correlation -?\d/, true],
      ],
      advice: [idle, [/`seasonality`/, fails], ...stiff(fails)],
    },
    baseline: {
      finding: [
        [/chance .* \d/, true],
        [/more credit/, fails],
      ],
      advice: [idle, [/`roi`/, fails]],
    },
    prior: {
      finding: [
        [/evidence decides/, !fails],
        [/most of the return/, fails, ...channels.map((name) => `${name} (`)],
      ],
      advice: [
        idle,
        [/Vary/, fails],
        [
          /`roi`/,
          channels.some((name) => !spec.channels?.some((one) => one.name === name && (one.roi ?? one.share))),
        ],
      ],
    },
    events: { finding: [[/leaves out \d/, fails]], advice: [] },
    varying: { finding: [], advice: [idle] },
  };
  return known[id];
}

/** Every check has its own title, and its words go with its status. */
export function wordsAgree(checks: readonly Check[], spec: ModelSpec): Expectation {
  const titles = new Set(checks.map(({ title }) => title).filter(Boolean));
  return [
    isTrue(titles.size === checks.length, "each check has its own title", [...titles]),
    checks.map((check) => {
      const { finding = [], advice = [] } = topicsOf(check, spec) ?? {};
      return allOf({ [check.id]: [says([check.finding], finding), says([check.advice], advice)] });
    }),
  ];
}
