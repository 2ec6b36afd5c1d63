// What the gallery lists: the games of games.json, and every example with the words of its first comment.
import fs from 'node:fs';

/**
 * @typedef {object} Entry
 * @property {string} name of its program, and of its folder in the site
 * @property {string} title
 * @property {string} about
 * @property {string} [controls] an example gives them in `about`
 * @property {string} [page] where the site shows an example beside its source
 */

const EXAMPLES = new URL('../../examples/', import.meta.url);

/** @type {(file: string) => Entry} */
function describe(file) {
  const name = file.replace(/\.c$/, '');
  const paragraph = /^(\/\/ .*\n)*/.exec(fs.readFileSync(new URL(file, EXAMPLES), 'utf8'))?.[0] ?? '';
  const title = name[0].toUpperCase() + name.slice(1).replace(/[-_]/g, ' ');
  const about = paragraph.replace(/^\/\/ /gm, '').replace(/\s+/g, ' ').trim();
  return { name: `example-${name}`, title, about, page: `manual/examples/${name}/` };
}

/** @type {Entry[]} */
export const games = JSON.parse(fs.readFileSync(new URL('games.json', import.meta.url), 'utf8'));

export const examples = fs.readdirSync(EXAMPLES).filter((file) => file.endsWith('.c')).sort().map(describe);
