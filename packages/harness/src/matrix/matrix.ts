import type { Cost, Relation } from "@mmm/metamorphic";
import { loadRelations } from "@mmm/mt-suite";
import { type Defect, defects } from "@mmm/reference/defects";
import { ourCourt } from "../judging/court.ts";
import { gatherExhibits, PARTS, type Shown } from "../judging/exhibits.ts";
import { inLanes, type Judged, judgeAll, sourceRoot, startJudge } from "../judging/judge.ts";
import { areaOf, selected } from "../judging/select.ts";
import { type Campaign, FRACTIONS, plantedCampaign, realCampaigns } from "./campaigns.ts";
import { type ExampleCatch, exampleCatch, type Scope, surveyExamples } from "./examples.ts";
import { type Cell, measure, measureNamed, type Named } from "./measure.ts";
import { reachedBy } from "./reach.ts";

export interface Row extends Pick<Defect, "id" | "mistake" | "harm" | "caughtBy">, Named {
  /** The relations that it names, then the others that it could reach. */
  readonly cells: readonly Cell[];
  readonly examples?: ExampleCatch;
}

export interface Matrix {
  readonly format: 1;
  readonly seed: number;
  /** Whether every flag was measured against every relation. */
  readonly whole: boolean;
  /** Whether refits were left out where a flag neither belongs to their area nor names a relation of it. */
  readonly nearRefits: boolean;
  readonly relations: readonly Pick<Relation, "id" | "claim" | "cost" | "runs">[];
  readonly flags: readonly Row[];
  /** Relations that are violated with no flag on, so that their catches mean nothing. */
  readonly broken: readonly string[];
  /** The relations that none of these flags violated. Where not `whole`, only of those that they reach. */
  readonly neverCaught: readonly string[];
  /** `leftOut` are the example tests that do not pass on correct code inside a worker thread. */
  readonly examples?: {
    readonly scope: Scope;
    readonly tests: number;
    readonly leftOut: readonly string[];
    readonly missed: readonly string[];
  };
  readonly campaigns: readonly Campaign[];
  /** What `mmm verify --show all` gives. Only where `whole`. */
  readonly exhibits?: readonly Shown[];
}

export interface MatrixOptions {
  readonly seed?: number;
  readonly runs?: number;
  /** Globs of the relations to try beyond those that the flags name. Default: all. */
  readonly relation?: readonly string[];
  readonly examples?: Scope | "none";
  readonly nearRefits?: boolean;
  onProgress?(label: string, done?: number, total?: number): void;
}

/** How many cheap cases one case of each cost stands for. */
const WEIGHT: Record<Cost, number> = { cheap: 1, slow: 12.5, refit: 50 };

function allExhibits(seed: number): Promise<Shown[]> {
  const court = ourCourt([]);
  return gatherExhibits(PARTS, court, { seed }).finally(court.close);
}

/** Measures each flag against the relations that it names, and every other that it could reach. */
export async function measureMatrix(
  flags: readonly Defect[],
  {
    seed = 1,
    runs = 50,
    relation: globs,
    nearRefits = false,
    examples: scope = "all",
    onProgress,
  }: MatrixOptions,
): Promise<Matrix> {
  sourceRoot();
  const relations = await loadRelations();
  const byId = new Map(relations.map((relation) => [relation.id, relation]));
  const casesOf = ({ cost }: Relation) => Math.ceil(runs / WEIGHT[cost]);
  let done = 0;
  // The same cases as below, so a relation that ran none of a flag's code here could not have failed there.
  const traces: Judged[] = await judgeAll(
    selected(relations, globs ?? ["*"], "relation").map((relation) => [
      relation,
      { seed, runs: casesOf(relation), measure: true },
    ]),
    {
      defects: [],
      traced: true,
      onResult: () => onProgress?.("Tracing the relations", ++done, relations.length),
    },
  );
  const broken = traces.filter(({ verdict }) => verdict === "violated").map(({ id }) => id);
  const sound = traces.filter(({ id }) => !broken.includes(id));
  onProgress?.("Tracing the example tests");
  const tests = scope === "none" ? undefined : await surveyExamples(flags, scope);

  async function rowOf(flag: Defect): Promise<Row> {
    const { id, mistake, harm, caughtBy } = flag;
    const judge = startJudge({ defects: [id] });
    try {
      const named = await measureNamed(judge, flag, relations, seed);
      const cells = [...named.cells];
      for (const trace of await reachedBy(flag, sound)) {
        const relation = byId.get(trace.id) as Relation;
        if (
          nearRefits &&
          relation.cost === "refit" &&
          ![id, ...caughtBy].map(areaOf).includes(areaOf(trace.id))
        )
          continue;
        if (!caughtBy.includes(trace.id))
          cells.push((await measure(judge, relation, casesOf(relation), seed)).cell);
      }
      return {
        id,
        mistake,
        harm,
        caughtBy,
        ...named,
        cells,
        examples: tests && (await exampleCatch(flag, tests, scope === "own")),
      };
    } finally {
      await judge.close();
      onProgress?.("Measuring the flags", ++done, flags.length);
    }
  }
  done = 0;
  const rows = await inLanes(flags, rowOf);

  onProgress?.("Repeating whole test runs");
  const pairs = rows.flatMap(({ id, cells }) =>
    cells.map((cell) => ({ flag: id, relation: byId.get(cell.relation) as Relation, cell })),
  );
  const campaigns = await Promise.all([
    ...FRACTIONS.map((p) => plantedCampaign(p, seed)),
    realCampaigns(pairs, seed),
  ]);
  const whole = flags.length === defects.length && !globs;
  const shown = relations.filter((relation) => whole || pairs.some((pair) => pair.relation === relation));
  return {
    format: 1,
    seed,
    whole,
    nearRefits,
    relations: shown.map(({ id, claim, cost, runs }) => ({ id, claim, cost, runs })),
    flags: rows,
    broken,
    neverCaught: shown
      .filter((relation) => !pairs.some((pair) => pair.relation === relation && pair.cell.violated > 0))
      .map(({ id }) => id),
    examples: tests && {
      scope: scope as Scope,
      tests: tests.filter(({ state }) => state === "pass").length,
      leftOut: tests.filter(({ state }) => state === "fail").map(({ file, name }) => `${file}: ${name}`),
      missed: rows.filter(({ examples }) => !examples?.caughtBy).map(({ id }) => id),
    },
    campaigns: campaigns.flat(),
    exhibits: whole ? await allExhibits(seed) : undefined,
  };
}
