import { InputError, type Study } from "@mmm/core";
import { type Config, dataFiles, loadDataset, readConfig } from "@mmm/dataset";
import { type Design, liftChart, readOut, toStudy } from "@mmm/lift";
import type { Handler } from "../../frame/command.ts";
import { type Context, jsonText } from "../../frame/context.ts";
import { checkFolder, writeFolder } from "../../frame/write-folder.ts";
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

/** Names the config in each problem that a step finds. */
function inConfig<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problems.map((problem) => `${path}, \`lift\`: ${problem}`));
  }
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
  const design = designOf(config, path);
  const ledger = values.ledger ?? (values.add ? config.ledger : undefined);
  if (values.add && ledger === undefined) {
    throw new InputError(`${path}: --add needs a ledger. Set \`ledger\` there, or pass --ledger PATH.`);
  }
  checkFolder(out);

  // No model is fitted, so the history that its lags and seasons would need is not asked for.
  // Excluded regions are not read, so they may have gaps. One that is also a test region is left for the read-out to refuse.
  const unread = design.exclude?.filter((name) => !design.test.includes(name)) ?? [];
  const excludeGeos = [...(config.excludeGeos ?? []), ...unread];
  const { panel, notes } = await loadDataset({ ...config, excludeGeos, maxLag: 0, seasonality: 0 });
  const exclude = design.exclude?.filter((name) => !unread.includes(name));
  const method = values.method ?? config.lift?.method ?? "synthetic";
  const readout = inConfig(path, () => readOut(panel, { ...design, exclude }));
  const study = branded(
    inConfig(path, () => toStudy(readout, { ...config.lift, method })),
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
