import { accessSync, constants, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InputError } from "@mmm/core";

const REASONS = new Map([
  ["EACCES", "there is no permission to write there"],
  ["EPERM", "there is no permission to write there, or a file is open in another program"],
  ["EBUSY", "a file is open in another program"],
  ["EROFS", "the disk is read-only"],
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk quota is used up"],
  ["EFBIG", "a file is larger than the system allows"],
  ["ENOTDIR", "a part of that path is a file, not a folder"],
  ["ENAMETOOLONG", "the path is too long"],
]);

export function refusal(folder: string, reason: string): InputError {
  return new InputError(
    `Cannot write to ${folder}: ${reason}. Nothing was changed. Choose another place with --out.`,
  );
}

export function reasonOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return REASONS.get(code) ?? message;
}

/** A failure of the file system is the user's to mend; any other error passes through. */
export function explained(folder: string, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  return code && syscall ? refusal(folder, reasonOf(error)) : error;
}

export const statOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });

/** Refuses a folder that cannot be written, so that a command can fail before its long work. Creates nothing. */
export function checkFolder(folder: string): void {
  try {
    let path = resolve(folder);
    while (!statOf(path) && path !== dirname(path)) path = dirname(path);
    if (!statOf(path)?.isDirectory()) throw refusal(folder, "it is a file, not a folder");
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw explained(folder, error);
  }
}
