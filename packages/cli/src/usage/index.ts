import type { Group } from "../frame/command.ts";
import { analyze } from "./analyze.ts";
import { audit } from "./audit.ts";
import { defects } from "./defects.ts";
import { fit } from "./fit.ts";
import { init } from "./init.ts";
import { inspect } from "./inspect.ts";
import { ledger } from "./ledger.ts";
import { lift } from "./lift.ts";
import { plan } from "./plan.ts";
import { simulate } from "./simulate.ts";
import { verify } from "./verify.ts";

export const mmm: Group = {
  name: "mmm",
  summary: "Find what each marketing channel returns, how to split the budget, and what to test next",
  examples: ["mmm simulate --out demo", "mmm analyze demo/config.yaml", "mmm analyze --help"],
  commands: [init, inspect, fit, analyze, audit, plan, ledger, lift, simulate, verify, defects],
};
