// Reads what `archives.to_pack` writes.
const NEWLINE = 10;

/** @param {Response} response @returns {Promise<[string, Uint8Array][]>} */
export async function unpack(response) {
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return index.map(([name, size]) => {
    at += size;
    return [name, bytes.subarray(at - size, at)];
  });
}
