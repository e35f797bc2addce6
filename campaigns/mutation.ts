// Mutation testing with Stryker's mutators.
//
// Every mutant of the small packages, scored with the relations alone and with all tests. Refits are left out.
// Usage: pnpm campaign mutation [PACKAGE | PACKAGE/FILE ...] [--relations-only] [--alive] [--jobs N] [--write]
// --alive tries only the mutants that are new, or that no relation killed last time.
// --write also tries the mutants listed as equivalent, and puts the scores in docs/testing/evidence.md.
//
// A sample of the mutants of the large packages, scored by every relation that reaches each, refits included.
// Usage: pnpm campaign mutation [PACKAGE | PACKAGE/FILE ...] --sample N [--seed S] [--cap SECONDS] [--minutes M]
//          [--alive | --undecided] [--stale] [--write]
// --cap is the CPU time after which a mutant is undecided, and counts as alive. --undecided tries those again.
// --minutes stops after that long, with exit code 3. The same command, less --alive or --undecided, goes on from there.
// --unreached, in place of --sample, only lists the code that no relation reaches.
// The survey of what each case reaches is kept in MMM_SURVEY, or reports/mutation/survey. It is renewed for each area
// whose relations have changed, or with --stale only for new relations. Delete it when the product has changed much.
import { values } from "./mutation/options.ts";

await (values.sample || values.unreached
  ? import("./mutation/sampled/main.ts")
  : import("./mutation/whole.ts"));
