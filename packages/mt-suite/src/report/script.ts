// The page's own sliders, run on a document and used as a reader would use them.
import type { Decision, MixResult } from "@mmm/core";
import { property } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { bestSplit, DRAWS, moneyOf, summaryOf } from "./curves.ts";
import { bySpend, type Context, contextOf, total } from "./expected/context.ts";
import { inducedRate } from "./made-up/plan.ts";
import { reportOf } from "./made-up/report.ts";
import { makerFor, stories } from "./made-up/story.ts";
import { byId, type Element, parsed, plainOf, within, wordingOf } from "./read/markup.ts";
import { chance, faultless, growth, iff, must, type Said, says, when } from "./read/said.ts";

interface Mix {
  /** For each line. */
  readonly spend: readonly number[];
  readonly current: readonly number[];
  /** The plan's own figures, where it is the plan. */
  readonly known?: MixResult;
}

const differs = (a: number, b: number) => Math.abs(a - b) > 1e-6 * Math.max(a, b);
const versus = (spend: number, today: number): Said =>
  !differs(spend, today) ? /^as today/ : today > 0 ? { ...growth(spend / today - 1), atol: 0.0051 } : /^none/;

function plannerFaults(root: Element, context: Context, { spend, current, known }: Mix): string[] {
  const { lines, status, money, kpi = "KPI units" } = context;
  const part = (name: string) =>
    within(root).find(({ attributes }) => attributes["data-part"] === name) ?? root;
  const aside = (name: string) =>
    within(root).flatMap((own) => (own.children.includes(part(name)) ? within(own, "small") : []))[0];
  const read = (name: string, figure: Said, beside: Said) => [
    ...says(name, wordingOf(part(name)), figure),
    ...says(`beside ${name}`, aside(name) && wordingOf(aside(name)), beside),
  ];
  const spent = lines.map((own) => own.spent);
  const [budget, base, today] = [spend, current, spent].map(sum);
  const brought = moneyOf(lines, spend);
  // The page keeps each draw to four digits.
  const atol = 4e-4 * Math.max(...brought, ...moneyOf(lines, current), ...moneyOf(lines, spent));
  const near = (value: number, signed = false) => ({ value, atol, signed });
  const over = (other: readonly number[], cost = 0) =>
    moneyOf(lines, other).map((value, d) => brought[d] - value - cost);
  const gained = (gains: number[]) => [
    near(summaryOf(gains).mean, true),
    near(summaryOf(gains).q05),
    near(summaryOf(gains).q95),
  ];
  const likely = (gains: number[]) =>
    gains.some((gain) => Math.abs(gain) < atol)
      ? /\d+%/
      : chance(gains.filter((gain) => gain > 0).length / DRAWS);
  const isSame = (other: readonly number[]) => spend.every((own, i) => !differs(own, other[i]));
  const { outcome, gain } = known ?? { outcome: summaryOf(brought), gain: summaryOf(over(current)) };
  const channels = bySpend(context, context.channels).map(({ name }) => {
    const own = [...lines.keys()].filter((i) => lines[i].name === name);
    return {
      name,
      spend: total(own, (i) => spend[i]),
      today: total(own, (i) => spent[i]),
      untried: own.some((i) => spend[i] > lines[i].observedMax),
    };
  });
  const untried = channels.filter((own) => own.untried).map(({ name }) => name);
  const [extra, trusted] = [budget - today, status === "act"];
  const comment: Said = differs(budget, today)
    ? [
        ...[
          Math.abs(extra),
          extra > 0 ? /^ more/ : /^ less/,
          money ? "revenue" : kpi,
          gained(over(spent)),
          when(money, /\. Net/, gained(over(spent, extra))),
        ],
        when(money && trusted, /chance/, likely(over(spent, extra))),
      ]
    : trusted && !isSame(spent) && [/chance/, likely(over(spent))];
  const sliders = within(root, "input").map(
    ({ attributes }) =>
      ({
        ...attributes,
        ...Object.fromEntries(["min", "max", "step", "value"].map((key) => [key, Number(attributes[key])])),
      }) as Record<string, never>,
  );
  const isPlannable =
    budget > sliders[0].min - sliders[0].step && budget < Number(sliders[0].max) + Number(sliders[0].step);
  return [
    ...must(
      !byId(root, "planner-absent") && byId(root, "planner")?.attributes.hidden === undefined,
      "the sliders are not shown",
    ),
    ...read("spend", budget, versus(budget, today)),
    ...read("outcome", near(outcome.mean), [near(outcome.q05), near(outcome.q95)]),
    ...(!known && isSame(current)
      ? read("gain", /^none$/, [])
      : read("gain", near(gain.mean, true), [near(gain.q05), near(gain.q95)])),
    ...says(
      "the gain's label",
      wordingOf(part("gain-label")),
      differs(budget, base)
        ? [Math.abs(budget - base), budget > base ? /^ more/ : /^ less/]
        : [/^Gain/, differs(base, today) ? base : /mix$/],
    ),
    ...says("the comment", wordingOf(part("comment")), [
      comment,
      untried.length > 0 && [/†/, untried.join(", ")],
    ]),
    ...must(
      untried.length > 0 || !plainOf(part("comment")).includes("†"),
      "the comment calls a spend untried",
    ),
    ...must(
      (part("best").attributes.disabled === undefined) === isPlannable,
      "the button for the best split does not follow the budget's range",
    ),
    ...[{ spend: budget, today, untried: false }, ...channels].flatMap((own, i) => {
      const { id, value, max, "aria-valuetext": spoken } = sliders[i];
      const beside = [versus(own.spend, own.today), iff(own.untried, /†/)];
      return [
        ...read(id, { value: own.spend, atol: 1e-6 * budget }, beside),
        ...says(`${id}, read aloud,`, spoken, [
          { value: own.spend, atol: 1e-6 * budget },
          iff(own.untried, /†/),
          /^, /,
          beside,
        ]),
        ...must(
          Math.abs(value - own.spend) <= 1e-6 * budget && (i === 0 || value <= max),
          `the slider ${id} is not at ${own.spend}`,
        ),
      ];
    }),
  ];
}

/** A slider has a hundred steps or a few times that, one of which is today, and it spans what a reader would try. */
function rangeFaults(root: Element, context: Context): string[] {
  const { plan, lines } = context;
  const today = total(lines, ({ spent }) => spent);
  const budgets = [today, plan.budget, ...plan.frontier.map(({ budget }) => budget)];
  const spans = [
    { today, low: Math.min(...budgets), high: Math.max(...budgets), most: Math.max(...budgets) },
    ...bySpend(context, plan.channels).map(({ name, spent, planned }) => {
      const most = total(
        lines.filter((own) => own.name === name),
        ({ knots }) => knots[knots.length - 1],
      );
      return { today: spent, low: 0, high: Math.max(2.9 * spent, planned, 1e-3 * today), most };
    }),
  ];
  return within(root, "input").flatMap(({ attributes }, i) => {
    const [min, max, step] = ["min", "max", "step"].map((key) => Number(attributes[key]));
    const { today, low, high, most } = spans[i];
    const steps = (max - min) / step;
    const isWhole = (count: number) => Math.abs(count - Math.round(count)) < 1e-3;
    const isSpanned =
      min >= low - 1e-3 * step && min <= low + step && max >= high - step && max <= most + 1e-3 * step;
    const isFine =
      high - low < 1e-3 * high ||
      (steps >= 97 && steps <= 251 && isWhole(steps) && isWhole((today - min) / step));
    return must(
      isSpanned && isFine,
      `the slider ${attributes.id} runs from ${min} to ${max} by ${step}, for ${JSON.stringify(spans[i])}`,
    );
  });
}

export const USED = {
  basis: "theorem",
  cost: "slow",
  mustSucceed: true,
  operations: ["report.use", "pipeline.decide"],
} as const;

export const planner = property({
  ...{ ...USED, id: "report.planner", runs: 24 },
  claim:
    "The sliders open on the plan. After any move or button, every tile, slider and sentence is what the curves give for that mix, and a budget out of reach changes no figure.",
  source: stories({
    channels: fc.constantFrom(2, 3, 3),
    regions: fc.constantFrom(0, 2),
    funnel: fc.constantFrom(false, false, false, true),
  }),
  async check(drawn, { call }) {
    const story = drawn.funnel ? { ...drawn, regions: 0 } : drawn;
    const made = reportOf(story);
    const { lines, input } = made;
    const context = contextOf(
      made,
      await call<Decision>("pipeline.decide", { analysis: input.analysis, audit: input.audit }),
    );
    const { plan, request: { min, max } = { min: 0.7, max: 1.3 } } = context;
    const { between, below, oneOf, coin } = makerFor(story, "moves");
    const spent = lines.map((own) => own.spent);
    const ends = lines.map(({ knots }) => knots[knots.length - 1]);
    const atTotal = (spend: readonly number[]): Mix => {
      const scaled = spent.map((own) => (own * sum(spend)) / sum(spent));
      return { spend, current: scaled.every((own, i) => own <= ends[i]) ? scaled : spent };
    };
    const rows = lines.flatMap(({ name, geo }) =>
      (plan.regions.find((own) => own.name === geo) ?? plan).channels.filter((own) => own.name === name),
    );
    const planned: Mix = {
      spend: rows.map((own) => own.planned),
      current: rows.map((own) => own.current),
      known: plan,
    };
    const names = bySpend(context, plan.channels).map(({ name }) => name);
    const [steps, mixes]: [object[], Mix[]] = [[], [planned]];
    const take = (step: object, mix: Mix) => [steps.push(step), mixes.push(mix)];
    const last = () => mixes[mixes.length - 1];
    const slide = (c: number) => {
      const own = lines.map(({ name }) => name === names[c]);
      const today = total([...lines.keys()], (i) => Number(own[i]) * spent[i]);
      const value =
        (today || (plan.channels.find(({ name }) => name === names[c])?.planned || story.scale / 9) / 2) *
        oneOf(0, between(0.2, 0.9), between(1.1, 2.5), 2.7);
      const spend = last().spend.map((was, i) =>
        own[i] ? value * (today > 0 ? spent[i] / today : 1 / own.filter(Boolean).length) : was,
      );
      if (own[0] && spend[1] > 0) spend[1] += inducedRate(story, lines) * (spend[0] - last().spend[0]);
      if (sum(spend) > 0 && spend.every((each, i) => each >= 0 && each <= ends[i]))
        take({ target: `#channel-${c}`, event: "input", value }, atTotal(spend));
    };
    const best = (budget: number) => atTotal(bestSplit(lines, budget, min, max));
    const isBlocked = !story.funnel && coin(4);
    const budget = plan.budget * between(0.9, 1.1);
    if (!story.funnel && !isBlocked) take({ target: "#budget", event: "input", value: budget }, best(budget));
    slide(below(names.length));
    if (!story.funnel && !isBlocked && sum(last().spend) < 1.2 * plan.budget)
      take({ target: '[data-part="best"]', event: "click" }, best(sum(last().spend)));
    slide(below(names.length));
    take({ target: '[data-part="today"]', event: "click" }, atTotal(spent));
    for (const c of names.keys()) slide(c);
    take({ target: '[data-part="reset"]', event: "click" }, planned);

    const request = isBlocked
      ? { limits: [{ channel: lines[0].name, minSpend: 2 * plan.budget, maxSpend: 2 * plan.budget }] }
      : input.request && { ...input.request, limits: [] };
    const page = { ...input, request, sections: ["sliders"] };
    const states = await call<string[]>("report.use", {
      page,
      steps: [...steps, ...(isBlocked ? [{ target: "#budget", event: "input", value: budget }] : [])],
    });
    const roots = states.map((state) => parsed(state).root);
    const tiles = (root: Element) =>
      within(root, "div")
        .filter(({ attributes }) => attributes.class === "tiles")
        .map(plainOf)
        .join();
    const [before, after] = roots.slice(-2);
    return faultless([
      ...rangeFaults(roots[0], context),
      ...mixes.flatMap((mix, i) =>
        plannerFaults(roots[i], context, mix).map(
          (fault) => `After ${JSON.stringify(steps[i - 1] ?? "opening")}, ${fault}`,
        ),
      ),
      ...must(
        !isBlocked ||
          (tiles(after) === tiles(before) && /out of reach.*\S\nThe figures/s.test(plainOf(after))),
        "a budget out of reach is not said to be, or changes the figures",
      ),
    ]);
  },
});
