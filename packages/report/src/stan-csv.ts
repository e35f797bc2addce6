import { type ChannelDraws, type Fit, InputError, namedDraws } from "@mmm/core";

/** A column, read at a draw's place among all chains' draws. */
type Column = readonly [name: string, at: (draw: number) => number];

/** What is needed of a fit. */
type Draws = Pick<Fit, "posterior" | "seed"> & { readonly panel: Pick<Fit["panel"], "geos"> };

const CHUNK_CHARACTERS = 1 << 16;

const scalar = (name: string, values: Float64Array): Column => [name, (draw) => values[draw]];

function vector(name: string, values: Float64Array, size: number): Column[] {
  return Array.from({ length: size }, (_, i) => [`${name}.${i + 1}`, (draw) => values[draw * size + i]]);
}

function channelColumns(channels: readonly ChannelDraws[], regions: number, organic: boolean): Column[] {
  const prefix = organic ? "organic_" : "";
  const arrays = channels.map((channel) => new Map(namedDraws(channel)));
  const keys = new Set(arrays.flatMap((own) => [...own.keys()]).filter((key) => key !== "beta"));
  const parameters = [...keys].flatMap((key) => {
    const name = prefix + (organic && key === "roi" ? "share" : key);
    // Where only other channels learn a parameter, a slope is held at 1, and any other has no value.
    const held = key === "slope" ? 1 : Number.NaN;
    return arrays.map((own, c): Column => [`${name}.${c + 1}`, (draw) => own.get(key)?.[draw] ?? held]);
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
      .map(([name, values]) => scalar(name, values)),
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

function preamble({ posterior, panel, seed }: Draws, chain: number): string {
  const names = (channels: readonly ChannelDraws[]) => nameList(channels.map(({ name }) => name));
  return [
    "model = mmm",
    "mmm_format = 1",
    "method = sample",
    `num_samples = ${posterior.draws}`,
    "save_warmup = 0",
    "thin = 1",
    "algorithm = hmc",
    "engine = nuts",
    `id = ${chain + 1}`,
    `seed = ${seed}`,
    `channel_names = ${names(posterior.channels)}`,
    `organic_names = ${names(posterior.organic)}`,
    `region_names = ${nameList(panel.geos)}`,
    `term_names = ${nameList(posterior.terms)}`,
  ]
    .map((line) => `# ${line}\n`)
    .join("");
}

function* chunks(fit: Draws, chain: number): Generator<string> {
  const { draws } = fit.posterior;
  const columns = columnsOf(fit);
  let text = `${preamble(fit, chain)}${columns.map(([name]) => name).join(",")}\n`;
  for (let draw = chain * draws; draw < (chain + 1) * draws; draw++) {
    // For finite numbers JSON is the shortest text that reads back exactly, and is the fastest way to it.
    const row = JSON.stringify(columns.map(([, at]) => at(draw)));
    text += `${row.slice(1, -1).replaceAll("null", "nan")}\n`;
    if (text.length < CHUNK_CHARACTERS) continue;
    yield text;
    text = "";
  }
  if (text) yield text;
}

/** One chain's draws in the layout of CmdStan's output, in pieces of about 64 kB. Chains count from 0. */
export function stanCsv(fit: Draws, chain: number): Iterable<string> {
  const { chains } = fit.posterior;
  if (!Number.isInteger(chain) || chain < 0 || chain >= chains) {
    throw new InputError(`The fit has no chain ${chain}. Ask for one from 0 to ${chains - 1}.`);
  }
  return chunks(fit, chain);
}
