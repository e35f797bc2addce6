import type { Audit, AuditFinding, Calibration, Check, Plan } from "@mmm/core";
import { letters, makerFor, message, messages, namesOf, type Story, times } from "./story.ts";

/** Under a verdict to act, only a check that casts no doubt warns. */
export function checksOf(story: Story, fails: boolean): Check[] {
  const { oneOf, coin } = makerFor(story, "checks");
  const check = (id: string, status: Check["status"], channels: string[] = []): Check => ({
    ...{
      id,
      status,
      channels,
      title: `«Title of ${id}»`,
      finding: message(`finding of ${id}`),
      advice: message(`advice of ${id}`),
      figures: [],
    },
  });
  const failed = fails ? [check("baseline", "fail")] : [];
  if (coin(8)) return failed;
  const assumed = coin(3) ? namesOf(story).slice(-oneOf(1, 1, 5)) : [];
  return [
    check("holdout", "pass", namesOf(story).slice(0, 1)),
    check("loo", oneOf("pass", "pass", "warn")),
    check("varying", oneOf("pass", "warn")),
    check("prior", assumed.length > 0 ? "warn" : "pass", assumed),
    ...failed,
  ];
}

export function calibrationOf(story: Story): Calibration | undefined {
  const { oneOf, coin, between, some, below } = makerFor(story, "studies");
  if (coin(4)) return undefined;
  const [names, areAtOdds] = [namesOf(story), !coin(3)];
  const studies = times(oneOf(0, 1, 2, 3, 3, 3, 21), (i) => {
    const isCheck = coin(4);
    const study = {
      ...({
        id: `test ${letters(i)}`,
        channel: names[i % names.length],
        estimand: isCheck ? "validation" : "secant",
        from: 0,
        to: 1,
      } as const),
      ...{
        estimate: between(0.2, 3),
        se: between(0.1, 0.6),
        credibility: 1,
        ...(coin() && { note: "«A note»" }),
      },
      ...(coin() && { start: "2024-04-05" }),
      ...(coin() && { end: "2024-11-26" }),
    };
    return {
      ...{
        study,
        weight: isCheck ? 0 : between(0.02, 1),
        prediction: some(1.5),
        notes: messages("study's note", below(2)),
      },
      conflictsWithData: areAtOdds && (isCheck || story.verdict !== "act") && coin(),
      conflictsWith: times(areAtOdds ? oneOf(0, 0, 1, 3) : 0, (j) => `rival ${letters(j)}`),
    };
  });
  const leftOut = times(below(3), (i) => ({ id: `late ${letters(i)}`, reason: message("reason") }));
  return { ledgerVersion: 2 + below(90), asOf: "2025-07-19", studies, leftOut };
}

export function auditOf(story: Story, plan: Plan): Audit {
  const { oneOf, coin, between, below } = makerFor(story, "audit");
  const money = () =>
    plan.budget * oneOf(0, 1e-8, between(0.01, 0.1), between(0.01, 0.1), between(0.01, 0.1));
  const isSound = story.verdict !== "withheld" || coin();
  const findings = times(1 + below(5), (i): AuditFinding => {
    const [kind, check] = [oneOf("must", "should"), `check-${letters(i)}`];
    const status = oneOf("held", "held", "held", "violated", "violated", "inconclusive", "skipped");
    const stake = {
      moved: money(),
      cost: { value: money(), se: 0 },
      confidence: 0.5,
      planned: [],
      beyondNoise: coin(),
    };
    return {
      ...{
        check,
        kind,
        status: kind === "must" && status === "violated" && isSound ? "held" : status,
        channels: [],
        figures: [],
      },
      ...{
        claim: `«Claim ${letters(i)}»`,
        change: `«Change ${letters(i)}»`,
        detail: message(`detail ${letters(i)}`),
        advice: message(`remedy ${letters(i)}`),
      },
      ...(!coin(4) && { stake }),
    };
  });
  const shared = coin(3) && oneOf("survived", "close");
  const recommendations = plan.channels.map(({ name: channel, current, planned }) => {
    const verdict =
      shared || oneOf("survived", "close", "untested", story.verdict === "act" ? "survived" : "fragile");
    const [low, high] = oneOf([1, 1], [0.8, 1.1]).map((multiple) => multiple * planned);
    const checks = [findings[below(findings.length)].check, "check-gone"].slice(0, below(3));
    return {
      channel,
      action: oneOf("raise", "cut", "keep"),
      current,
      planned,
      low,
      high,
      verdict,
      checks,
      ...(coin() && { reasons: messages("why", below(3)) }),
    };
  });
  return {
    format: 1,
    seed: 1,
    refits: oneOf(1, 17),
    budget: plan.budget,
    noise: { moved: money(), cost: money() },
    recommendations,
    findings,
  };
}
