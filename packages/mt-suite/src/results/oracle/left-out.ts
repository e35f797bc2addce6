// One row's density without that row, by Pareto-smoothed importance sampling (Vehtari and others, 2024).
import { dot, sum } from "../../arithmetic.ts";
import { mean, times } from "../../sampler/targets.ts";

/** Zhang and Stephens' (2009) posterior mean, from ascending excesses, with the shape drawn towards ½. */
function paretoOf(excess: readonly number[]) {
  const n = excess.length;
  const points = 30 + Math.floor(Math.sqrt(n));
  const quartile = excess[Math.floor(n / 4 + 0.5) - 1];
  const thetas = times(
    points,
    (j) => 1 / excess[n - 1] + (1 - Math.sqrt(points / (j + 0.5))) / (3 * quartile),
  );
  const shapeAt = (theta: number) => mean(excess.map((x) => Math.log1p(-theta * x)));
  const profile = thetas.map((theta) => n * (Math.log(-theta / shapeAt(theta)) - shapeAt(theta) - 1));
  const weights = profile.map((value) => Math.exp(value - Math.max(...profile)));
  const theta = dot(weights, thetas) / sum(weights);
  return { k: (n * shapeAt(theta) + 5) / (n + 10), scale: -shapeAt(theta) / theta };
}

/** From draws of the row's log likelihood. A tail of under five draws is not smoothed, and counts as k = 1. */
export function leftOut(logs: readonly number[]) {
  const [least, best] = [Math.min(...logs), Math.max(...logs)];
  const ratios = logs.map((log) => Math.max(Math.exp(least - log), 1e-300)).sort((a, b) => a - b);
  const size = Math.ceil(Math.min(logs.length / 5, 3 * Math.sqrt(logs.length)));
  const first = logs.length - size;
  const { k, scale } = paretoOf(ratios.slice(first).map((ratio) => ratio - ratios[first - 1]));
  const smoothed = size >= 5 && Number.isFinite(k * scale);
  const weights = ratios.map((ratio, i) =>
    smoothed && i >= first
      ? Math.min(ratios[first - 1] + (scale * ((1 - (i - first + 0.5) / size) ** -k - 1)) / k, 1)
      : ratio,
  );
  const likelihoods = ratios.map((ratio) => 1 / ratio);
  return {
    elpd: least + Math.log(dot(weights, likelihoods) / sum(weights)),
    lpd: best + Math.log(mean(logs.map((log) => Math.exp(log - best)))),
    k: smoothed ? k : 1,
  };
}
