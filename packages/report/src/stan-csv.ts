import { type ChannelDraws, type Fit, InputError, type LogLikelihood, namedDraws } from "@mmm/core";

/** A column, read at a draw's place among all chains' draws. */
type Column = readonly [name: string, at: (draw: number) => number];

/** What is needed of a fit. */
type Draws = Pick<Fit, "posterior" | "seed"> & { readonly panel: Pick<Fit["panel"], "geos"> };

const CHUNK_CHARACTERS = 1 << 16;

/** A log density needs no more than this to be exact to 0.005% of the density, and it keeps the files small. */
const LOG_LIKELIHOOD_PRECISION = 1e4;

const scalar = (name: string, values: Float64Array): Column => [name, (draw) => values[draw]];

function vector(name: string, values: Float64Array, size: number): Column[] {
  return Array.from({ length: size }, (_, i) => [`${name}.${i + 1}`, (draw) => values[draw * size + i]]);
}

function channelColumns(channels: readonly ChannelDraws[], regions: number, organic: boolean): Column[] {
  const prefix = organic ? "organic_" : "";
  const arrays = channels.map((channel) => new Map(namedDraws(channel)));
  const widths = new Map(
    channels.flatMap((own) => namedDraws(own).map(([key, { length }]) => [key, length / own.roi.length])),
  );
  widths.delete("beta");
  // Format 1 has `spread` after the others, whichever channel learns them.
  const ordered = [...widths].sort(([a], [b]) => Number(a === "spread") - Number(b === "spread"));
  const parameters = ordered.flatMap(([key, width]) => {
    const name = prefix + (organic && key === "roi" ? "share" : key);
    // Where only other channels learn a parameter, a slope is held at 1, and any other has no value.
    const held = key === "slope" ? 1 : Number.NaN;
    return Array.from({ length: width }, (_, i) =>
      arrays.map((own, c): Column => {
        const index = width > 1 ? `${c + 1}.${i + 1}` : c + 1;
        return [`${name}.${index}`, (draw) => own.get(key)?.[draw * width + i] ?? held];
      }),
    ).flat();
  });
  // Stan writes a matrix column by column: the first index runs fastest.
  const beta = Array.from({ length: regions }, (_, g) =>
    channels.map(
      (channel, c): Column => [`${prefix}beta.${c + 1}.${g + 1}`, (draw) => channel.beta[draw * regions + g]],
    ),
  );
  return [...parameters, ...beta.flat()];
}

function columnsOf({ posterior, panel }: Draws): Column[] {
  const { stats } = posterior;
  const regions = panel.geos.length;
  return [
    scalar("lp__", stats.logDensity),
    scalar("accept_stat__", stats.acceptance),
    scalar("stepsize__", stats.stepSize),
    scalar("treedepth__", stats.treeDepth),
    scalar("n_leapfrog__", stats.leapfrogs),
    scalar("divergent__", stats.divergent),
    scalar("energy__", stats.energy),
    ...channelColumns(posterior.channels, regions, false),
    ...channelColumns(posterior.organic, regions, true),
    ...namedDraws(posterior)
      .filter(([name]) => name !== "level" && name !== "gamma")
      .flatMap(([name, values]) => {
        const width = values.length / posterior.sigma.length;
        return width === 1 ? [scalar(name, values)] : vector(name, values, width);
      }),
    ...vector("level", posterior.level, regions),
    ...vector("gamma", posterior.gamma, posterior.terms.length),
  ];
}

/** Names between bars, percent-encoded so that neither a parser of the comments nor a spreadsheet acts on them. */
function nameList(names: readonly string[]): string {
  const encode = (name: string) =>
    name.replace(/[^\p{L}\p{N}_. ]/gu, (character) =>
      Array.from(new TextEncoder().encode(character), (b) => `%${b.toString(16).padStart(2, "0")}`).join(""),
    );
  return names.map(encode).join(" | ");
}

const comments = (lines: readonly string[]) => lines.map((line) => `# ${line}\n`).join("");

function preamble({ posterior, panel, seed }: Draws, chain: number): string {
  const names = (channels: readonly ChannelDraws[]) => nameList(channels.map(({ name }) => name));
  return comments([
    "model = mmm",
    "mmm_format = 1",
    "method = sample",
    `num_samples = ${posterior.draws}`,
    // The fit keeps neither its warm-up nor its metric, and cmdstanpy refuses a file without both.
    "num_warmup = 1",
    "save_warmup = 0",
    "thin = 1",
    "algorithm = hmc",
    "engine = nuts",
    "max_depth = 10",
    "metric = diag_e",
    "mmm_placeholders = num_warmup | metric | inverse mass matrix | elapsed time",
    `id = ${chain + 1}`,
    `seed = ${seed}`,
    `channel_names = ${names(posterior.channels)}`,
    `organic_names = ${names(posterior.organic)}`,
    `region_names = ${nameList(panel.geos)}`,
    `term_names = ${nameList(posterior.terms)}`,
  ]);
}

/** Readers find the first and the last draw by the comments that CmdStan puts around them. */
const adaptation = (stepSize: number) =>
  comments([
    "Adaptation terminated",
    `Step size = ${stepSize}`,
    "Diagonal elements of inverse mass matrix:",
    "nan",
  ]);

const TIMING = comments([
  " Elapsed Time: 0 seconds (Warm-up)",
  "               0 seconds (Sampling)",
  "               0 seconds (Total)",
]);

function* chunks(fit: Draws, chain: number, pointwise?: LogLikelihood): Generator<string> {
  const { draws } = fit.posterior;
  const columns = columnsOf(fit);
  const header = [
    ...columns.map(([name]) => name),
    ...(pointwise?.rows ?? []).map((_, i) => `log_lik.${i + 1}`),
  ];
  const stepSize = fit.posterior.stats.stepSize[chain * draws];
  let text = `${preamble(fit, chain)}${header.join(",")}\n${adaptation(stepSize)}`;
  for (let draw = chain * draws; draw < (chain + 1) * draws; draw++) {
    // For finite numbers JSON is the shortest text that reads back exactly, and is the fastest way to it.
    const values = columns.map(([, at]) => at(draw));
    for (const density of pointwise?.at(draw) ?? [])
      values.push(Math.round(density * LOG_LIKELIHOOD_PRECISION) / LOG_LIKELIHOOD_PRECISION);
    const row = JSON.stringify(values);
    text += `${row.slice(1, -1).replaceAll("null", "nan")}\n`;
    if (text.length < CHUNK_CHARACTERS) continue;
    yield text;
    text = "";
  }
  yield text + TIMING;
}

/**
 * One chain's draws in the layout of CmdStan's output, in pieces of about 64 kB. Chains count from 0. With
 * `pointwise`, which the model's `logLikelihood` gives, the last columns are `log_lik`.
 */
export function stanCsv(fit: Draws, chain: number, pointwise?: LogLikelihood): Iterable<string> {
  const { chains } = fit.posterior;
  if (!Number.isInteger(chain) || chain < 0 || chain >= chains) {
    throw new InputError(`The fit has no chain ${chain}. Ask for one from 0 to ${chains - 1}.`);
  }
  return chunks(fit, chain, pointwise);
}

/** What the indices of `stanCsv` stand for, as the `coords` and `dims` that ArviZ takes. */
export interface DrawLabels {
  readonly format: 1;
  readonly coords: Readonly<Record<string, readonly string[]>>;
  readonly dims: Readonly<Record<string, readonly string[]>>;
}

export function drawLabels({ posterior, panel }: Draws, pointwise?: LogLikelihood): DrawLabels {
  const { channels, organic, terms } = posterior;
  const regions = panel.geos.length;
  const dimsOf = (own: readonly ChannelDraws[], isOrganic: boolean) =>
    channelColumns(own, regions, isOrganic).map(([column]) => {
      const [name, , ...inner] = column.split(".");
      const second = /^(organic_)?beta$/.test(name) ? "region" : `${name}_index`;
      return [name, [isOrganic ? "organic" : "channel", ...inner.map(() => second)]];
    });
  return {
    format: 1,
    coords: {
      channel: channels.map(({ name }) => name),
      organic: organic.map(({ name }) => name),
      region: panel.geos,
      term: terms,
      ...(pointwise && {
        row: pointwise.rows.map(({ date, geo }) => (regions > 1 ? `${date} ${geo}` : date)),
      }),
    },
    dims: {
      ...Object.fromEntries([...dimsOf(channels, false), ...dimsOf(organic, true)]),
      level: ["region"],
      gamma: ["term"],
      ...(pointwise && { log_lik: ["row"] }),
    },
  };
}
