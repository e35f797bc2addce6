import { equivalentsOf, SAMPLED } from "../mutants.ts";
import { positionals, values } from "../options.ts";
import { BARS, printAlive, type SampleScore, sampleTable, scoreOf, sumOf, writeScores } from "../score.ts";
import { trySample, unreachedIn } from "./campaign.ts";
import { survey } from "./survey.ts";

const targets = positionals.length > 0 ? positionals : SAMPLED;
const { sample = 1, write } = values;
const [size, seed, capSeconds, minutes] = [sample, values.seed, values.cap, values.minutes].map(Number);
if (
  !targets.every((target) => SAMPLED.includes(write ? target : target.split("/")[0])) ||
  !([size, seed].every(Number.isInteger) && size > 0 && capSeconds > 0 && minutes > 0)
) {
  console.error(
    `Name one of ${SAMPLED.join(", ")}; or, without --write, a part such as model/checks. --sample and --seed take whole numbers, and --cap and --minutes positive ones.`,
  );
  process.exit(2);
}
const hasTime = () => performance.now() < minutes * 60_000;

/** The exit code. */
async function run(): Promise<number> {
  const surveyed = await survey(hasTime, values.stale ?? false);
  if (!surveyed) {
    console.log("The survey is not finished. Run this again.");
    return 3;
  }
  if (values.unreached) {
    for (const target of targets) console.log(await unreachedIn(target, surveyed));
    return 0;
  }
  const alive = ["survived", "uncovered", "undecided"] as const;
  const again = values.alive ? alive : values.undecided ? (["undecided"] as const) : [];
  const scores: Record<string, SampleScore> = {};
  let [waiting, listsAreSound] = [0, true];
  for (const target of targets) {
    const sampling = { size, seed, capMs: 1000 * capSeconds, again, hasTime };
    const { fates, left, population } = await trySample(target, surveyed, sampling);
    const listed = equivalentsOf(target.split("/")[0]);
    printAlive(
      `${target}: alive`,
      fates.filter(({ key, by }) => !by && !listed.has(key)),
    );
    for (const { key } of fates.filter(({ key, by }) => by && listed.has(key))) {
      console.log(`Listed as equivalent, but killed: ${key}`);
      listsAreSound = false;
    }
    if (fates.length > 0) scores[target] = { ...scoreOf(fates, listed), population, seed, capSeconds };
    waiting += left;
  }
  console.log(`\n${sampleTable(scores)}`);
  if (waiting > 0) {
    console.log(`${waiting} mutants are still to be tried. Run this again, without --alive or --undecided.`);
    return 3;
  }
  if (write) writeScores(scores);
  return listsAreSound && Object.values(scores).every((score) => sumOf([score]).relations >= BARS.relations)
    ? 0
    : 1;
}

process.exitCode = await run();
