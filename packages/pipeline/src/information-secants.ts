// A search asks for a dozen secants on each channel, and each is a pass over draws × rows. But two of a channel's
// secants differ by a factor that depends smoothly on its carry-over and saturation. So the first is worked out
// in full, and the rest on a few draws, from which that factor is learned. Where the curves differ too widely for that,
// the factor is taken from the largest regions, and only what they miss is learned.
import { type Fit, namedDraws } from "@mmm/core";
import { designSecants, type ResponseOptions, type SpendChange } from "@mmm/model";
import { sum } from "@mmm/numerics";
import { learner } from "./information-learner.ts";

/** The polynomials have the highest degree, from 1 to 3, that needs no more terms than this. */
const MOST_TERMS = 20;
/** With fewer regions than this, one of them is too large a part of the work. */
const FEWEST_REGIONS = 3;
/** These scale a secant, or all but leave it as it is. */
const NOT_OF_SHAPE = /^(roi|spread|beta|demand|lasting|earlier|variation|wave\d+)$/;

/** `first` times every product of up to `degree` of the factors. */
function monomials(first: Float64Array, factors: readonly Float64Array[], degree: number): Float64Array[] {
  if (degree === 0) return [first];
  function raised(factor: Float64Array): Float64Array {
    const product = first.slice();
    for (let i = 0; i < product.length; i++) product[i] *= factor[i];
    return product;
  }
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
  return [...spent.keys()].sort((a, b) => spent[b] - spent[a]).slice(0, spent.length < 10 ? 1 : 2);
}

/** One channel's secants, given that of its `first` design. */
function laterSecants(fit: Fit, options: ResponseOptions, first: SpendChange, secant: Float64Array) {
  const shape = shapeOf(fit, first.channel, secant.length);
  const byShape = learner(termsOf([secant], shape));
  const regions = largestRegions(fit, first.channel);
  const partOf = (design: SpendChange) => designSecants(fit, design, options, { regions });
  let shapeFailed = false;
  let firstPart: Float64Array | undefined;

  return (design: SpendChange): Float64Array => {
    const exact = (draws?: readonly number[]) => designSecants(fit, design, options, { draws });
    const learned = shapeFailed ? undefined : byShape(exact);
    if (learned) return learned;
    shapeFailed = true;
    if (fit.panel.geos.length < FEWEST_REGIONS) return exact();
    firstPart ??= partOf(first);
    const part = partOf(design);
    const guide = firstPart.map((own, i) => (secant[i] * part[i]) / own);
    return learner(termsOf([secant, guide], shape))(exact) ?? exact();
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
