// Reads the C++ API, and what is written by hand in bindings/c.

import { childrenOf, spellingOf, syntaxTrees, type Node } from './clang.js';
import type { Place } from './faults.js';

/** With aliases of numbers and of the standard library's types seen through. */
export interface CppType {
  name: string;
  /** Of a template, the first argument. */
  item: CppType | undefined;
  isConst: boolean;
  isPointer: boolean;
  isReference: boolean;
}

export interface CppFunction {
  name: string;
  place: Place;
  /** Its class, if it has one. */
  memberOf: string | undefined;
  isConst: boolean;
  isStatic: boolean;
  parameters: { name: string; type: CppType; hasDefault: boolean }[];
  returns: CppType;
}

export interface CppField {
  name: string;
  type: CppType;
  /** The literal that it starts as, if that is a text. */
  defaultText: string | undefined;
}

/** With its public members, inherited ones included. */
export interface CppClass {
  fields: CppField[];
  methods: CppFunction[];
  isTriviallyCopyable: boolean;
}

export interface Cpp {
  classes: Map<string, CppClass>;
  enums: Map<string, { base: string; values: string[] }>;
  /** The free ones, of the API and of bindings/c. */
  functions: CppFunction[];
}

export const spell = ({ name, item, isConst, isPointer }: CppType): string =>
  `${isConst && isPointer ? 'const ' : ''}${name}${item ? `<${spell(item)}>` : ''}${isPointer ? '*' : ''}`;

/** The functions that are written by hand in one header of bindings/c. */
export const declaredIn = (cpp: Cpp, header: string): CppFunction[] =>
  cpp.functions.filter((it) => it.place.file === `bindings/c/${header}`);

const builtIn: Record<string, string> = { int: 'int32_t', 'unsigned int': 'uint32_t' };

/** Up to the first `end` that is not between angle brackets. */
function before(end: string, spelling: string): string {
  let depth = 0;
  const index = spelling.split('').findIndex((letter) => {
    depth += Number(letter === '<') - Number(letter === '>');
    return letter === end && depth === 0;
  });
  return index < 0 ? spelling : spelling.slice(0, index);
}

const literalIn = (node: Node): string | undefined =>
  node.kind === 'StringLiteral' ? node.value : node.inner?.map(literalIn).find(Boolean);

class Reader implements Cpp {
  readonly classes = new Map<string, CppClass>();
  readonly enums = new Map<string, { base: string; values: string[] }>();
  readonly functions: CppFunction[] = [];
  private readonly aliases = new Map<string, CppType>();

  /** `scope` is the class that it is in, or empty. */
  read(node: Node, scope = ''): void {
    const name = scope === '' ? (node.name ?? '') : `${scope}::${node.name ?? ''}`;
    if (node.kind === 'NamespaceDecl') for (const child of node.inner ?? []) this.read(child);
    if (node.kind === 'FunctionDecl') this.functions.push(this.functionFrom(node, undefined));
    if (node.kind === 'CXXRecordDecl' && node.completeDefinition === true) this.readClass(node, name);
    if (node.kind === 'EnumDecl') {
      this.enums.set(name, {
        base: this.typeFrom(node.fixedUnderlyingType?.qualType ?? 'int').name,
        values: childrenOf(node, 'EnumConstantDecl').map((constant) => constant.name ?? ''),
      });
    }
    if (node.kind === 'TypeAliasDecl') {
      const type = this.typeFrom(spellingOf(node));
      if (type.item === undefined || type.name.startsWith('std::')) this.aliases.set(name, type);
    }
  }

  /** The tree has a declaration's type only as it is spelt. */
  private typeFrom(spelling: string, scope = ''): CppType {
    const open = spelling.indexOf('<');
    const close = spelling.lastIndexOf('>');
    const outer = open < 0 ? spelling : spelling.slice(0, open) + spelling.slice(close + 1);
    const words = outer.split(/[ *&]/).filter(Boolean);
    const own = words
      .filter((word) => word !== 'const')
      .join(' ')
      .replace(/^townsfolk::|^std::(?=\w+_t$)/, '');
    const nested = `${scope}::${own}`;
    const { name, item } = this.aliases.get(own) ?? {
      name: this.enums.has(nested) || this.classes.has(nested) ? nested : (builtIn[own] ?? own),
      item: open < 0 ? undefined : this.typeFrom(before(',', spelling.slice(open + 1, close)), scope),
    };
    const isConst = words[0] === 'const';
    return { name, item, isConst, isPointer: outer.includes('*'), isReference: outer.includes('&') };
  }

  private functionFrom(node: Node, memberOf: string | undefined): CppFunction {
    const spelling = spellingOf(node);
    return {
      memberOf,
      name: node.name ?? '',
      place: node.place,
      isConst: spelling.includes(') const'),
      isStatic: node.storageClass === 'static',
      returns: this.typeFrom(before('(', spelling), memberOf),
      parameters: childrenOf(node, 'ParmVarDecl').map((parameter) => ({
        name: parameter.name ?? '',
        type: this.typeFrom(spellingOf(parameter), memberOf),
        hasDefault: parameter.init !== undefined,
      })),
    };
  }

  private readClass(node: Node, name: string): void {
    const bases = (node.bases ?? []).flatMap((base) => this.classes.get(base.type.qualType) ?? []);
    const fields = bases.flatMap((base) => base.fields);
    const methods = bases.flatMap((base) => base.methods);
    let isPublic = node.tagUsed === 'struct';
    for (const member of node.inner ?? []) {
      if (member.kind === 'AccessSpecDecl') isPublic = member.access === 'public';
      if (!isPublic || member.isImplicit === true) continue;
      if (member.kind === 'CXXMethodDecl') methods.push(this.functionFrom(member, name));
      if (member.kind === 'FieldDecl') {
        const type = this.typeFrom(spellingOf(member), name);
        fields.push({ name: member.name ?? '', type, defaultText: literalIn(member) });
      }
      this.read(member, name);
    }
    const isTriviallyCopyable = node.definitionData?.isTriviallyCopyable === true;
    this.classes.set(name, { fields, methods, isTriviallyCopyable });
  }
}

/** `more` are headers beyond those that the C library includes. */
export function readCpp(more: string[] = []): Cpp {
  const reader = new Reader();
  const options = ['-xc++', '-std=c++20', '-Ibindings/c', '-Xclang', '-ast-dump-filter=townsfolk'];
  for (const tree of syntaxTrees(['adapters.hpp', 'defaults.hpp', 'values.hpp', ...more], options)) {
    if (tree.kind === 'NamespaceDecl') reader.read(tree);
  }
  return reader;
}
