/** In each codec's bundle, the build embeds that codec's WASM under this module name. */
declare module 'codec-wasm' {
  const binary: Uint8Array<ArrayBuffer>;
  export default binary;
}
