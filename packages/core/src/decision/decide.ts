import type { Analysis } from "../analysis.ts";
import type { Audit } from "../audit.ts";
import type { Plan } from "../plan.ts";
import { listed, percent } from "../wording.ts";
import {
  type Assumption,
  assumptionsBehind,
  overturned,
  restsOnPrior,
  showsAnEffect,
} from "./assumptions.ts";
import { type Change, changesOf } from "./changes.ts";
import type { Decision, Support } from "./decision.ts";
import { doubtsOf, faultsOf } from "./doubts.ts";
import { lastUnit } from "./last-unit.ts";
import { type Market, optionalTest, regionsFor, settlingTest } from "./next-test.ts";

/** All that a verdict is derived from. An analysis has it. */
export type Grounds = Pick<Analysis, "plan" | "support" | "diagnostics" | "checks" | "calibration"> &
  Partial<Pick<Analysis, "information">> & { readonly data: Market };

/** The least chance of a gain to act on. At 80%, a normal gain's upside is over eight times its downside. */
const SURE = 0.8;

const NO_EFFECT =
  "The data cannot tell any channel's effect on the KPI from none, so the plan comes from the prior and the levels of spend. Check that the KPI is the right column, on the right dates.";
const UNWEIGHED =
  "This analysis does not record how much of its plan is the prior. Run it again to find out.";

const HOLD = " To plan without the doubtful moves, hold each with `mmm plan --limit NAME=1x`.";

const namesOf = (assumptions: readonly Assumption[]) => assumptions.flatMap(({ channels }) => channels);

function moveText({ channel, current, change }: Change): string {
  if (change === 0) return `${channel} (between regions)`;
  return `${channel} (${current > 0 ? `${change > 0 ? "+" : "−"}${percent(Math.abs(change) / current)}` : "new"})`;
}

const movesText = (changes: readonly Change[]) => listed(changes.map(moveText), 8);

/** To keep the mix is to claim that no channel which may move should. So each stands as a cut of all its spend. */
function kept({ channels }: Plan): Change[] {
  const free = channels.filter(({ min, max }) => max > min);
  return free.length < 2
    ? []
    : free.map(({ name, current }) => ({ channel: name, current, change: 0, added: 0, taken: current }));
}

function unsure({ channels }: Plan, { chance }: Support): string {
  const forced = channels.some(({ current, min, max }) => current < min || current > max);
  const stated = chance < 0.01 ? "under 1%" : `only ${percent(Math.floor(100 * chance) / 100, 0)}`;
  return `The chance that the plan beats the current mix is ${stated}.${forced ? " The limits rule out the current mix: check that they are meant to." : ""}`;
}

/** The verdict on a plan. docs/using/decision.md gives the rules and their reasons. */
export function decide(grounds: Grounds, audit?: Audit): Decision {
  const { plan, support, information, data } = grounds;
  const faults = faultsOf(grounds, audit);
  if (faults.length > 0) {
    const remedies = faults.map(({ advice }) => advice).join(" ");
    return { status: "withheld", reasons: [...faults.map(({ finding }) => finding), remedies], moves: [] };
  }

  const changes = changesOf(plan);
  const claims = changes.length > 0 ? changes : kept(plan);
  const shown = support !== undefined && showsAnEffect(support);
  const assumptions = support ? assumptionsBehind(claims, support, grounds.checks) : [];
  const fragile = overturned(claims, audit);
  const named = namesOf([...assumptions, ...fragile]);
  const assumed = claims.filter(({ channel }) => !shown || named.includes(channel));
  const major = !shown || restsOnPrior(claims, support, grounds.checks);
  const doubts = [
    ...(support && changes.length > 0 && support.chance < SURE ? [unsure(plan, support)] : []),
    ...doubtsOf(grounds),
  ];
  const act = !major && fragile.length + doubts.length === 0;

  const moves = changes.map((own) => ({
    channel: own.channel,
    change: own.change,
    basis: assumed.includes(own) ? ("assumption" as const) : ("data" as const),
  }));
  const [sound, unsound] = [false, true].map((is) => changes.filter((own) => assumed.includes(own) === is));
  const explained = [...assumptions, ...fragile].map(({ reason }) => reason);
  if (act) {
    const { text, test } = optionalTest(information, data);
    const reasons = [
      changes.length > 0
        ? `The data supports these moves: ${movesText(sound)}.`
        : "Within the limits, no other mix does materially better than the current one.",
      ...(unsound.length > 0
        ? [
            `The data outweighs the prior in the plan as a whole, though these moves rest on assumptions: ${movesText(unsound)}.`,
          ]
        : []),
      ...explained,
      ...lastUnit(plan, data, true),
    ];
    return {
      status: "act",
      reasons: [...reasons, text + regionsFor(test, data)],
      moves,
      ...(test && { test }),
    };
  }
  const doubtful = [major || fragile.length > 0 ? assumed : [], claims].find(({ length }) => length > 0);
  const channels = doubtful?.map(({ channel }) => channel) ?? plan.channels.map(({ name }) => name);
  const { text, test } = settlingTest(channels, information, data);
  const unshown = shown ? [] : [support ? NO_EFFECT : UNWEIGHED];
  const resting = unsound.length > 0 ? [`These moves rest on assumptions: ${movesText(unsound)}.`] : [];
  const others =
    sound.length > 0 && doubts.length === 0
      ? [`The other moves rest on the data: ${movesText(sound)}.${unsound.length > 0 ? HOLD : ""}`]
      : [];
  return {
    status: "test-first",
    reasons: [
      ...unshown,
      ...resting,
      ...explained,
      ...others,
      ...doubts,
      ...lastUnit(plan, data, false),
      text + regionsFor(test, data),
    ],
    moves,
    ...(test && { test }),
  };
}
