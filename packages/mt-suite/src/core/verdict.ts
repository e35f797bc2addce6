// The rules of docs/using/decision.md, stated again.
import type { Decision } from "@mmm/core";
import { anchor, identical, isTrue, seeds } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { isMove } from "../audit/scripted/recommendations.ts";
import { compared } from "../results/oracle/expected.ts";
import { readerOf } from "../results/shown/reader.ts";
import { lastUnitOf } from "../results/shown/sentences.ts";
import { type Grounds, groundsOf } from "./grounds.ts";

type Analysis = Grounds["analysis"];

/** The plan's moves, the largest first. A plan with none claims that each free channel's whole spend should stay. */
function claimsOf({ channels, regions, budget }: Analysis["plan"]) {
  const size = Math.max(budget, sum(channels.map(({ current }) => current)));
  const moves = channels
    .map(({ name, current, planned }, c) => {
      const parts = regions.length > 0 ? regions.map((region) => region.channels[c]) : [channels[c]];
      const [added, taken] = [1, -1].map((side) =>
        sum(parts.map((own) => Math.max(side * (own.planned - own.current), 0))),
      );
      return {
        c,
        name,
        current,
        added,
        taken,
        change: isMove(current, planned, size) ? planned - current : 0,
      };
    })
    .filter(({ current, added, taken }) => isMove(current, current + Math.max(added, taken), size))
    .sort((a, b) => b.added + b.taken - (a.added + a.taken));
  const free = channels.flatMap(({ name, current, min, max }, c) =>
    max > min ? { c, name, current, added: 0, taken: current, change: 0 } : [],
  );
  return { moves, claims: moves.length > 0 ? moves : free.length > 1 ? free : [] };
}

/** The test that is worth its cost, or else the best-paying one with 80% power. A weaker one is only mentioned. */
function testOf({ searched, recommended }: Analysis["information"], channels: readonly string[]) {
  if (recommended && channels.includes(recommended.channel))
    return { test: recommended, described: recommended };
  const possible = searched.filter(({ channel, se }) => se && channels.includes(channel));
  const test = possible.find(({ power }) => power >= 0.8);
  const strongest = possible.find(({ power }) => possible.every((other) => other.power <= power));
  return { test, described: test ?? strongest };
}

function judged({ reasons, ...decision }: Decision, { analysis, audit }: Grounds) {
  const { plan, support, checks, calibration, diagnostics, information, data } = analysis;
  const text = reasons.join("\n\n");
  const has = (words: string, wanted = true) =>
    isTrue(text.includes(words) === wanted, `the reasons ${wanted ? "have" : "lack"} "${words}"`, text);
  const failed = checks.filter(({ status }) => status === "fail");
  const bug = audit?.findings.some(({ kind, status }) => kind === "must" && status === "violated") ?? false;
  if (bug || failed.length > 0 || !diagnostics.converged) {
    return [
      identical(decision, { status: "withheld", moves: [] }),
      failed.map(({ finding, advice }) => [has(finding), has(advice)]),
      has("bug", bug),
      has("not converged", !diagnostics.converged && !failed.some(({ id }) => id === "convergence")),
    ];
  }

  const { moves, claims } = claimsOf(plan);
  const tail = (z: number) => Math.exp(-(z * z) / 2) / Math.sqrt(2 * Math.PI) / z;
  const shown = support.channels.some(
    ({ priorShare, z }) => priorShare <= 0.5 && tail(z) < 0.05 / plan.channels.length,
  );
  const shares = support.channels.map(({ priorShare }, c) => {
    const average = checks[checks.length - 1].figures[c].value;
    return average > 0.5 ? average : priorShare;
  });
  const fragile = claims.filter(({ c }) => audit?.recommendations[c].verdict === "fragile");
  const assumed = claims.filter(
    (own) =>
      !shown ||
      fragile.includes(own) ||
      shares[own.c] > 0.5 ||
      (own.added > 0 && support.channels[own.c].z < 1.645),
  );
  const say = ({ c, added }: (typeof claims)[number]) =>
    added > 0 && support.channels[c].z < 1.645 ? 1 : shares[c];
  const major =
    !shown ||
    (["added", "taken"] as const).some(
      (side) => sum(claims.map((own) => own[side] * (2 * say(own) - 1))) > 0,
    );
  const warnings = checks.filter(
    ({ id, status, figures }) =>
      status === "warn" && figures.length > 0 && /holdout|coverage|autocorr|baseline/.test(id),
  );
  const disputed = calibration.studies.some(
    ({ weight, conflictsWithData }) => weight > 0 && conflictsWithData,
  );
  const unsure = moves.length > 0 && support.chance < 0.8;
  const act = shown && !major && !unsure && !disputed && warnings.length + fragile.length === 0;

  const doubtful = [major || fragile.length > 0 ? assumed : [], claims, plan.channels].find(
    ({ length }) => length > 0,
  );
  const { test, described } = act
    ? { test: information.recommended, described: information.recommended }
    : testOf(information, doubtful?.map(({ name }) => name) ?? []);
  const read = readerOf("The verdict", text);
  for (const { name, current, change } of moves)
    read.where(`${name} (${change > 0 ? "+" : "−"}#)`, Math.abs(change) / current);
  for (const { name, c } of claims) if (shares[c] > 0.5) read.says(`${name} (#)`, shares[c]);
  read.where("and # more", (doubtful?.length ?? 0) - 3);
  read.where("may be near #", 0);
  if (unsure) read.says("is only #", Math.floor(100 * support.chance) / 100);
  if (described) {
    const { change, share, periods } = described.design;
    const action =
      change === -1
        ? `pause ${described.channel}`
        : `${change < 0 ? "cut" : "raise"} ${described.channel} by #`;
    const unit = { daily: "days", weekly: "weeks", monthly: "months" }[data.cadence];
    read.says(
      `${action} in # of the market for # ${unit} (power: #)`,
      change !== -1 && Math.abs(change),
      share,
      periods,
      described.power,
    );
  }
  const losing = lastUnitOf(plan, data.kpiUnit);
  if (losing !== undefined)
    read.says(`${act ? "The" : "If the model is right, the"} last unit of this budget brings only #`, losing);
  read.where("NAME=#x", 1);
  const isDear =
    !!test &&
    test !== information.recommended &&
    (!information.recommended || test.net.value + test.cost - (test.risk ?? 0) <= 2 * test.net.se);
  const listing = (heading: RegExp) =>
    moves.filter(({ name }) => reasons.find((own) => heading.test(own))?.includes(`${name} (`));
  const sound = moves.filter((own) => !assumed.includes(own));
  return [
    compared(decision, {
      status: act ? "act" : "test-first",
      test,
      moves: moves.map((own) => ({
        channel: own.name,
        change: own.change,
        basis: assumed.includes(own) ? "assumption" : "data",
      })),
    }),
    identical(
      listing(/rests? on assumptions/),
      moves.filter((own) => assumed.includes(own)),
    ),
    identical(
      listing(/supports these|rest on the data/),
      unsure || disputed || warnings.length > 0 ? [] : sound,
    ),
    warnings.map(({ finding }) => has(finding)),
    fragile.map(({ name }) => has(`It hangs on ${name}.`)),
    has("loses money", losing !== undefined),
    has(
      "--limit",
      !act &&
        sound.length > 0 &&
        sound.length < moves.length &&
        !unsure &&
        !disputed &&
        warnings.length === 0,
    ),
    has("disagree", disputed),
    has("any channel's effect", !shown),
    has("does not clearly pay", isDear),
    has("may not settle", !!test && test.power >= 0.5 && test.power < 0.8),
    has("power is low", !!test && test.power < 0.5),
    has("given data by region", !!test && data.geos === 1),
    has(
      "rule out the current mix",
      unsure && plan.channels.some(({ current, min, max }) => current < min || current > max),
    ),
    read.finished(),
  ];
}

export const verdict = anchor({
  id: "core.verdict",
  claim:
    "The verdict, its moves, their basis, the test that it names and the figures in its reasons follow the stated rules, at each of their thresholds.",
  basis: "theorem",
  runs: 500,
  operation: "core.decide",
  source: seeds(),
  input: groundsOf,
  expect: (decision: Decision, _, grounds) => judged(decision, grounds),
});
