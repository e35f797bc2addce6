// A search asks for a dozen secants on each channel, and each is a pass over draws × rows. But a channel's secants are
// nearly sums of a few of them, each times a smooth function of its carry-over and saturation. So a secant is first
// worked out on a few draws, from which those functions are learned. Where they fail, it is worked out in full, and
// joins the few.
import { type Fit, namedDraws } from "@mmm/core";
import { designSecants, type ResponseOptions, type SpendChange } from "@mmm/model";
import { sum } from "@mmm/numerics";
import { learner } from "./information-learner.ts";

/** The polynomials have the highest degree, from 1 to 3, that needs no more terms than this. */
const MOST_TERMS = 20;
/** With at least `MANY_REGIONS`, the secant in the largest few regions is a cheap and close guide to the whole. */
const FEW_REGIONS = 2;
const MANY_REGIONS = 8;
/** These scale a secant, or all but leave it as it is. */
const NOT_OF_SHAPE = /^(roi|spread|beta|demand|earlier|variation|wave\d+)$/;

/** `first` times every product of up to `degree` of the factors. */
function monomials(first: Float64Array, factors: readonly Float64Array[], degree: number): Float64Array[] {
  if (degree === 0) return [first];
  const raised = (factor: Float64Array) => first.map((value, i) => value * factor[i]);
  return [first, ...factors.flatMap((factor, k) => monomials(raised(factor), factors.slice(k), degree - 1))];
}

/** A channel's shape in `count` evenly thinned draws, with each parameter of about unit size. */
function shapeOf({ posterior }: Fit, channel: string, count: number): Float64Array[] {
  return namedDraws(posterior.channels.filter(({ name }) => name === channel)[0])
    .filter(([name]) => !NOT_OF_SHAPE.test(name))
    .map(([name, draws]) => (name === "decay" ? draws : draws.map((value) => value / (1 + value))))
    .map((draws) => new Float64Array(count).map((_, i) => draws[Math.floor((i * draws.length) / count)]));
}

function termsOf(
  secants: readonly Float64Array[],
  shape: readonly Float64Array[],
  degree = 3,
): Float64Array[] {
  const terms = secants.flatMap((secant) => monomials(secant, shape, degree));
  return terms.length > MOST_TERMS && degree > 1 ? termsOf(secants, shape, degree - 1) : terms;
}

function largestRegions({ panel }: Fit, channel: string): number[] {
  const periods = panel.dates.length;
  const [{ spend }] = panel.channels.filter(({ name }) => name === channel);
  const spent = panel.geos.map((_, g) => sum(spend.subarray(g * periods, (g + 1) * periods)));
  return [...spent.keys()].sort((a, b) => spent[b] - spent[a]).slice(0, FEW_REGIONS);
}

/** One channel's secants, given that of its `first` design. */
function laterSecants(fit: Fit, options: ResponseOptions, first: SpendChange, secant: Float64Array) {
  const inFull = [secant];
  const shape = shapeOf(fit, first.channel, secant.length);
  const regions = fit.panel.geos.length >= MANY_REGIONS && largestRegions(fit, first.channel);
  let learn = learner(termsOf(inFull, shape));
  /** The first secant over its part in those regions. It is worked out once the shape alone has failed. */
  let wholeOverPart: Float64Array | undefined;

  return (design: SpendChange): Float64Array => {
    const exact = (draws?: readonly number[]) => designSecants(fit, design, options, { draws });
    let learned = wholeOverPart ? undefined : learn(exact);
    if (!learned && regions) {
      const partOf = (own: SpendChange) => designSecants(fit, own, options, { regions });
      const scale = wholeOverPart ?? partOf(first).map((part, i) => secant[i] / part);
      wholeOverPart = scale;
      const guide = partOf(design).map((part, i) => part * scale[i]);
      learned = learner(termsOf([...inFull, guide], shape))(exact);
    }
    if (learned) return learned;
    const whole = exact();
    inFull.push(whole);
    if (!regions) learn = learner(termsOf(inFull, shape));
    return whole;
  };
}

/** `designSecants` for many designs on one fit. A channel's first is exact, and the rest are checked to be close. */
export function searchSecants(fit: Fit, options: ResponseOptions): (design: SpendChange) => Float64Array {
  const channels = new Map<string, ReturnType<typeof laterSecants>>();
  return (design) => {
    const later = channels.get(design.channel);
    if (later) return later(design);
    const secant = designSecants(fit, design, options);
    channels.set(design.channel, laterSecants(fit, options, design, secant));
    return secant;
  };
}
