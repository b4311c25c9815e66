// Reads what `archives.to_pack` writes.
const NEWLINE = 10;

/** @param {ArrayBuffer} pack */
export const inflate = (pack) =>
  new Response(new Response(pack).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** @param {ArrayBuffer} inflated @returns {[string, Uint8Array][]} */
export function filesIn(inflated) {
  const bytes = new Uint8Array(inflated);
  let at = bytes.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return index.map(([name, size]) => {
    at += size;
    return [name, bytes.subarray(at - size, at)];
  });
}
