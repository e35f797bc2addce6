import { existsSync } from "node:fs";
import { join } from "node:path";
import { compareStudies, describeFit, encodeFit, FIT_FILE, fitDataset } from "@mmm/pipeline/fit";
import type { Handler } from "../../frame/command.ts";
import { writeFolder } from "../../frame/write-folder.ts";
import { banners, convergenceLine, dataLine, indented, returnsTable } from "../run/fit-text.ts";
import { ANALYSIS_FILE, defectNotice, NOTICE_FILE, outputFolder } from "../run/folder.ts";
import { readInput } from "../run/input.ts";
import type { runOptions } from "../run/options.ts";
import { runSettings } from "../run/settings.ts";
import { verdict } from "../run/verdict.ts";
import { conflictWarnings, studiesText } from "./studies.ts";

export const action: Handler<typeof runOptions> = async ([path], values, context) => {
  const { defects } = context;
  const out = outputFolder(values, defects);
  const { config, dataset, files } = await readInput(path, values, context);
  const settings = runSettings(values, context);
  const fitted = await fitDataset(dataset, config, { ...settings, blocking: true });
  const { calibration } = await compareStudies(fitted, settings);
  for (const warning of calibration ? conflictWarnings(calibration) : []) context.warn(warning);
  const { warnings } = fitted;
  const description = describeFit(fitted.fit);

  const saved = { name: FIT_FILE, content: encodeFit({ ...fitted, defects }) };
  const hasAnalysis = existsSync(join(out, ANALYSIS_FILE));
  await writeFolder(out, [saved, ...defectNotice(defects)], {
    signal: context.interruption(),
    // A notice left beside a sound fit would let the next defective run replace it.
    obsolete: hasAnalysis ? [] : [NOTICE_FILE],
    inputs: files,
  });
  if (hasAnalysis) {
    context.warn(`The analysis and report in ${out} are from an earlier fit. \`mmm analyze\` renews them.`);
  }

  if (values.json) {
    context.json({
      format: 1,
      ...(defects.length > 0 && { defects }),
      ...description,
      warnings,
      // Only the studies that were used, so that a retracted one leaves no trace.
      studies: calibration?.studies.length ? calibration.studies : undefined,
    });
  } else {
    const sections = [
      ...banners(description.diagnostics, defects),
      `Returns over ${dataLine(description)}\n${indented(returnsTable(description))}`,
      ...(calibration ? [studiesText(calibration)] : []),
      convergenceLine(description),
      `Saved fit: ${join(out, FIT_FILE)}`,
    ];
    context.print(sections.join("\n\n"));
  }
  return verdict(description.diagnostics, values, context);
};
