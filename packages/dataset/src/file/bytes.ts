import { open } from "node:fs/promises";
import { InputError } from "@mmm/core";
import { megabytes } from "../limits.ts";

const CAUSES = new Map([
  ["ENOENT", "there is no such file. Check the path; one in a config is relative to that config."],
  ["ENOTDIR", "there is no such file. Check the path; one in a config is relative to that config."],
  ["EISDIR", "this is a folder. Name a file in it."],
  ["EACCES", "you have no permission to read it. Change its permissions, or copy it."],
]);

export function tooLarge(source: string, limit: number): InputError {
  return new InputError(
    `${source}: larger than ${megabytes(limit)}, which is the limit. Keep only what is needed.`,
  );
}

/** A file's content. A pipe has no size to check beforehand, so reading itself stops at the limit. */
export async function readBytes(path: string, limit: number): Promise<Buffer> {
  try {
    const file = await open(path);
    try {
      const status = await file.stat();
      if (status.size > limit) throw tooLarge(path, limit);
      const buffer = Buffer.allocUnsafe((status.isFile() && status.size > 0 ? status.size : limit) + 1);
      for (let length = 0; length < buffer.length; ) {
        const { bytesRead } = await file.read(buffer, length, buffer.length - length, null);
        if (bytesRead === 0) return buffer.subarray(0, length);
        length += bytesRead;
      }
      if (buffer.length > limit) throw tooLarge(path, limit);
      throw new InputError(`${path}: the file grew while it was read. Wait until it is written.`);
    } finally {
      await file.close();
    }
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new InputError(
      `${path}: ${CAUSES.get(String(error.code)) ?? `it cannot be read (${error.code}). Check the path and the disk.`}`,
    );
  }
}
