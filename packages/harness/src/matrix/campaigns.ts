import {
  anchor,
  deriveSeed,
  detectionChance,
  isTrue,
  type Proportion,
  proportion,
  type Relation,
  type Result,
  real,
  runRelation,
} from "@mmm/metamorphic";
import { startJudge } from "../judging/judge.ts";
import { type Cell, measure } from "./measure.ts";

/** Many independent test runs on one defect, to set beside `1 − (1 − p)^N`. */
export interface Campaign {
  /** Absent for a planted defect, which fails an exactly known fraction. */
  readonly flag?: string;
  readonly relation?: string;
  readonly p: number;
  readonly repeats: number;
  readonly points: readonly {
    readonly runs: number;
    readonly predicted: number;
    readonly caught: Proportion;
  }[];
}

export const FRACTIONS = [0.01, 0.05, 0.1];
export const RUNS = [25, 100, 200];

/** A run of 25 cases is the start of one of 200, so each repeat serves all three sizes. */
async function campaign(
  p: number,
  repeats: number,
  seed: number,
  run: (job: { seed: number; runs: number; shrinks: 0 }) => Promise<Result>,
): Promise<Campaign> {
  const firsts: number[] = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    const { firstViolation = Infinity } = await run({
      seed: deriveSeed(seed, `${p} ${repeat}`),
      runs: Math.max(...RUNS),
      shrinks: 0,
    });
    firsts.push(firstViolation);
  }
  const points = RUNS.map((runs) => ({
    runs,
    predicted: detectionChance(p, runs),
    caught: proportion(firsts.filter((first) => first <= runs).length, repeats),
  }));
  return { p, repeats, points };
}

export function plantedCampaign(p: number, seed: number): Promise<Campaign> {
  const relation = anchor({
    id: "planted",
    claim: "The answer is right.",
    basis: "theorem",
    operation: "isRight",
    source: real(0, 1),
    expect: (right: boolean) => isTrue(right, "the answer is right"),
  });
  const subject = { call: (_: string, x: unknown) => ({ output: Number(x) >= p }) };
  return campaign(p, 1000, seed, (job) => runRelation(relation, subject, job));
}

export interface Pair {
  readonly flag: string;
  readonly relation: Relation;
  readonly cell: Cell;
}

/** For each curve, the real flag and cheap relation whose failing fraction is nearest, measured again on more cases. */
export async function realCampaigns(pairs: readonly Pair[], seed: number): Promise<Campaign[]> {
  const usable = pairs.filter(
    ({ relation, cell }) =>
      relation.cost === "cheap" && cell.violated > 0 && cell.errored === 0 && cell.p.value <= 0.2,
  );
  const campaigns: Campaign[] = [];
  for (const target of FRACTIONS) {
    const distance = ({ cell }: Pair) => Math.abs(Math.log(cell.p.value / target));
    const nearest = usable.sort((a, b) => distance(a) - distance(b)).shift();
    if (!nearest) break;
    const { flag, relation } = nearest;
    const judge = startJudge({ defects: [flag] });
    try {
      const { cell } = await measure(judge, relation, 2000, deriveSeed(seed, "campaign"));
      campaigns.push({
        flag,
        relation: relation.id,
        ...(await campaign(cell.p.value, 100, seed, (job) => judge.run(relation, job))),
      });
    } finally {
      await judge.close();
    }
  }
  return campaigns;
}
