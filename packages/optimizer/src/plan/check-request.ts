import {
  InputError,
  nearest,
  type Plan,
  type PlanRequest,
  type ResponseCurve,
  type SpendLimits,
} from "@mmm/core";
import { AMOUNT, outside, POSITIVE, type Range } from "../range-checks.ts";

const GOALS = ["budget", "profit", "target", "marginalRoi", "roi", "costPerUnit"] as const;
const SHARE: Range = {
  holds: (value) => value > 0 && value <= 1,
  text: "a share above 0 and at most 1, such as 0.1",
};

/** The goals that a request sets. */
function goalsOf(request: PlanRequest): (typeof GOALS)[number][] {
  return GOALS.filter((goal) => request[goal] !== undefined && request[goal] !== false);
}

/** A checked request's goal, as its plan states it. */
export function goalOf(request: PlanRequest): Pick<Plan, "goal" | "targetRoi"> {
  const [goal = "budget"] = goalsOf(request);
  if (goal !== "roi" && goal !== "costPerUnit") return { goal };
  return { goal: "target", targetRoi: request.roi ?? 1 / (request.costPerUnit as number) };
}

function checkLimits(place: string, limits: SpendLimits): string[] {
  return (["min", "max", "minSpend", "maxSpend"] as const).flatMap((key) =>
    outside(AMOUNT, `The ${key} of ${place}`, limits[key]),
  );
}

/** Throws one InputError with everything that is wrong with a request for these curves. */
export function checkRequest(
  curves: readonly Pick<ResponseCurve, "channel" | "geo">[],
  request: PlanRequest,
): void {
  if (curves.length === 0)
    throw new InputError("There are no paid channels to plan. Add one with its spend.");
  const known = {
    channel: new Set(curves.map((curve) => curve.channel)),
    region: new Set(curves.flatMap((curve) => curve.geo ?? [])),
  };
  const unknown = (place: string, kind: "channel" | "region", name: string | undefined): string[] => {
    if (name === undefined || known[kind].has(name)) return [];
    const [closest] = nearest(name, [...known[kind]]);
    const remedy = closest === undefined ? "Plan by region, or leave it out." : `Did you mean "${closest}"?`;
    return [`${place} names the ${kind} "${name}", which the plan does not have. ${remedy}`];
  };
  const national = (place: string, channel: string, geo: string | undefined): string[] =>
    geo !== undefined &&
    known.region.has(geo) &&
    curves.some((curve) => curve.channel === channel && curve.geo === undefined)
      ? [`${place} names "${channel}" in "${geo}", but that channel is national. Leave out the region.`]
      : [];
  const problems = [
    ...outside(POSITIVE, "The budget", request.budget),
    ...outside(POSITIVE, "The target", request.target),
    ...outside(POSITIVE, "The target marginal ROI", request.marginalRoi),
    ...outside(POSITIVE, "The target ROI", request.roi),
    ...outside(POSITIVE, "The target cost per unit", request.costPerUnit),
    ...outside(SHARE, "The cautious share", request.cautious),
    ...checkLimits("the plan", request),
  ];
  const goals = goalsOf(request);
  if (goals.length > 1) problems.push(`The plan has more than one goal: ${goals.join(", ")}. Keep one.`);
  if (request.cautious !== undefined && goalOf(request).goal === "target") {
    problems.push(
      "A plan cannot be cautious and have a target. Find the target's budget, then plan it cautiously.",
    );
  }
  for (const limits of request.limits ?? []) {
    problems.push(
      ...unknown("A limit", "channel", limits.channel),
      ...unknown("A limit", "region", limits.geo),
      ...national("A limit", limits.channel, limits.geo),
      ...checkLimits(`"${limits.channel}"`, limits),
    );
  }
  const names = new Set<string>();
  for (const group of request.groups ?? []) {
    const place = `Group "${group.name}"`;
    if (names.has(group.name)) problems.push(`${place} is defined twice. Give each group its own name.`);
    names.add(group.name);
    problems.push(
      ...(group.channels ?? []).flatMap((name) => unknown(place, "channel", name)),
      ...(group.geos ?? []).flatMap((name) => unknown(place, "region", name)),
      ...checkLimits(`group "${group.name}"`, group),
    );
  }
  for (const { channel, geo, spend, multiple } of request.scenario ?? []) {
    const place = `The scenario for "${channel}"`;
    if ((spend === undefined) === (multiple === undefined)) {
      problems.push(`${place} needs either a spend or a multiple. Give exactly one.`);
    }
    problems.push(
      ...unknown("The scenario", "channel", channel),
      ...unknown("The scenario", "region", geo),
      ...national("The scenario", channel, geo),
      ...outside(AMOUNT, place, spend ?? multiple),
    );
  }
  if (problems.length > 0) throw new InputError(problems);
}
