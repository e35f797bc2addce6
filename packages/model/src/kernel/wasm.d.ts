/** The build compiles `NAME.wasm` from the AssemblyScript in `NAME.ts`, and gives the binary in base64. */
declare module "*.wasm" {
  const base64: string;
  export default base64;
}
