/** By id, each flag's edits to today's files, or why it has none. tools/flags.js finds them, and the build keeps them. */
declare module "*.located" {
  const located: Record<string, import("./defect.ts").Defect["edits"] | string>;
  export default located;
}
