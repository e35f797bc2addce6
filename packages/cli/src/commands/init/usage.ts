import type { Usage } from "../../frame/command.ts";
import { option, shared } from "../../frame/options.ts";
import { text } from "../../frame/parsers.ts";

export const options = {
  out: option("PATH", "the .yaml file to write, or its folder (default: here, named after the data)", text),
  sheet: option("NAME", "the workbook's sheet, by name or by position from 1", text),
  encoding: option("NAME", "the encoding of a text file that is not UTF-8", text),
  json: { ...shared.json, help: "print the path, the config and the guesses as JSON" },
  quiet: shared.quiet,
};

export const init = {
  name: "init",
  summary: "Guess a config from a data file's columns, and write it",
  details: "Every guess is shown, and marked where it is unsure. An existing file is never replaced.",
  arguments: { "<data>": "a CSV file or an .xlsx workbook" },
  options,
  examples: ["mmm init sales.csv", "mmm init media.xlsx --sheet Weekly --out model.yaml"],
} satisfies Usage;
