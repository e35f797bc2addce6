// The safetensors layout: the header's length in 8 bytes, the header as JSON, then each array's bytes,
// little-endian. It keeps every bit of a draw, costs no more to write than a copy, and Python reads it.
import { createHash } from "node:crypto";

export interface Archive {
  readonly metadata: Readonly<Record<string, string>>;
  readonly tensors: ReadonlyMap<string, Float64Array>;
}

interface Entry {
  readonly data_offsets: readonly [begin: number, end: number];
}

const LENGTH_BYTES = 8;

export const bytesOf = (values: Float64Array) =>
  new Uint8Array(values.buffer, values.byteOffset, values.byteLength);

function checksum(metadata: object, entries: object, data: readonly Uint8Array[]): string {
  const hash = createHash("sha256").update(JSON.stringify([metadata, entries]));
  for (const bytes of data) hash.update(bytes);
  return hash.digest("hex");
}

/** The file, in chunks that share the arrays' memory. Its metadata gains a `sha256` of all the rest. */
export function encodeArchive({ metadata, tensors }: Archive): Uint8Array[] {
  let end = 0;
  const entries = Object.fromEntries(
    [...tensors].map(([name, values]) => {
      end += values.byteLength;
      return [name, { dtype: "F64", shape: [values.length], data_offsets: [end - values.byteLength, end] }];
    }),
  );
  const data = [...tensors.values()].map(bytesOf);
  const sha256 = checksum(metadata, entries, data);
  const json = JSON.stringify({ __metadata__: { ...metadata, sha256 }, ...entries });
  // Padded with spaces, so that the arrays are aligned for readers that map the file.
  const length = Math.ceil(Buffer.byteLength(json) / 8) * 8;
  const head = Buffer.alloc(LENGTH_BYTES + length, " ");
  head.writeBigUInt64LE(BigInt(length));
  head.write(json, LENGTH_BYTES);
  return [head, ...data];
}

function parseHeader(file: Buffer) {
  try {
    const start = LENGTH_BYTES + Number(file.readBigUInt64LE());
    const { __metadata__, ...entries } = JSON.parse(file.toString("utf8", LENGTH_BYTES, start));
    const { sha256, ...metadata }: Record<string, string> = __metadata__;
    return { start, sha256, metadata, entries: entries as Record<string, Entry> };
  } catch {
    return undefined;
  }
}

/** A file's metadata, if it has a header, and its arrays, if every byte is as it was written. */
export function decodeArchive(bytes: Uint8Array): Partial<Archive> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const header = parseHeader(file);
  if (!header) return {};
  const { start, sha256, metadata, entries } = header;
  const data = file.subarray(start);
  if (checksum(metadata, entries, [data]) !== sha256) return { metadata };
  const tensors = new Map<string, Float64Array>();
  for (const [name, { data_offsets }] of Object.entries(entries)) {
    tensors.set(name, new Float64Array(new Uint8Array(data.subarray(...data_offsets)).buffer));
  }
  return { metadata, tensors };
}
