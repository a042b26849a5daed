// What the public headers declare, each with its text and its comment.

import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { childrenOf, root, spellingOf, syntaxTrees, type Node } from './clang.js';
import { Fault, mapDeclarations, type Place } from './faults.js';

export type Language = 'cpp' | 'c';

export interface Declaration {
  kind: 'type' | 'function' | 'field' | 'constant' | 'enumerator';
  /** With the types that it is in, such as `World::create`. */
  name: string;
  /** Its first line. */
  place: Place;
  /** As it is written, without a body. */
  code: string;
  /** Empty unless it starts its line, and `///` is directly above that. */
  doc: string;
  /** The public ones. */
  members: Declaration[];
}

export interface Header {
  /** As it is included. */
  path: string;
  /** Its first `//` comment, if that comes before what it includes. */
  summary: string;
  declarations: Declaration[];
}

const kinds: Record<string, Declaration['kind']> = {
  ClassTemplateDecl: 'type',
  CXXRecordDecl: 'type',
  EnumDecl: 'type',
  TypeAliasDecl: 'type',
  TypeAliasTemplateDecl: 'type',
  TypedefDecl: 'type',
  CXXConstructorDecl: 'function',
  CXXConversionDecl: 'function',
  CXXMethodDecl: 'function',
  FunctionDecl: 'function',
  FunctionTemplateDecl: 'function',
  FieldDecl: 'field',
  VarDecl: 'constant',
  EnumConstantDecl: 'enumerator',
};

/** Copying, moving and comparing mean the same for every type. */
function goesWithoutSaying(node: Node, scope: string): boolean {
  if (node.isImplicit === true || node.explicitlyDeleted === true || node.explicitlyDefaulted !== undefined)
    return true;
  if (/^operator([=!<>]=|[=<>]|<=>)$/.test(node.name ?? '')) return true;
  const takes = childrenOf(node, 'ParmVarDecl').map(spellingOf).join();
  return node.kind === 'CXXConstructorDecl' && [`${scope} &&`, `const ${scope} &`].includes(takes);
}

function publicChildrenOf(node: Node): Node[] {
  let isPublic = node.tagUsed !== 'class';
  return (node.inner ?? []).flatMap((child) => {
    if (child.kind === 'AccessSpecDecl') isPublic = child.access === 'public';
    if (child.kind === 'FriendDecl') return childrenOf(child, 'FunctionDecl');
    return isPublic ? [child] : [];
  });
}

/** In a template, clang names a constructor with the parameters, and a conversion by a parameter's position. */
function nameOf(node: Node, code: string): string {
  if (node.kind === 'CXXConversionDecl') return /operator [^(]+/.exec(code)?.[0] ?? '';
  return (node.name ?? '').replace(/^(\w+)<.*>$/, '$1');
}

class Source {
  private readonly lines: string[];
  private readonly takenLines = new Set<number>();

  constructor(private readonly file: string) {
    this.lines = readFileSync(resolve(root, file), 'utf8').split(/\r?\n/);
  }

  summary(): string {
    const end = this.lines.findIndex((line) => /^(#include|namespace|\/\/ NOLINT)/.test(line));
    const comment = this.lines.slice(0, end).filter((line) => line.startsWith('// '));
    return comment.map((line) => line.slice(3)).join(' ');
  }

  /** Nothing, for a node that is no declaration of its own. */
  read(node: Node, scope: string, children = this.childrenIn(node)): Declaration[] {
    const kind = kinds[node.kind];
    if (kind === undefined || goesWithoutSaying(node, scope)) return [];
    if (node.kind === 'CXXRecordDecl' && node.completeDefinition !== true) return [];
    const line = node.range?.begin.line ?? node.place.line;
    const code = kind === 'enumerator' ? (node.name ?? '') : this.codeFrom(line, kind);
    const name = scope === '' ? nameOf(node, code) : `${scope}::${nameOf(node, code)}`;
    const doc = this.takeCommentAbove(line);
    const members = children.flatMap((child) => this.read(child, name));
    return [{ kind, name, place: { file: this.file, line }, code, doc, members }];
  }

  private childrenIn(node: Node): Node[] {
    if (kinds[node.kind] !== 'type') return [];
    const [record = node] = node.kind === 'ClassTemplateDecl' ? childrenOf(node, 'CXXRecordDecl') : [];
    return publicChildrenOf(record);
  }

  private takeCommentAbove(line: number): string {
    if (this.takenLines.has(line)) return '';
    this.takenLines.add(line);
    const above = this.lines.slice(0, line - 1).map((text) => text.trim());
    const first = above.findLastIndex((text) => !text.startsWith('///')) + 1;
    const comment = above.slice(first).map((text) => text.slice(3).trim());
    return comment.join(' ').trim();
  }

  private codeFrom(line: number, kind: Declaration['kind']): string {
    const rest = this.lines.slice(line - 1).join('\n');
    // A body or a list of initialisers ends it too, but the braces of a default value do not.
    const end = { type: /;|\s\{/, function: /;|(?<!=)\s\{|(?<=\))\s+:\s/ }[kind as string] ?? /;/;
    const indent = rest.search(/\S/);
    return rest
      .slice(indent, rest.search(end))
      .trimEnd()
      .replaceAll(`\n${' '.repeat(indent)}`, '\n');
  }
}

/** A struct's fields and an enumeration's constants are apart from the typedef that names them. */
function readC(source: Source, nodes: Node[]): Declaration[] {
  return nodes.flatMap((node, index) => {
    if (node.kind === 'FunctionDecl') return source.read(node, '');
    if (node.kind !== 'TypedefDecl') return [];
    const [before, after] = [nodes[index - 1], nodes[index + 1]];
    const body = before?.kind === 'RecordDecl' ? before : after?.kind === 'EnumDecl' ? after : undefined;
    return source.read(node, '', body?.inner ?? []);
  });
}

function headersIn(folder: string, ending: string): string[] {
  const names = readdirSync(resolve(root, 'include', folder)).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => `${folder}/${name}`);
}

export function readHeaders(language: Language): Header[] {
  const isC = language === 'c';
  const paths = isC
    ? [...headersIn('townsfolk', '.h'), ...headersIn('townsfolk/c', '.h')]
    : headersIn('townsfolk', '.hpp');
  const options = isC
    ? ['-xc', '-std=c99']
    : ['-xc++', '-std=c++20', '-Xclang', '-ast-dump-filter=townsfolk'];
  const nodes = syntaxTrees(paths, options)
    .filter((tree) => isC || tree.kind === 'NamespaceDecl')
    .flatMap((tree) => tree.inner ?? []);
  return paths.map((path) => {
    const source = new Source(`include/${path}`);
    const own = nodes.filter((node) => node.place.file === `include/${path}`);
    const declarations = isC ? readC(source, own) : own.flatMap((node) => source.read(node, ''));
    return { path, summary: source.summary(), declarations };
  });
}

const withMembers = (declarations: Declaration[]): Declaration[] =>
  declarations.flatMap((it) => [it, ...withMembers(it.members)]);

/** Reports all that have none. An enumerator may do without, since its name often says all. */
export function checkComments(headers: Header[]): void {
  mapDeclarations(
    withMembers(headers.flatMap((header) => header.declarations)),
    (it) => it.name,
    ({ kind, doc }) => {
      if (doc === '' && kind !== 'enumerator')
        throw new Fault(`this ${kind} needs a /// comment of its own directly above it`);
    },
  );
}
