// Writes the reference of the C++ and C APIs as Markdown, into cpp/ and c/ of the folder that it is given.
// If a public name has no comment, it writes nothing and fails.

import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkComments, readHeaders, type Language } from './declarations.js';
import { Report, runProgram } from './faults.js';
import { pagesFor } from './markdown.js';

const languages: Language[] = ['cpp', 'c'];

function writeReference([folder, ...more]: string[]): void {
  if (folder === undefined || folder.startsWith('-') || more.length > 0)
    throw new Report('Usage: npm --prefix bindings run reference -- OUT_FOLDER');
  const apis = languages.map((language) => ({ language, headers: readHeaders(language) }));
  checkComments(apis.flatMap((api) => api.headers));
  for (const { language, headers } of apis) {
    // npm runs a script in its package's folder, and tells in INIT_CWD where it was called.
    const into = resolve(process.env.INIT_CWD ?? '.', folder, language);
    mkdirSync(into, { recursive: true });
    for (const [name, text] of pagesFor(language, headers)) writeFileSync(resolve(into, name), text);
  }
}

runProgram(() => writeReference(process.argv.slice(2)));
