import { crc32, inflateRawSync } from "node:zlib";
import { InputError } from "@mmm/core";
import { type Entry, fromBufferPromise } from "yauzl";
import { LIMITS, megabytes } from "../limits.ts";

/** Unpacks a part, once only, so that sheets which share one cannot multiply the work. */
export type TakePart = (path: string) => Promise<Buffer | undefined>;

const NEEDED = /^(?!.*(pivotCache|calcChain|externalLinks|drawings)).*\.(xml|rels)$/;

function damaged(cause: unknown): never {
  throw new RangeError("the archive is damaged", { cause });
}

/** A part may also be UTF-16, in either order of bytes. */
function asUtf8(part: Buffer): Buffer {
  const start = part.toString("hex", 0, 2);
  const encoding = /fffe|3c00/.test(start) ? "utf-16le" : /feff|003c/.test(start) && "utf-16be";
  return encoding ? Buffer.from(new TextDecoder(encoding).decode(part)) : part;
}

/** The XML parts that cells may need. None may unpack to more than it declares, so their total bounds the work. */
export async function openArchive(bytes: Buffer, source: string): Promise<TakePart> {
  const zip = await fromBufferPromise(bytes).catch(damaged);
  const entries = new Map<string, Entry>();
  try {
    for await (const entry of zip.eachEntry())
      if (NEEDED.test(entry.fileName)) entries.set(entry.fileName, entry);
  } catch (error) {
    damaged(error);
  }
  if (
    [...entries.values()].reduce((total, entry) => total + entry.uncompressedSize, 0) > LIMITS.unpackedBytes
  ) {
    throw new InputError(
      `${source}: it unpacks to more than ${megabytes(LIMITS.unpackedBytes)}, which is the limit. Save the sheet as CSV.`,
    );
  }
  async function unpack(entry: Entry): Promise<Buffer> {
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const packed = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
    const room = { maxOutputLength: entry.uncompressedSize + 1, chunkSize: entry.uncompressedSize + 64 };
    const part = entry.compressionMethod === 0 ? packed : inflateRawSync(packed, room);
    return crc32(part) === entry.crc32 ? asUtf8(part) : damaged("the checksum differs");
  }
  return async (path) => {
    const entry = entries.get(path);
    entries.delete(path);
    return entry && unpack(entry).catch(damaged);
  };
}
