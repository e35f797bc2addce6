import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, type ModelSpec } from "@mmm/core";
import { simulate as simulatePanel } from "@mmm/model";
import { Document, visit } from "yaml";
import { type Handler, optionName, type Values } from "../../frame/command.ts";
import { jsonText } from "../../frame/context.ts";
import { amount } from "../../frame/format.ts";
import { table } from "../../frame/table.ts";
import { checkFolder, writeFolder } from "../../frame/write-folder.ts";
import { type Spreadsheet, spreadsheet } from "./spreadsheet.ts";
import { trueValues } from "./truth.ts";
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

function configText({ config }: Spreadsheet, { maxLag, seasonality }: ModelSpec, settings: Settings): string {
  const document = new Document(
    new Map([["data", FILES.data], ...config, ["maxLag", maxLag], ["seasonality", seasonality]]),
  );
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
  const { panel, spec, truth } = simulatePanel({ ...settings, channels: channelsOf(settings.channels) });
  const sheet = spreadsheet(panel);
  const known = trueValues(truth);
  const files = [
    { name: FILES.data, content: sheet.lines },
    { name: FILES.config, content: configText(sheet, spec, settings) },
    { name: FILES.truth, content: jsonText(known) },
  ];
  await writeFolder(out, files, { signal: context.interruption() });

  if (json) return context.json(known);
  const rows = known.channels.map(({ name, spend, roi, marginalRoi, decay, half }) => [
    name,
    ...[spend, roi, marginalRoi, decay, half].map(amount),
  ]);
  context.print(table([["Channel", "Spend", "True ROI", "Marginal ROI", "Decay", "Half"], ...rows]));
  context.print(`\nWrote ${Object.values(FILES).join(", ")} to ${out}.`);
  context.note(`Next: mmm analyze ${join(out, FILES.config)}`);
};
