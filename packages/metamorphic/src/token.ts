/** All that is needed to make one case again and to judge it alike. */
export interface Replay {
  readonly relation: string;
  readonly seed: number;
  /** fast-check's path: the case's number, then the choices that shrank it. */
  readonly path: string;
  readonly falseAlarm: number;
}

const FORMAT = 1;
const STEP = String.raw`\d{1,7}(?:x\d{1,4})?`;
const TOKEN = new RegExp(
  String.raw`^1/([\w.-]+)/(\d{1,16})/(${STEP}(?::${STEP}){0,3000})/(\d(?:\.\d+)?e-\d+)$`,
);

/** `1/RELATION/SEED/PATH/FALSE-ALARM`, which no shell needs quoted. In the path, `0x3` stands for `0:0:0`. */
export function writeToken({ relation, seed, path, falseAlarm }: Replay): string {
  const short = path.replace(/\b(\d+)(?::\1\b){2,}/g, (run, step) => `${step}x${run.split(":").length}`);
  return [FORMAT, relation, seed, short, falseAlarm.toExponential()].join("/");
}

export function readToken(token: string): Replay {
  const format = Number(/^(\d+)\//.exec(token)?.[1]);
  if (format > FORMAT) {
    throw new RangeError(
      `The replay token has format ${format}, and this version reads ${FORMAT}. Upgrade to replay it.`,
    );
  }
  const parts = TOKEN.exec(token);
  if (!parts)
    throw new RangeError(
      `"${token.slice(0, 80)}" is not a replay token. Copy the whole of it from the failure.`,
    );
  const path = parts[3].replace(/(\d+)x(\d+)/g, (_, step, count) =>
    Array(Number(count)).fill(step).join(":"),
  );
  return { relation: parts[1], seed: Number(parts[2]), path, falseAlarm: Number(parts[4]) };
}
