import { basename } from "node:path";
import { z } from "zod";
import { jsonFilesIn, readStored } from "../judging/stored.ts";

const FORMAT = 1;
const count = z.int().min(0);
const amount = z.number().min(0);
const verdict = z.enum(["held", "violated", "inconclusive", "unsupported", "errored"]);

const schema = z.object({
  format: z.literal(FORMAT),
  /** The fingerprint of what was soaked. */
  code: z.string(),
  subject: z.string(),
  seed: count,
  savedAt: z.string(),
  seconds: amount,
  /** The duration that was last asked for, and how much of it a stop left undone. */
  asked: amount,
  left: amount,
  relations: z.record(
    z.string(),
    z.object({
      batches: count,
      cases: z.record(verdict, count),
      unconfirmed: count,
      milliseconds: amount,
      ended: z.object({ verdict, reason: z.string().optional() }).optional(),
    }),
  ),
});

/** What one machine has done of one soak. */
export type SoakRecord = z.infer<typeof schema>;

export const newRecord = (code: string, subject: string, seed: number): SoakRecord => ({
  format: FORMAT,
  code,
  subject,
  seed,
  savedAt: new Date().toISOString(),
  seconds: 0,
  asked: 0,
  left: 0,
  relations: {},
});

function parseRecord(text: string): SoakRecord {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    // Refused below, with all else that is no record.
  }
  const { format } = Object(json);
  if (format > FORMAT)
    throw new RangeError(`It has format ${format}, and this version reads ${FORMAT}. Upgrade to read it.`);
  const { data, error } = schema.safeParse(json);
  if (!data) {
    const place = error.issues[0].path.join(".");
    throw new RangeError(
      `It is not the record of a soak, or it is damaged${place && ` at ${place}`}. Delete it to start afresh.`,
    );
  }
  return data;
}

export const readRecord = (file: string) => readStored(file, parseRecord);

export const readRecords = (folder: string) =>
  jsonFilesIn(folder)
    .filter((file) => basename(file).startsWith("soak-"))
    .map(readRecord);
