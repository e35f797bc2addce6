/** search.ts with all that it imports, as one script. tools/browser.js makes it. */
declare module "*/search.browser" {
  const script: string;
  export default script;
}
