// The steps of a batch that need no fit, for the suite's adapter. They may change in any release.
import digest from "./source.digest";

export { folderNames } from "./names.ts";
export { prepare } from "./prepare.ts";
export { shareOut } from "./split/share-out.ts";
export { isCurrent, jobKey, stampFile } from "./stamp.ts";

/** Stands for the version of the code in a job's key. */
export const build: string = digest;
