export { checkTester, type Tester, type TesterVerdict } from "./check-tester.ts";
export {
  atLeast,
  atMost,
  close,
  identical,
  type Tolerance,
  UNIT_ROUNDOFF,
  withinRoundoff,
} from "./compare.ts";
export { atMostWithinErrors, barringChance, notRejected, withinErrors } from "./compare-estimates.ts";
export { allOf, type Comparison, type Expectation, inconclusive, isTrue } from "./comparison.ts";
export type { Clause, Contract, Loop } from "./contracts/contract.ts";
export { ContractError, enforce, enforceLoop } from "./contracts/enforce.ts";
export {
  contractRelation,
  type LoopRun,
  loopRelation,
  type Observation,
  observed,
} from "./contracts/relations.ts";
export { readFailure, replayFailure, type SavedFailure, writeFailure } from "./corpus.ts";
export { ddmin, type Reduction } from "./ddmin.ts";
export { describeResult } from "./describe.ts";
export { compose, type Metamorphic, relation } from "./follow-up.ts";
export { listOf, logReal, real, seeds, shareOf, unbiased } from "./generators.ts";
export { junitXml } from "./junit.ts";
export { type Perturbation, perturb } from "./perturbations.ts";
export { detectionChance, fractionRuledOut, type Proportion, proportion, runsToDetect } from "./power.ts";
export { type Predicate, searchPredicates } from "./predicates.ts";
export { type Program, startProgram } from "./program.ts";
export { deriveSeed, pick, type Random, randomFrom, shuffled } from "./random.ts";
export {
  type Attempt,
  anchor,
  type Basis,
  type Cost,
  property,
  type Relation,
  refusal,
  type Trial,
} from "./relation.ts";
export { replay } from "./replay.ts";
export { casesIn, foundFailure, type Result, resultOf } from "./result.ts";
export { checkRows, type Predictor, type RowRelation, type RowResult } from "./rows.ts";
export { type RunOptions, runRelation } from "./run.ts";
export type { Verdict } from "./run-case.ts";
export { soak, type Tally } from "./soak.ts";
export type { Command, Model, Move, Step } from "./stateful/model.ts";
export type { Reach } from "./stateful/reach.ts";
export { type Stateful, stateful } from "./stateful/stateful.ts";
export { type Conventions, type Reply, type Subject, subjectOf } from "./subject.ts";
export { testRelations } from "./test-relations.ts";
export { readToken } from "./token.ts";
export { toJson } from "./wire.ts";
