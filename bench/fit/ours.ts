import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Fit } from "@mmm/core";
import { readConfig } from "@mmm/dataset";
import { loadFit } from "@mmm/pipeline";
import { fromRoot, runNode } from "../pipeline/process.ts";
import { CHAINS, DRAWS, type Run } from "./measure.ts";

/** The whole `mmm fit` process, from starting Node to saving the fit. */
export async function runOurs(path: string, model: string, seed: number): Promise<Run & { fit: Fit }> {
  const out = mkdtempSync(join(tmpdir(), "mmm-bench-"));
  const config = join(out, "config.json");
  writeFileSync(config, JSON.stringify({ ...(await readConfig(path)), model }));
  const options = Object.entries({ chains: CHAINS, draws: DRAWS, seed, out }).map(
    ([key, value]) => `--${key}=${value}`,
  );
  const { ms } = runNode(fromRoot("bin/mmm.js"), "fit", config, ...options);
  const { fit } = loadFit(out);
  rmSync(out, { recursive: true });
  const draws = (["roi", "decay", "half"] as const).flatMap((name) =>
    fit.posterior.channels.map((own) => own[name]),
  );
  return { seconds: ms / 1000, divergences: fit.diagnostics.divergences, draws, fit };
}
