export { checkFolder, type OutputFile, writeFile, writeFolder } from "@mmm/pipeline/folder";
