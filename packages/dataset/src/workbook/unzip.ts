import { crc32, inflateRawSync } from "node:zlib";
import { InputError } from "@mmm/core";
import { LIMITS, megabytes } from "../limits.ts";

const END_OF_DIRECTORY = Buffer.from("PK\x05\x06", "latin1");
const STORED = 0;
const UNSTATED = 0xffffffff;

interface Entry {
  readonly name: string;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packed: Buffer;
}

/** Sizes and the offset, from the ZIP64 field where the directory leaves them unstated. */
function widened(stated: readonly number[], extra: Buffer): readonly number[] {
  if (!stated.includes(UNSTATED)) return stated;
  let at = 0;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  let field = 0;
  return stated.map((value) =>
    value === UNSTATED ? Number(extra.readBigUInt64LE(at + 4 + 8 * field++)) : value,
  );
}

/** The central directory, as laid out in PKWARE's APPNOTE. A damaged one throws a RangeError. */
function listEntries(zip: Buffer): Entry[] {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new RangeError("no directory");
  let at = zip.readUInt32LE(end + 16);
  let count = zip.readUInt16LE(end + 10);
  if (at === UNSTATED) {
    const wideEnd = Number(zip.readBigUInt64LE(end - 12));
    at = Number(zip.readBigUInt64LE(wideEnd + 48));
    count = zip.readUInt16LE(wideEnd + 32);
  }
  return Array.from({ length: count }, () => {
    const record = zip.subarray(at);
    const nameEnd = 46 + record.readUInt16LE(28);
    const extraEnd = nameEnd + record.readUInt16LE(30);
    at += extraEnd + record.readUInt16LE(32);
    const stated = [24, 20, 42].map((offset) => record.readUInt32LE(offset));
    const [size, packedSize, local] = widened(stated, record.subarray(nameEnd, extraEnd));
    const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
    return {
      name: record.toString("utf8", 46, nameEnd),
      method: record.readUInt16LE(10),
      checksum: record.readUInt32LE(16),
      size,
      packed: zip.subarray(start, start + packedSize),
    };
  });
}

/** The XML parts that cells may need. No part may unpack to more than it declares, so the declared total bounds the work. */
export function unzipParts(zip: Buffer, source: string): Map<string, Buffer> {
  const entries = listEntries(zip).filter(
    ({ name }) => /\.xml(\.rels)?$/.test(name) && !/pivotCache|calcChain|externalLinks|drawings/.test(name),
  );
  if (entries.reduce((total, { size }) => total + size, 0) > LIMITS.unpackedBytes) {
    throw new InputError(
      `${source}: it unpacks to more than ${megabytes(LIMITS.unpackedBytes)}, which is the limit. Save the sheet as CSV.`,
    );
  }
  return new Map(
    entries.map(({ name, method, checksum, size, packed }) => {
      const room = { maxOutputLength: size + 1, chunkSize: Math.max(size + 1, 64) };
      const part = method === STORED ? packed : inflateRawSync(packed, room);
      if (part.length !== size || crc32(part) !== checksum) throw new RangeError(`${name} is damaged`);
      return [name, part];
    }),
  );
}
