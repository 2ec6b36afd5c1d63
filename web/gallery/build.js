// Gathers built pages into a site with a gallery: node web/gallery/build.js PAGES SITE
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

import { examples, games } from './entries.js';

/** @typedef {import('./entries.js').Entry} Entry */

const here = path.dirname(fileURLToPath(import.meta.url));
const [pages, site] = process.argv.slice(2);

/** @param {string} text */
function escape(text) {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** @param {Entry} entry */
function copyPage(entry) {
  const folder = path.join(site, entry.name);
  fs.cpSync(path.join(pages, entry.name), folder, { recursive: true });
  const file = path.join(folder, 'index.html');
  const page = fs
    .readFileSync(file, 'utf8')
    .replace('<a id="home" hidden', '<a id="home" href="../"')
    .replace('href="data:,"', 'href="../icon.svg"')
    .replace('<body ', '<body data-titled ')
    .replace(/<title>.*</, () => `<title>${escape(entry.title)} · Coyote<`)
    .replace(/<h1 id="title">.*</, () => `<h1 id="title">${escape(entry.title)}<`)
    .replace('<a id="source" hidden', (link) => (entry.page ? `<a id="source" href="../${entry.page}"` : link));
  fs.writeFileSync(file, page);
}

/**
 * An example that is newer than the pictures shows its name.
 * @param {Entry} entry
 */
function picture(entry) {
  const file = `pictures/${entry.name}.jpg`;
  return fs.existsSync(path.join(here, file))
    ? `<img src="${file}" alt="" width="640" height="360" loading="lazy">`
    : `<code>${escape(entry.name)}</code>`;
}

/** @param {Entry} entry */
function card(entry) {
  const controls = (entry.controls?.split(' · ') ?? []).map((control) => `<li>${escape(control)}</li>`);
  return `<a class="card" href="${entry.page ?? `${entry.name}/`}">${picture(entry)}
    <h3>${escape(entry.title)}</h3><p>${escape(entry.about)}</p>
    ${controls.length ? `<ul>${controls.join('')}</ul>` : ''}
  </a>`;
}

fs.rmSync(site, { recursive: true, force: true });
fs.cpSync(path.join(here, 'pictures'), path.join(site, 'pictures'), { recursive: true });
fs.cpSync(path.join(here, 'icon.svg'), path.join(site, 'icon.svg'));
[...games, ...examples].forEach(copyPage);
const gallery = fs
  .readFileSync(path.join(here, 'index.html'), 'utf8')
  .replace('@GAMES@', () => games.map(card).join('\n'))
  .replace('@EXAMPLES@', () => examples.map(card).join('\n'));
fs.writeFileSync(path.join(site, 'index.html'), gallery);
console.log(`${site} has ${games.length} games and ${examples.length} examples`);
