import { normalQuantile } from "@mmm/numerics";

/** An experiment's result as a tool printed it. `se`, `lower` and `upper` are in the units of the estimate or lift. */
export interface StatedResult {
  /** Incremental money per unit of spend. */
  readonly estimate?: number;
  /** Incremental money in all, from a change of `spend`. */
  readonly lift?: number;
  readonly spend?: number;
  readonly se?: number;
  /** A two-sided interval, and its level as a share or a percentage. */
  readonly lower?: number;
  readonly upper?: number;
  readonly level?: number;
}

export interface Result {
  readonly estimate: number;
  readonly se: number;
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
}

/** An estimate may sit this share of its interval's width off the centre, from rounding, without a warning. */
const OFF_CENTRE = 0.1;
/** No experiment measures a lift to one part in this many. */
const TOO_PRECISE = 500;
/** A figure above this is more likely an amount than a return, and one below it the reverse. */
const GREATEST_RETURN = 100;

function pointProblems({ estimate, lift, spend, lower }: StatedResult): string[] {
  if (estimate !== undefined) {
    return lift === undefined
      ? []
      : [`both "estimate" and "lift" are given, so the error's unit is unclear; keep one.`];
  }
  if (lift === undefined && lower === undefined)
    return [`"estimate" is missing; give it, or a "lift" and its "spend".`];
  if (lift !== undefined && spend === undefined)
    return [`"spend" is missing; give the change in spend that brought the "lift".`];
  return spend === 0 ? [`"spend" is 0; give the amount by which the experiment changed the spend.`] : [];
}

function errorProblems({ se, lower, upper }: StatedResult, point: number, level: number): string[] {
  if (lower === undefined && upper === undefined) {
    return se === undefined
      ? [`"se" is missing; give it, or an interval as "lower", "upper" and "level".`]
      : [];
  }
  if (se !== undefined) return [`both "se" and an interval are given; keep one.`];
  if (lower === undefined || upper === undefined)
    return [`the interval has one end; give both "lower" and "upper".`];
  if (lower >= upper) return [`"lower" (${lower}) is not below "upper" (${upper}); correct the interval.`];
  if (point < lower || point > upper) {
    return [`${point} is outside its interval, ${lower} to ${upper}; give all three in the same unit.`];
  }
  return level >= 0.5 && level < 1
    ? []
    : [`"level" must be the interval's level, from 50% to under 100%, such as 0.9 or 95%.`];
}

/** A stated result as a return per unit of spend and its standard error. They mean nothing if there are problems. */
export function resultOf(stated: StatedResult): Result {
  const { lift, spend, lower = Number.NaN, upper = Number.NaN, level: given = Number.NaN } = stated;
  const centre = (lower + upper) / 2;
  const point = stated.estimate ?? lift ?? centre;
  const level = given > 1 ? given / 100 : given;
  const problems = [...pointProblems(stated), ...errorProblems(stated, point, level)];
  if (problems.length > 0) return { estimate: 0, se: 1, problems, warnings: [] };

  const se = stated.se ?? (upper - lower) / (2 * normalQuantile((1 + level) / 2));
  const divisor = stated.estimate === undefined ? (spend ?? 1) : 1;
  const warnings: string[] = [];
  if (Math.abs(point - centre) > OFF_CENTRE * (upper - lower)) {
    warnings.push(
      `the interval is not centred on ${point}. The study is taken as normal, with the interval's width.`,
    );
  }
  if (lift !== undefined && Math.abs(lift) > TOO_PRECISE * se) {
    warnings.push(
      `"se" is read in the unit of "lift", where ${se} is tiny. If it is per unit of spend, give "estimate".`,
    );
  }
  if (lift && Math.abs(lift) < 1 && Math.abs(divisor) > 100) {
    warnings.push(`"lift" is read as money, and ${lift} looks like a share of sales.`);
  }
  if (stated.estimate !== undefined && spend !== undefined && Math.abs(point) > GREATEST_RETURN) {
    warnings.push(
      `"estimate" is read as a return per unit of spend. If ${point} is a total, give it as "lift".`,
    );
  }
  if (lift === undefined && Math.abs(point) < GREATEST_RETURN && Math.abs(divisor) > GREATEST_RETURN) {
    warnings.push(
      `beside a "spend", the interval is read as money in all. If it is per unit of spend, give "estimate".`,
    );
  }
  // Tools print a hold-out's lift as a loss, and the spend that it withheld as a plain amount.
  if (stated.estimate === undefined && point * (spend ?? 0) < 0 && Math.abs(point) > 2 * se) {
    warnings.push(
      `the lift and "spend" have opposite signs, so the channel is read as lowering sales. ` +
        "If sales fell when spend was withheld, give both the same sign.",
    );
  }
  return { estimate: point / divisor, se: se / Math.abs(divisor), problems, warnings };
}
