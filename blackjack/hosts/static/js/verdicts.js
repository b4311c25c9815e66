// Looks a hand up in the table that the engine wrote at export (verdicts.py). Each card leads
// from one row to another, so nothing is counted here.

/**
 * @typedef {object} Table
 * @property {string[]} ranks
 * @property {number[][]} steps For each rank, how many rows on its card leads.
 * @property {Record<string, string[]>[]} wordings By language, and then by setting.
 * @property {[number, number, number][]} rows A total, its steps and its wording.
 * @property {number} mostCards
 */

/**
 * Null for anything but a list of card codes.
 * @param {Table} table @param {string[]} codes @param {string} lang @param {number} setting
 */
export function verdictOn({ ranks, steps, wordings, rows, mostCards }, codes, lang, setting) {
  const columns = codes.map((code) => ranks.indexOf(code.replace(/[SHCD]$/, "")));
  if (columns.includes(-1) || codes.length > mostCards) return null;
  const [total, , wording] =
    rows[columns.reduce((at, column) => at + steps[rows[at][1]][column], 0)];
  return wordings[wording][lang][setting].replaceAll("{total}", String(total));
}
