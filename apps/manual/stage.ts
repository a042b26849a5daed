// Copies the pages for mkdocs. Whatever they link to outside docs is copied too, under `source`.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { posix as path } from 'node:path';

const isShownAsItIs = (file: string): boolean => /\.(md|png|svg)$/.test(file);
const escaped = (text: string): string => text.replace(/[&<"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

function placeInSite(file: string): string {
  if (file.startsWith('docs/')) return file.slice('docs/'.length);
  return `source/${file}${isShownAsItIs(file) ? '' : '.html'}`;
}

/** Plain HTML, which keeps source files out of the search. */
function plainPage(title: string, body: string): string {
  return `<!doctype html><meta charset="utf-8"><title>${escaped(title)}</title><h3>${escaped(title)}</h3><pre>${body}</pre>`;
}

/** `root` is the repository. Throws if a link leads to no file in it. */
export function stage(root: string, out: string): void {
  const files = new Set<string>();
  const filesIn = (folder: string): string[] =>
    readdirSync(path.join(root, folder)).map((name) => path.join(folder, name));
  const isFolder = (file: string): boolean => statSync(path.join(root, file)).isDirectory();

  const link = (from: string, to: string): string => {
    if (to.startsWith('..') || !existsSync(path.join(root, to)))
      throw new Error(`${from}: there is no ${to}`);
    files.add(to);
    return path.relative(path.dirname(placeInSite(from)), placeInSite(to));
  };

  const converted = (file: string): string | Buffer => {
    if (isFolder(file)) {
      const links = filesIn(file).map(
        (to) => `<a href="${link(file, to)}">${escaped(path.basename(to))}</a>`,
      );
      return plainPage(file, links.join('\n'));
    }
    const bytes = readFileSync(path.join(root, file));
    if (!file.endsWith('.md')) {
      return file.startsWith('docs/') || isShownAsItIs(file)
        ? bytes
        : plainPage(file, escaped(bytes.toString()));
    }
    // Code is matched first, so that a lambda is not taken for a link. Only GitHub wants its bars escaped.
    return bytes.toString().replace(/```[^]*?```|`[^`\n]*`|\]\((?!https?:)([^)#]+)/g, (all, to?: string) => {
      if (to) return `](${link(file, path.join(path.dirname(file), to))}`;
      return all.startsWith('```') ? all : all.replaceAll('\\|', '|');
    });
  };

  const addAll = (folder: string): void => {
    for (const file of filesIn(folder)) {
      if (isFolder(file)) addAll(file);
      else files.add(file);
    }
  };
  addAll('docs');
  // The set grows as links are met.
  for (const file of files) {
    const to = path.join(out, placeInSite(file));
    mkdirSync(path.dirname(to), { recursive: true });
    writeFileSync(to, converted(file));
  }
}
