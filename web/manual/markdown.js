// Turns the manual's Markdown, which is written for a repository's viewer, into what MkDocs reads.

/**
 * Changes the links of the prose, cuts a sample's file name from its fence, and indents what belongs to a list's item
 * by the four spaces that Python-Markdown wants.
 * @type {(text: string, relink: (target: string) => string) => string}
 */
export function convert(text, relink) {
  let isCode = false;
  let indent = 0; // of the open item's content
  return text
    .split('\n')
    .map((line) => {
      const item = isCode ? null : /^(-|\d+\.) /.exec(line);
      indent = item ? item[0].length : /^\S/.test(line) ? 0 : indent;
      const moved = indent && !item && line ? ' '.repeat(4 - indent) + line : line;
      if (/^\s*```/.test(line)) {
        isCode = !isCode;
        return moved.replace(/(```\w+) .*/, '$1');
      }
      return isCode ? moved : moved.replace(/\]\((?!https?:|#)([^)#]+)/g, (_, target) => `](${relink(target)}`);
    })
    .join('\n');
}

/** @type {(language: string, code: string) => string} */
export function fence(language, code) {
  return `\`\`\`\`${language}\n${code.trimEnd()}\n\`\`\`\`\n`;
}

/** @param {string} text */
export function literal(text) {
  return text.replace(/[&<>*_`[\]\\]/g, (character) => `&#${character.charCodeAt(0)};`);
}
