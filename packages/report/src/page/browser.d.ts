/** `NAME.browser` is NAME.ts with all that it imports, as one script. tools/browser.js makes it. */
declare module "*.browser" {
  const script: string;
  export default script;
}
