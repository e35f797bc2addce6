import { BLUE, MUTED } from "../charts/colours.ts";
import { densityChart } from "../charts/density.ts";
import { ratio } from "../format.ts";
import { html } from "../html.ts";
import { key, panels, type Section } from "../layout.ts";
import type { Report } from "../report.ts";
import { dataScope } from "../words.ts";
import { profiled } from "./order.ts";
import { yieldName, yieldOf, Z95 } from "./yield.ts";

export function priors({ analysis, words }: Report): Section {
  const items = profiled(analysis).map(({ channel, profile: { prior, density } }) => {
    const centre = words.money ? prior.mu : -prior.mu;
    const [low, high] = [-Z95, Z95].map((z) => ratio(Math.exp(centre + z * prior.sigma)));
    const after = yieldOf(channel.roi, words);
    // The density is that of the logarithm, which inversion only mirrors.
    const points = density.map(({ roi, ...heights }) => ({ x: words.money ? roi : 1 / roi, ...heights }));
    return {
      name: channel.name,
      caption: html`Assumed ${low} to ${high}, now ${ratio(after.low)} to ${ratio(after.high)}`,
      chart: (width: number) =>
        densityChart(
          `Prior and posterior of ${channel.name}`,
          `${yieldName(words)} (log scale)`,
          points,
          width,
        ),
    };
  });
  return {
    id: "priors",
    label: "Evidence",
    title: "What the data added",
    scope: dataScope(analysis, words),
    lead: "The model starts from a broad assumption about each channel, and the evidence sharpens it. Where the two shapes are alike, the answer is mostly the assumption.",
    body: [
      key([
        { shape: "dash", colour: MUTED, label: "Assumed beforehand (prior)" },
        { shape: "line", colour: BLUE, label: "After the evidence (posterior)" },
      ]),
      panels(items),
    ],
  };
}
