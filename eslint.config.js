import js from '@eslint/js';
import globals from 'globals';

/** @param {string[]} names */
const provided = (...names) => Object.fromEntries(names.map((name) => [name, 'readonly']));

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      'max-len': ['error', 120],
      'no-var': 'error',
      'prefer-const': 'error',
      // Text from an address, a file name or an error goes into a page as text.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
  { ignores: ['web/page/'], languageOptions: { globals: globals.node } },
  { files: ['web/page/**', 'tests/web/**'], languageOptions: { globals: { ...globals.browser, game: 'writable' } } },
  { files: ['web/page/worklet.js'], languageOptions: { globals: globals.audioWorklet } },
  {
    files: ['web/library.js'],
    languageOptions: {
      ecmaVersion: 2017,
      globals: {
        ...provided('HEAPF32', 'HEAPU8', 'JSEvents', 'LibraryManager', 'Module'),
        ...provided('mergeInto', 'pageBridge', 'specialHTMLTargets'),
      },
    },
  },
];
