// Lays the README, the docs and the examples out for MkDocs, with a page for each other file that they link to:
// node web/manual/build.js FOLDER
import fs from 'node:fs';
import path from 'node:path/posix';
import { fileURLToPath } from 'node:url';

import { examples } from '../gallery/entries.js';
import { convert, fence, literal } from './markdown.js';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const PICTURE = /\.(png|jpg|webp|gif|svg)$/;
const LANGUAGES = new Map([
  ['.c', 'c'],
  ['.h', 'c'],
  ['.json', 'json'],
  ['.po', 'po'],
  ['.pot', 'po'],
]);

const folder = process.argv[2];
/** @type {Set<string>} */
const written = new Set();

/** @param {string} file below the repository */
function read(file) {
  return fs.readFileSync(path.join(ROOT, file));
}

/** @type {(page: string, content: () => string | Buffer) => string} */
function write(page, content) {
  if (!written.has(page)) {
    written.add(page);
    fs.mkdirSync(path.dirname(path.join(folder, 'pages', page)), { recursive: true });
    fs.writeFileSync(path.join(folder, 'pages', page), content());
  }
  return page;
}

/** @type {(from: string, file: string) => string} */
function link(from, file) {
  return path.relative(path.dirname(from), publish(file));
}

/** @param {import('../gallery/entries.js').Entry} example */
function sourceOf({ name }) {
  return `examples/${name.replace('example-', '')}.c`;
}

/** @param {import('../gallery/entries.js').Entry} example */
function showExample(example) {
  const address = `../../../${example.name}/`;
  return `---\nhide: [toc, navigation]\n---\n# ${example.title}\n
${literal(example.about)} <a href="${address}">Play it on its own page</a>, or see the [other examples](index.md).\n
<div class="example" markdown="1">
<div><iframe src="${address}" title="${example.title}, running" allow="fullscreen; gamepad; autoplay"></iframe></div>
<div markdown="1">\n\n${fence('c', String(read(sourceOf(example))))}\n</div>\n</div>\n`;
}

/** @type {(file: string, page: string) => string} */
function listFolder(file, page) {
  const items =
    file === 'examples'
      ? examples.map((each) => `[${each.title}](${link(page, sourceOf(each))}): ${literal(each.about)}`)
      : fs
          .readdirSync(path.join(ROOT, file), { withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map(({ name }) => `[${literal(name)}](${link(page, path.join(file, name))})`);
  return `# ${file === 'examples' ? 'Examples' : literal(file)}\n\n${items.map((item) => `- ${item}\n`).join('')}`;
}

/**
 * Gives the place in the manual of a file or folder of the repository, and writes it there.
 * @param {string} file
 * @returns {string}
 */
function publish(file) {
  const example = examples.find((each) => sourceOf(each) === file);
  if (example) {
    return write(file.replace(/\.c$/, '.md'), () => showExample(example));
  }
  if (file.endsWith('.md')) {
    const page = file === 'README.md' ? 'index.md' : file;
    return write(page, () => convert(String(read(file)), (to) => link(page, path.join(path.dirname(file), to))));
  }
  if (fs.statSync(path.join(ROOT, file)).isDirectory()) {
    const page = `${file === 'examples' ? '' : 'source/'}${file}/index.md`;
    return write(page, () => listFolder(file, page));
  }
  if (PICTURE.test(file) || read(file).includes(0)) {
    return write(file, () => read(file));
  }
  const language = LANGUAGES.get(path.extname(file)) ?? 'text';
  return write(`source/${file}.md`, () => `# ${literal(file)}\n\n${fence(language, String(read(file)))}`);
}

/** The README's table of the manual gives the order. */
function contents() {
  const rows = String(read('README.md')).split('## Manual')[1].matchAll(/^\| ([^|]+) \| (\[.*) \|$/gm);
  return [...rows].map(([, topic, pages]) => ({
    [topic]: [...pages.matchAll(/\]\(([^)]+)\)/g)].map(([, file]) => publish(file)),
  }));
}

fs.rmSync(folder, { recursive: true, force: true });
write('icon.svg', () => read('web/gallery/icon.svg'));
write('manual.css', () => read('web/manual/manual.css'));
const [starting, ...others] = contents();
const shown = { Examples: [publish('examples'), ...examples.map((each) => publish(sourceOf(each)))] };
const nav = JSON.stringify([{ About: publish('README.md') }, starting, shown, ...others]);
fs.writeFileSync(path.join(folder, 'mkdocs.yml'), `${read('web/manual/mkdocs.yml')}docs_dir: pages\nnav: ${nav}\n`);
