import { InputError, type Study } from "@mmm/core";
import { type Config, dataFiles, readConfig } from "@mmm/dataset";
import { type Design, liftChart, readOut, toStudy } from "@mmm/lift";
import type { Handler } from "../../frame/command.ts";
import { type Context, jsonText } from "../../frame/context.ts";
import { checkFolder, writeFolder } from "../../frame/write-folder.ts";
import { checkApart, inConfig, loadRegions } from "./regional-data.ts";
import { summaryOf } from "./summary.ts";
import type { options } from "./usage.ts";

/** Regions' names as the data's are read: as text, with each accent in one form. */
const regionNames = (names: readonly (string | number)[] = []) =>
  names.map((name) => String(name).normalize("NFC"));

function designOf({ lift }: Config, path: string): Design {
  if (lift) return { ...lift, test: regionNames(lift.test), exclude: regionNames(lift.exclude) };
  throw new InputError(
    `${path}: there is no \`lift\` section. Add one, as in ` +
      "`lift: { channel: tv, test: [north, east], start: 2025-03-03, end: 2025-04-27 }`.",
  );
}

/** Two brands may test one channel from one day, so the brand is part of the default id. */
function branded(study: Study, { brand, lift }: Config): Study {
  return brand === undefined ? study : { ...study, id: lift?.id ?? `${brand}-${study.id}`, brand };
}

async function record(study: Study, location: string, context: Context): Promise<void> {
  const { openLedger } = await import("@mmm/prior-store");
  const ledger = await openLedger(location, { create: true });
  for (const warning of ledger.warnings ?? []) context.warn(warning);
  try {
    const { added } = await ledger.append([{ type: "study", ...study }]);
    context.note(
      added.length > 0
        ? `Added "${study.id}" to ${ledger.name}.`
        : `${ledger.name} already holds "${study.id}".`,
    );
  } finally {
    await ledger.close();
  }
}

export const action: Handler<typeof options> = async ([path], values, context) => {
  const { out = "mmm-out" } = values;
  const config = await readConfig(path, { data: values.data });
  const { exclude = [], ...design } = designOf(config, path);
  const place = `${path}, \`lift\``;
  inConfig(place, () => checkApart(design.test, exclude, "`test` and `exclude`"));
  const ledger = values.ledger ?? (values.add ? config.ledger : undefined);
  if (values.add && ledger === undefined) {
    throw new InputError(`${path}: --add needs a ledger. Set \`ledger\` there, or pass --ledger PATH.`);
  }
  checkFolder(out);

  const { panel, notes } = await loadRegions(config, exclude);
  const method = values.method ?? config.lift?.method ?? "synthetic";
  const readout = inConfig(place, () => readOut(panel, design));
  const study = branded(
    inConfig(place, () => toStudy(readout, { ...config.lift, method })),
    config,
  );
  const failed = readout[method].checks.some(({ status }) => status === "fail");
  const withheld = ledger !== undefined && failed && !values.force;
  for (const warning of [...notes, ...readout.warnings]) context.warn(warning);

  // The ledger first: if it refuses the study, the files of an earlier run still describe what it holds.
  if (ledger !== undefined && !withheld) await record(study, ledger, context);
  const result = { ...readout, method, study };
  const files = [
    { name: "lift.json", content: jsonText(result) },
    { name: "lift.svg", content: liftChart(readout, method) },
  ];
  await writeFolder(out, files, { signal: context.interruption(), inputs: [path, ...dataFiles(config)] });

  if (values.json) context.json(result);
  else context.print(summaryOf(readout, method));
  for (const { status, title, finding, advice } of readout[method].checks) {
    if (status !== "pass") context.warn(`${title} (${status}). ${finding} ${advice}`);
  }
  if (withheld) context.warn("A check failed, so the study was not added to the ledger. --force adds it.");
  context.note(`Wrote lift.json and lift.svg to ${out}.`);
  return withheld || (failed && values.strict) ? 1 : 0;
};
