import { isUtf8 } from "node:buffer";
import { InputError } from "@mmm/core";
import { LIMITS } from "../limits.ts";
import { quote } from "../wording.ts";
import { tooLarge } from "./bytes.ts";

const SAMPLE = 65_536;
const CHUNK = 1 << 20;
const RESAVE = "Save it again as UTF-8.";

const startsWith = (bytes: Buffer, ...mark: number[]) => mark.every((byte, i) => bytes[i] === byte);

/** The encoding that a byte-order mark states, or that the zero bytes of UTF-16 give away. */
function markedEncoding(bytes: Buffer): string | undefined {
  if (startsWith(bytes, 0xef, 0xbb, 0xbf)) return "utf-8";
  if (startsWith(bytes, 0xff, 0xfe)) return "utf-16le";
  if (startsWith(bytes, 0xfe, 0xff)) return "utf-16be";
  const length = Math.min(bytes.length, 1024);
  const zeros = [0, 0];
  for (let i = 0; i < length; i++) if (bytes[i] === 0) zeros[i % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) <= length / 8) return undefined;
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

/**
 * Western text has lone accented letters, too few for statistics to tell its code page, so it is Windows-1252.
 * Other scripts have whole words outside ASCII, and the detector is shown only those.
 */
async function legacyEncoding(bytes: Buffer): Promise<string> {
  const sample = bytes.toString("latin1", 0, SAMPLE);
  if (!/[\x80-\xff]{4}/.test(sample)) return "windows-1252";
  const words = sample.split(/[\s,;"]+/).filter((word) => /[\x80-\xff]/.test(word));
  const { detect } = await import("chardet");
  return detect(Buffer.from(` ${words.join(" ")} `, "latin1"))?.toLowerCase() ?? "windows-1252";
}

function transcode(bytes: Buffer, encoding: string, source: string): Buffer {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for (let at = 0; at < bytes.length; at += CHUNK) {
      // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses the euro sign.
      const chunk = Buffer.from(decoder.decode(bytes.subarray(at, at + CHUNK), { stream: true }));
      length += chunk.length;
      if (length > LIMITS.fileBytes) throw tooLarge(`${source}, as UTF-8`, LIMITS.fileBytes);
      chunks.push(chunk);
    }
    decoder.decode();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${source}: it cannot be read as ${quote(encoding)} text. Set \`encoding\`, or save it again as UTF-8.`,
    );
  }
  return Buffer.concat(chunks);
}

/** Text in any encoding as UTF-8 with no byte-order mark. `guessed` names an encoding that nothing confirms. */
export async function toUtf8(
  bytes: Buffer,
  source: string,
  stated?: string,
): Promise<{ text: Buffer; guessed?: string }> {
  const known = markedEncoding(bytes) ?? stated ?? (isUtf8(bytes) ? "utf-8" : undefined);
  const encoding = known ?? (await legacyEncoding(bytes));
  let text = encoding === "utf-8" && isUtf8(bytes) ? bytes : transcode(bytes, encoding, source);
  while (startsWith(text, 0xef, 0xbb, 0xbf)) text = text.subarray(3);
  // Old Windows programs end a file with Ctrl-Z, and some exports pad it with zeros.
  let end = text.length;
  while (text[end - 1] === 0x1a || text[end - 1] === 0) end--;
  text = text.subarray(0, end);
  if (text.includes(0)) throw new InputError(`${source}: this is not a text file. ${RESAVE}`);
  return known === undefined ? { text, guessed: encoding } : { text };
}
