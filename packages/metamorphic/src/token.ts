/** All that is needed to make one case again and to judge it alike. */
export interface Replay {
  readonly relation: string;
  readonly seed: number;
  /** fast-check's path: the case's number, then the choices that shrank it. */
  readonly path: string;
  readonly falseAlarm: number;
}

const FORMAT = 1;

/** `1/RELATION/SEED/PATH/FALSE-ALARM`, which no shell needs quoted. */
export function writeToken({ relation, seed, path, falseAlarm }: Replay): string {
  return [FORMAT, relation, seed, path, falseAlarm.toExponential()].join("/");
}

export function readToken(token: string): Replay {
  const format = Number(/^(\d+)\//.exec(token)?.[1]);
  if (format > FORMAT) {
    throw new RangeError(
      `The replay token has format ${format}, and this version reads ${FORMAT}. Upgrade to replay it.`,
    );
  }
  const parts = /^1\/([\w.-]+)\/(\d{1,16})\/(\d{1,8}(?::\d{1,6})*)\/(\d(?:\.\d+)?e-\d+)$/.exec(token);
  if (!parts)
    throw new RangeError(
      `"${token.slice(0, 80)}" is not a replay token. Copy the whole of it from the failure.`,
    );
  return { relation: parts[1], seed: Number(parts[2]), path: parts[3], falseAlarm: Number(parts[4]) };
}
