import { Unsupported } from "../operation.ts";

/** One run of a loop: its state before each pass, and after the last if it got that far. */
export interface LoopRun<State> {
  passes: State[];
  exit?: State;
}

/** Where tools/probes.js has the marked loops report. */
const PROBE = Symbol.for("mmm.loop");
/** A loop that never ends is stopped here, and its measure then shows why. */
const MOST_PASSES = 1000;
const STOP = new Error(`The loop was stopped after ${MOST_PASSES} passes.`);

const copies = new Map<string, unknown>();

/** A second copy of a package, whose marked loops report their state. Only the loader of a checkout can make one. */
export async function probed<Package>(name: string): Promise<Package> {
  try {
    if (!copies.has(name)) copies.set(name, await import(`probed:${name}`));
    return copies.get(name) as Package;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_UNSUPPORTED_ESM_URL_SCHEME") throw error;
    throw new Unsupported("Built code has no probes in its loops. Run this in a checkout.");
  }
}

/** Every run of one marked loop during a synchronous call. `view` copies what matters of its variables as JSON. */
export function watch<Variables, State>(
  loop: string,
  view: (variables: Variables) => State,
  call: () => unknown,
): LoopRun<State>[] {
  const runs: LoopRun<State>[] = [];
  Reflect.set(globalThis, PROBE, (name: string, moment: "start" | "pass" | "exit", variables: Variables) => {
    if (name !== loop) return;
    const run = runs[runs.length - 1];
    if (moment === "start") runs.push({ passes: [] });
    else if (moment === "exit") run.exit = view(variables);
    else if (run.passes.push(view(variables)) >= MOST_PASSES) throw STOP;
  });
  try {
    call();
  } catch (error) {
    if (error !== STOP) throw error;
  } finally {
    Reflect.deleteProperty(globalThis, PROBE);
  }
  return runs;
}
