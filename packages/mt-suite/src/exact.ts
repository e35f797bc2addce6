import { createRequire } from "node:module";
import type { MathJsInstance } from "mathjs";

let loaded: MathJsInstance | undefined;

/** mathjs, for exact answers. Its one-file build loads in a tenth of the time that its thousand modules take. */
export function exact(): MathJsInstance {
  loaded ??= createRequire(import.meta.url)("mathjs/lib/browser/math.js") as MathJsInstance;
  return loaded;
}
