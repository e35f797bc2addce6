import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@mmm/core";
import { Document, visit } from "yaml";
import { type Handler, optionName, type Values } from "../../frame/command.ts";
import { jsonText } from "../../frame/context.ts";
import { table } from "../../frame/table.ts";
import { checkFolder, writeFolder } from "../../frame/write-folder.ts";
import { fromMarket } from "./market.ts";
import { fromModel } from "./model.ts";
import type { Spreadsheet } from "./spreadsheet.ts";
import { DEFAULT_OUT, type options } from "./usage.ts";

const FILES = { data: "data.csv", config: "config.yaml", truth: "truth.json" };

type Settings = Omit<Values<typeof options>, "out" | "json" | "quiet">;

function channelsOf(names: Settings["channels"]): number | string[] | undefined {
  if (!names) return undefined;
  if (names.length === 1 && /^[-+]?[\d.]+$/.test(names[0])) return Number(names[0]);
  // Each name begins a column's header, where a spreadsheet would take = or @ for a formula.
  const bad = names.find((name) => !/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]*$/u.test(name));
  if (bad !== undefined) {
    throw new InputError(`--channels: "${bad}" cannot name a column. Use letters, digits and underscores.`);
  }
  const plain = names.map((name) => name.normalize().toLowerCase().replaceAll(" ", "_"));
  const twice = names.find((_, i) => plain.indexOf(plain[i]) < i);
  if (twice !== undefined)
    throw new InputError(`--channels names "${twice}" twice. Give each channel its own name.`);
  return [...names];
}

function configText({ config }: Spreadsheet, settings: Settings): string {
  const document = new Document(new Map([["data", FILES.data], ...config]));
  visit(document, {
    Map(_, map) {
      map.flow = typeof map.get("spend") === "string";
    },
  });
  const given = Object.entries(settings).map(([key, value]) => ` ${optionName(key)} ${value}`);
  document.commentBefore = ` Made-up data, from: mmm simulate${given.join("")}\n ${FILES.truth} holds the parameters that made it.`;
  return document.toString({ lineWidth: 0 });
}

/** These are the likeliest names for a user's own files, so only an earlier simulation is replaced. */
function protectUsersFiles(out: string): void {
  const holds = (name: string) => existsSync(join(out, name));
  const found = [FILES.data, FILES.config].find(holds);
  if (found && !holds(FILES.truth)) {
    throw new InputError(
      `${join(out, found)} is not from a simulation, and would be replaced. Give --out another folder.`,
    );
  }
}

export const action: Handler<typeof options> = async (_, values, context) => {
  const { out = DEFAULT_OUT, json, quiet, ...settings } = values;
  checkFolder(out);
  protectUsersFiles(out);
  const { market: kind, ...sizes } = { ...settings, channels: channelsOf(settings.channels) };
  const simulation = kind === undefined ? fromModel(sizes) : fromMarket({ ...sizes, kind });
  const files = [
    { name: FILES.data, content: simulation.lines },
    { name: FILES.config, content: configText(simulation, settings) },
    { name: FILES.truth, content: jsonText(simulation.truth) },
  ];
  await writeFolder(out, files, { signal: context.interruption() });

  if (json) return context.json(simulation.truth);
  context.print(table(simulation.summary));
  context.print(`\nWrote ${Object.values(FILES).join(", ")} to ${out}.`);
  context.note(`Next: mmm analyze ${join(out, FILES.config)}`);
};
