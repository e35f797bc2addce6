import { closeSync, createReadStream, openSync, readSync } from "node:fs";
import { InputError } from "@mmm/core";
import { exportReader, type LedgerEvent } from "@mmm/prior-store";

/** Far above the longest event that anyone writes. */
const LONGEST_LINE = 4_000_000;
const MOST_PROBLEMS = 50;

function opening(path: string): Buffer {
  try {
    const file = openSync(path, "r");
    const bytes = Buffer.alloc(32);
    try {
      return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, 0));
    } finally {
      closeSync(file);
    }
  } catch {
    // Whoever reads the file next says what is wrong with it.
    return Buffer.alloc(0);
  }
}

/** PowerShell saves redirected output as UTF-16. */
const decoderFor = (bytes: Buffer, fatal: boolean) =>
  new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8", { fatal });

export function isExport(path: string): boolean {
  const bytes = opening(path);
  return /\.(jsonl|ndjson)$/i.test(path) || decoderFor(bytes, false).decode(bytes).startsWith('{"schema":');
}

async function* linesOf(path: string): AsyncGenerator<string[]> {
  const decoder = decoderFor(opening(path), true);
  let rest = "";
  try {
    for await (const chunk of createReadStream(path)) {
      const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r\n|\n|\r(?!$)/);
      rest = lines.pop() as string;
      if (rest.length > LONGEST_LINE) throw new Error(`a line is over ${LONGEST_LINE} characters long`);
      yield lines;
    }
    yield [rest + decoder.decode()];
  } catch (error) {
    throw new InputError(
      `Cannot read ${path}: ${(error as Error).message}. Give a file that "mmm ledger export" wrote.`,
    );
  }
}

/** The events in a file of JSON lines. One that lacks some of its lines is refused, unless `partial`. */
export async function readExport(
  path: string,
  partial = false,
): Promise<{ studies: LedgerEvent[]; warnings: string[] }> {
  const reader = exportReader();
  const events: LedgerEvent[] = [];
  const found: string[] = [];
  let number = 0;
  for await (const lines of linesOf(path)) {
    for (const line of lines) {
      number++;
      if (line.trim() === "") continue;
      const { event, problems } = reader.read(line);
      if (event) events.push(event);
      else
        found.push(
          ...problems.slice(0, MOST_PROBLEMS).map((problem) => `${path}, line ${number}: ${problem}`),
        );
      if (found.length >= MOST_PROBLEMS)
        throw new InputError([...found, `${path} was not read past line ${number}.`]);
    }
  }
  if (found.length > 0) throw new InputError(found);
  const lack = reader.lack();
  const warnings = lack ? [`${path} is incomplete: ${lack}.`] : [];
  if (!lack || partial) return { studies: events, warnings };
  throw new InputError(
    `${warnings[0]} A lost retraction or correction would let a wrong study count. Export it again, or give --partial to import what is there.`,
  );
}
