/**
 * The compiled engine. The build embeds it as one character for each byte, which
 * is that character's low eight bits: gzip shrinks this far better than base64.
 */
export function wasmBytes() {
  const text = WASM_TEXT;
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
