// Every mutant of a package, scored by its own area's relations and then by its example tests.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { AREA_OF, equivalentsOf, ROOT, SAMPLED } from "./mutants.ts";
import { positionals, values } from "./options.ts";
import { BARS, printAlive, type Score, scoreOf, scoreTable, sumOf, writeScores } from "./score.ts";
import { stryke } from "./stryke.ts";

const { "relations-only": relationsOnly = false, alive: aliveOnly = false, write = false } = values;
const targets = positionals.length > 0 ? positionals : [...AREA_OF.keys()];

// A mutant that drops the connection string must meet the test server, and not whatever is on pg's default port.
if (process.env.MMM_TEST_POSTGRES_URL) {
  const { hostname, port } = new URL(process.env.MMM_TEST_POSTGRES_URL);
  Object.assign(process.env, { PGHOST: hostname, PGPORT: port || "5432" });
}

function filesOf(target: string): string[] {
  const [name, ...rest] = target.split("/");
  const all = AREA_OF.has(name)
    ? readdirSync(join(ROOT, "packages", name, "src"), { recursive: true, encoding: "utf8" })
    : [];
  const files = all.filter((file) => file.endsWith(".ts") && file.startsWith(rest.join("/")));
  if (files.length === 0 || (write && (rest.length > 0 || relationsOnly || aliveOnly))) {
    console.error(
      `Name one of ${[...AREA_OF.keys()].join(", ")}; or, without --write, a file such as evpi/evsi.ts. --write takes neither --alive nor --relations-only. With --sample N, name one of ${SAMPLED.join(", ")}.`,
    );
    process.exit(2);
  }
  return files.map((file) => `packages/${name}/src/${file}`);
}

const files = [...new Set(targets.flatMap(filesOf))];
const scores: Record<string, Score> = {};
let listsAreSound = true;
for (const name of new Set(targets.map((target) => target.split("/")[0]))) {
  const own = files.filter((file) => file.startsWith(`packages/${name}/`));
  const listed = equivalentsOf(name);
  const jobs = values.jobs ? Number(values.jobs) : undefined;
  const fates = await stryke(name, {
    files: own,
    skipped: write ? [] : [...listed.keys()],
    relationsOnly,
    aliveOnly,
    jobs,
  });
  const alive = fates.filter(({ by }) => !by);
  printAlive(
    `${name}: killed by example tests only`,
    fates.filter(({ fate }) => fate === "example"),
  );
  printAlive(
    `${name}: alive`,
    alive.filter(({ key }) => !listed.has(key)),
  );
  for (const key of listed.keys()) {
    if (alive.some((mutant) => mutant.key === key)) continue;
    if (!targets.includes(name) && !own.some((file) => file.endsWith(`/src/${key.split(":")[0]}`))) continue;
    console.log(
      `Listed as equivalent, but ${fates.some((mutant) => mutant.key === key) ? "killed" : "gone"}: ${key}`,
    );
    listsAreSound = false;
  }
  scores[name] = scoreOf(fates, listed);
}
console.log(`\n${scoreTable(scores)}`);

if (write) writeScores(scores);
const { relations, all } = sumOf(Object.values(scores));
process.exitCode = listsAreSound && relations >= BARS.relations && (relationsOnly || all >= BARS.all) ? 0 : 1;
