// `pnpm bench NAME` and `pnpm campaign NAME` run FOLDER/NAME.ts with the remaining arguments.
import { readdirSync } from "node:fs";

const [folder, name] = process.argv.splice(2, 2);
const home = new URL(`../${folder}/`, import.meta.url);
const names = readdirSync(home).flatMap((file) => (file.endsWith(".ts") ? [file.slice(0, -3)] : []));
if (names.includes(name)) {
  await import(new URL(`${name}.ts`, home).href);
} else {
  process.stderr.write(`Name a script in ${folder}/: ${names.join(", ")}.\n`);
  process.exitCode = 2;
}
