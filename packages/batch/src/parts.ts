// The steps of a batch that need no fit, for the suite's adapter. They may change in any release.

export { folderNames } from "./names.ts";
export { prepare } from "./prepare.ts";
export { default as build } from "./source.digest";
export { shareOut } from "./split/share-out.ts";
export { jobKey, stampFile } from "./stamp.ts";
