// Reads the C headers, which keep to a few forms so that every binding can be made from them.

import { isDefinition, scalarSizes } from './api.js';
import type { Api, Method, Type, Value } from './api.js';
import { childrenOf, docOf, spellingOf, syntaxTrees, type Node } from './clang.js';
import { Fault, mapDeclarations, within } from './faults.js';

/** These make sense only in C. They are written wholly by hand, as is a binding's own form of one. */
const onlyInC = ['tf_last_error', 'tf_version', 'tf_set_allocator', 'tf_world_copy_bodies'];

const wordsOf = (node: Node): string[] =>
  spellingOf(node).replace('_Bool', 'bool').replaceAll('*', ' * ').split(' ').filter(Boolean);

/** Whether it has as many stars and `const`s as its role takes. */
function hasItsForm({ name, type, isList }: Value, words: string[]): boolean {
  if (type.is === 'callback') return true;
  const ownStars = type.is === 'text' || type.is === 'object' ? 1 : 0;
  const stars = words.filter((word) => word === '*').length - ownStars;
  const isConst = words[0] === 'const';
  if (name === 'out') return stars === (isList ? 2 : 1) && isConst === (isList || type.is === 'text');
  if (isList) return stars === 1 && isConst;
  return stars === 0 ? isConst || type.is !== 'text' : stars === 1 && isConst && type.is === 'struct';
}

class Reader {
  readonly types = new Map<string, Type>();
  readonly methods: Method[] = [];
  private readonly noMethods = new Set(onlyInC);
  private readonly records = new Map<string, Node>();

  constructor(private readonly declaredNames: string[]) {}

  read(node: Node): void {
    const name = node.name ?? '';
    if (node.kind === 'RecordDecl') this.records.set(`struct ${name}`, node);
    if (node.kind === 'TypedefDecl') this.readTypedef(node, name);
    if (node.kind === 'EnumDecl') this.readConstants(node);
    if (node.kind === 'FunctionDecl' && !this.noMethods.has(name)) this.methods.push(this.methodFrom(node));
  }

  /** An object's `_destroy` and a definition's `_default` belong to the type. */
  private readTypedef(node: Node, cName: string): void {
    const type = this.typeDefinedBy(node);
    this.types.set(cName, type);
    if (type.is !== 'object' && !isDefinition(type)) return;
    const own = `${cName}_${type.is === 'object' ? 'destroy' : 'default'}`;
    if (!this.declaredNames.includes(own)) throw new Fault(`${own} must be declared`);
    this.noMethods.add(own);
  }

  private typeNamed(name: string): Type {
    if (name === 'char') return { is: 'text' };
    if (name === 'void') return { is: 'callback', name };
    if (name in scalarSizes) return { is: 'scalar', name };
    const type = this.types.get(name);
    if (type !== undefined) return type;
    throw new Fault(`${name} is no type of the C API, nor one of ${Object.keys(scalarSizes).join(', ')}`);
  }

  private valuesIn(nodes: Node[]): Value[] {
    const isCount = (index: number): boolean =>
      nodes[index]?.name === `${nodes[index - 1]?.name ?? ''}_count`;
    return nodes.flatMap((node, index) => {
      if (isCount(index) && wordsOf(node)[0] === 'size_t') return [];
      const { name = '' } = node;
      if (name === '') throw new Fault('a parameter has no name');
      return within(`\`${name}\``, () => {
        const words = wordsOf(node);
        const value = {
          name,
          doc: docOf(node),
          type: this.typeNamed(words.filter((word) => word !== 'const' && word !== '*').join(' ')),
          isList: isCount(index + 1),
          isPointer: words.includes('*'),
        };
        if (isDefinition(value.type) && (!value.isPointer || value.isList || name === 'out'))
          throw new Fault('a definition can grow, so it can only be passed in, alone and by pointer');
        if (hasItsForm(value, words)) return value;
        throw new Fault(
          `${spellingOf(node)} is not a value, a list (const T* x, size_t x_count) or a result (T* out)`,
        );
      });
    });
  }

  private typeDefinedBy(node: Node): Type {
    const name = (node.name ?? '').slice('tf_'.length);
    const base = spellingOf(node);
    const doc = docOf(node);
    const record = this.records.get(base);
    if (record === undefined)
      return childrenOf(node, 'PointerType').length > 0
        ? { is: 'callback', name }
        : { is: 'alias', name, base, doc };
    if (record.completeDefinition !== true) return { is: 'object', name, doc };
    const fields = this.valuesIn(childrenOf(record, 'FieldDecl'));
    const hasSize = fields[0]?.name === 'size';
    return { is: 'struct', name, doc, isDefinition: hasSize, fields: fields.slice(hasSize ? 1 : 0) };
  }

  /** They make an enumeration of the typedef before them. */
  private readConstants(node: Node): void {
    const [cName = '', alias] = [...this.types].at(-1) ?? [];
    if (alias?.is !== 'alias') throw new Fault('it must follow the typedef of its integer');
    const prefix = `${cName.toUpperCase()}_`;
    const values = childrenOf(node, 'EnumConstantDecl').map(({ name = '', inner = [] }) => {
      if (!name.startsWith(prefix)) throw new Fault(`${name} must begin with ${prefix}`);
      if (inner.some((child) => child.kind !== 'FullComment'))
        throw new Fault(`${name} is given a value, but constants count from 0`);
      return name.slice(prefix.length).toLowerCase();
    });
    this.types.set(cName, { ...alias, is: 'enum', values });
  }

  private methodFrom(node: Node): Method {
    const { name: cName = '', place } = node;
    if (wordsOf(node)[0] !== 'tf_status') throw new Fault('it must return tf_status');
    const object = [...this.types.values()].find(
      (it) => it.is === 'object' && cName.startsWith(`tf_${it.name}_`),
    );
    if (object?.is !== 'object') throw new Fault("its name must begin with an object's, such as tf_world");
    const owner = object.name;
    const declared = childrenOf(node, 'ParmVarDecl');
    const values = this.valuesIn(declared);
    const result = values.at(-1)?.name === 'out' ? values.pop() : undefined;
    const isStatic = values[0]?.type !== object;
    if (!isStatic && values[0]?.name !== owner) throw new Fault(`its first parameter must be named ${owner}`);
    if (values.some((value) => value.name === 'out')) throw new Fault('`out` must come last');
    if (values.some((value) => value.type.is === 'callback'))
      throw new Fault('a callback or a void* can only be a field of a definition');
    return {
      cName,
      place,
      owner,
      isStatic,
      result,
      doc: docOf(node),
      name: cName.slice(`tf_${owner}_`.length),
      parameters: values.slice(isStatic ? 0 : 1),
      parameterList: declared.map((it) => `${wordsOf(it).join(' ')} ${it.name ?? ''}`).join(', '),
    };
  }
}

export function readApi(): Api {
  const declarations = syntaxTrees(['townsfolk/townsfolk.h'], ['-xc', '-std=c99'])
    .flatMap((tree) => tree.inner ?? [])
    .filter((node) => node.place.file.startsWith('include/townsfolk/'));
  const reader = new Reader(declarations.map((node) => node.name ?? ''));
  mapDeclarations(
    declarations,
    (node) => node.name ?? 'enum',
    (node) => reader.read(node),
  );
  return { types: [...reader.types.values()], methods: reader.methods };
}
