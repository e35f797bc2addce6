import { type Fit, InputError, type PlanRequest } from "@mmm/core";
import { scalesOf } from "@mmm/model";
import { dataHash } from "./data-hash.ts";
import { flatten, unflatten } from "./flatten.ts";
import { decodeArchive, encodeArchive } from "./safetensors.ts";

const KIND = "mmm-fit";
const VERSION = 2;

/** A fit, with what is needed to plan from it and to tell where it came from. */
export interface SavedFit {
  readonly fit: Fit;
  /** The config's request, with any budget that the run was given. */
  readonly plan: PlanRequest;
  /** The config as it was used, without passwords. It is a record: nothing is computed from it. */
  readonly config: object;
  /** The SHA-256 of the data as it was read. */
  readonly dataHash: string;
  /** The defect flags that were on when it was fitted: empty for a sound fit. */
  readonly defects: readonly string[];
}

/** The bytes of a saved fit, in chunks. The same fit gives the same bytes. */
export function encodeFit({ fit, plan, config, defects }: Omit<SavedFit, "dataHash">): Uint8Array[] {
  const { json, tensors } = flatten(fit);
  const metadata = {
    kind: KIND,
    version: String(VERSION),
    dataHash: dataHash(fit.panel),
    config: JSON.stringify(config),
    plan: JSON.stringify(plan),
    defects: JSON.stringify(defects),
    fit: json,
  };
  return encodeArchive({ metadata, tensors });
}

/** Refuses a file that is not a saved fit, is from a newer release, or has changed since it was written. */
export function decodeFit(bytes: Uint8Array, source = "The file"): SavedFit {
  const { metadata, tensors } = decodeArchive(bytes);
  const again = "Restore it from a copy, or run `mmm fit` again.";
  if (metadata?.kind !== KIND) throw new InputError(`${source} is not a saved fit, or is damaged. ${again}`);
  if (Number(metadata.version) > VERSION) {
    throw new InputError(
      `${source} was saved by a newer release, in format ${metadata.version}; this one reads format ${VERSION}. ` +
        "Upgrade mmm, or run `mmm fit` again.",
    );
  }
  if (!tensors)
    throw new InputError(`${source} is damaged: it was cut short or changed after it was saved. ${again}`);
  const fit = unflatten(metadata.fit, tensors) as Fit;
  return {
    // Format 1 kept no scales. They are those of the basic model, which do not change.
    fit: metadata.version === "1" ? { ...fit, scales: scalesOf(fit) } : fit,
    plan: JSON.parse(metadata.plan),
    config: JSON.parse(metadata.config),
    dataHash: metadata.dataHash,
    defects: JSON.parse(metadata.defects),
  };
}
