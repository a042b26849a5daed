// The pages of the reference: one for each header, and an index.

import { parse } from 'node:path';
import type { Declaration, Header, Language } from './declarations.js';

const introductions: Record<Language, string> = {
  cpp: `# C++ reference

Every name is in the namespace \`townsfolk\`. Copying, moving and comparing are left out.`,
  c: `# C reference

A call gives its result through its last parameter, \`out\`, and the length of a list through \`out_count\`.
A field is zero or empty by default, unless its comment names another default.`,
};

const pageOf = (header: Header): string => `${parse(header.path).name}.md`;
const quoted = (code: string): string => `\`${code.replace(/\s+/g, ' ')}\``;
const ownNameOf = (it: Declaration): string => it.name.split('::').at(-1) ?? '';

/** In a comment only backticks are markup. */
const prose = (doc: string): string =>
  doc.replace(/`[^`]*`|[<*|[]/g, (found) => (found.length > 1 ? found : `&#${found.charCodeAt(0)};`));

function table(heads: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  return [[heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')];
}

/** What `{}` makes of a type, given as a pattern. */
const emptyValues: [RegExp, string][] = [
  [/^std::optional/, 'absent'],
  [/^(std::function|ParallelFor$|(Name|Label|Ticket|\w+Id)$)/, 'none'],
  [/^(std::|Ring$)/, 'empty'],
  [/^(Point|Vec2)$/, '`{0, 0}`'],
  [/^Content$/, 'built-in'],
];

function defaultOf(type: string, initialiser: string): string {
  if (initialiser !== '' && initialiser !== '{}') return quoted(initialiser);
  return emptyValues.find(([pattern]) => pattern.test(type))?.[1] ?? '`{}`';
}

/** A field's type and its initialiser, as they are written. */
function partsOf(field: Declaration): { type: string; initialiser: string } {
  const [, declared = '', assigned, braced] = /^([^={]*)(?:=(.*)|(\{.*))?$/s.exec(field.code) ?? [];
  const type = declared.replace(new RegExp(`\\b${ownNameOf(field)}(?=\\s*$|\\))`), '');
  return { type: type.trim(), initialiser: (assigned ?? braced ?? '').trim() };
}

/** C has no initialisers, so there the comments alone tell the defaults. */
function fieldTable(fields: Declaration[], language: Language): string[] {
  const rows = fields.map((field) => {
    const { type, initialiser } = partsOf(field);
    const start = [quoted(ownNameOf(field)), quoted(type)];
    if (language === 'c') return [...start, prose(field.doc)];
    return [...start, defaultOf(type, initialiser), prose(field.doc.replace(/ Default: \S+\.$/, ''))];
  });
  return table(['field', 'type', ...(language === 'c' ? [] : ['default']), 'meaning'], rows);
}

function valueTable(values: Declaration[]): string[] {
  if (values.length > 0 && values.every((it) => it.doc === ''))
    return [`Values: ${values.map((it) => quoted(it.code)).join(', ')}.`];
  return table(
    ['value', 'meaning'],
    values.map((it) => [quoted(it.code), prose(it.doc)]),
  );
}

function blocksFor(it: Declaration, language: Language, depth: number): string[] {
  const membersOf = (kind: Declaration['kind']): Declaration[] =>
    it.members.filter((member) => member.kind === kind);
  const withHeadings = it.members.filter(({ kind }) => kind !== 'field' && kind !== 'enumerator');
  return [
    `${'#'.repeat(depth)} ${quoted(it.name)}`,
    `\`\`\`${language}\n${it.code}\n\`\`\``,
    prose(it.doc),
    ...fieldTable(membersOf('field'), language),
    ...valueTable(membersOf('enumerator')),
    ...withHeadings.flatMap((member) => blocksFor(member, language, depth + 1)),
  ];
}

function headerPage(header: Header, language: Language): string[] {
  return [
    `# ${parse(header.path).base}`,
    prose(header.summary),
    `\`\`\`${language}\n#include <${header.path}>\n\`\`\``,
    ...header.declarations.flatMap((it) => blocksFor(it, language, 2)),
  ];
}

function indexPage(headers: Header[], language: Language): string[] {
  const rows = headers.map((header) => {
    const listed = header.declarations.filter((it) => language === 'cpp' || it.kind === 'type');
    const names = listed.map((it) => quoted(it.name)).join(', ');
    return [`[${parse(header.path).base}](${pageOf(header)})`, names === '' ? prose(header.summary) : names];
  });
  return [introductions[language], ...table(['header', 'declares'], rows)];
}

/** By file name. */
export function pagesFor(language: Language, headers: Header[]): Map<string, string> {
  const textOf = (blocks: string[]): string => `${blocks.filter(Boolean).join('\n\n')}\n`;
  const pages = new Map(headers.map((header) => [pageOf(header), textOf(headerPage(header, language))]));
  return pages.set('index.md', textOf(indexPage(headers, language)));
}
