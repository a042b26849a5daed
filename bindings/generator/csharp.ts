import { boundFields, camel, pascal, plainNumbers, typesThatAre } from './api.js';
import type { Api, Method, Struct, Type, Value } from './api.js';

const scalars: Record<string, string> = {
  bool: 'bool',
  int8_t: 'sbyte',
  uint8_t: 'byte',
  uint16_t: 'ushort',
  int32_t: 'int',
  uint32_t: 'uint',
  uint64_t: 'ulong',
  float: 'float',
  double: 'double',
};

/** Unity has types of these names, so each has a second. Runtime/Names.cs has the classes. */
const secondNames: Record<string, string> = { world: 'TownWorld', social: 'TownSocial' };
/** Runtime/World.cs has it, with the callbacks. */
const byHand = 'tf_world_create';

const comment = (doc: string): string =>
  doc === '' ? '' : `/// <summary>${doc.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</summary>\n`;
const variable = (name: string): string => (name === 'event' ? '@event' : camel(name));
const isBool = (type: Type): boolean => type.is === 'scalar' && type.name === 'bool';

/** It lies in memory as C's does, so arrays of it are passed and copied whole. */
function isFlat(type: Type): boolean {
  if (type.is === 'struct')
    return !type.isDefinition && type.fields.every((field) => !field.isList && isFlat(field.type));
  return type.is === 'scalar' || type.is === 'alias' || type.is === 'enum';
}

function nameOf(type: Type): string {
  if (type.is === 'scalar') return scalars[type.name] ?? '';
  if (type.is === 'alias' && plainNumbers.includes(type.name)) return 'ulong';
  return type.is === 'text' || type.is === 'callback' ? 'string' : pascal(type.name);
}

const nativeOf = (type: Type): string =>
  isBool(type)
    ? 'byte'
    : isFlat(type)
      ? nameOf(type)
      : type.is === 'struct'
        ? `Native${nameOf(type)}`
        : 'IntPtr';

function toNative(type: Type, value: string): string {
  if (isBool(type)) return `(byte)(${value} ? 1 : 0)`;
  if (isFlat(type)) return value;
  return type.is === 'struct' ? `Convert.ToNative(${value})` : `Scratch.Of(${value})`;
}

function fromNative(type: Type, value: string): string {
  if (isBool(type)) return `${value} != 0`;
  if (isFlat(type)) return value;
  if (type.is === 'object') return `new ${secondNames[type.name] ?? nameOf(type)}(${value})`;
  return type.is === 'struct' ? `Convert.FromNative(${value})` : `Texts.At(${value})`;
}

const listToNative = (type: Type, span: string): string =>
  isFlat(type)
    ? `Scratch.Copy<${nameOf(type)}>(${span})`
    : `Scratch.Converted<${nameOf(type)}, ${nativeOf(type)}>(${span}, item => ${toNative(type, 'item')})`;

function fieldFor(field: Value, isInFlat: boolean): string {
  const name = pascal(field.name);
  if (!isInFlat || !isBool(field.type))
    return `${comment(field.doc)}public ${nameOf(field.type)}${field.isList ? '[]' : ''} ${name};`;
  const own = camel(field.name);
  return `private byte ${own};\n${comment(field.doc)}public bool ${name} { get => ${own} != 0; set => ${own} = (byte)(value ? 1 : 0); }`;
}

function constructorFor(struct: Struct): string {
  const name = nameOf(struct);
  const fields = boundFields(struct);
  if (struct.isDefinition) {
    const defaults = fields.filter(
      (field) =>
        !field.isList && field.type.is !== 'object' && (field.type.is !== 'struct' || isFlat(field.type)),
    );
    return `public unsafe ${name}() {
Native${name} usual;
Native.Check(Native.tf_${struct.name}_default(&usual, (UIntPtr)sizeof(Native${name})));
${defaults.map((field) => `${pascal(field.name)} = ${fromNative(field.type, `usual.${pascal(field.name)}`)};`).join('\n')}
}`;
  }
  const parameters = fields.map(
    (field, index) =>
      `${nameOf(field.type)}${field.isList ? '[]' : ''} ${variable(field.name)}${index === 0 ? '' : ' = default'}`,
  );
  return `public ${name}(${parameters.join(', ')}) : this() { ${fields.map((field) => `${pascal(field.name)} = ${variable(field.name)};`).join(' ')} }`;
}

function structFor(struct: Struct): string {
  const name = nameOf(struct);
  const own = `${comment(struct.doc)}public ${struct.isDefinition ? 'sealed partial class' : 'partial struct'} ${name} {
${boundFields(struct)
  .map((field) => fieldFor(field, isFlat(struct)))
  .join('\n')}
${constructorFor(struct)}
}`;
  if (isFlat(struct)) return own;
  const fields = struct.fields.map((field) =>
    field.isList
      ? `public IntPtr ${pascal(field.name)}; public UIntPtr ${pascal(field.name)}Count;`
      : `public ${nativeOf(field.type)} ${pascal(field.name)};`,
  );
  return `${own}\ninternal struct Native${name} { ${struct.isDefinition ? 'public uint Size; ' : ''}${fields.join(' ')} }`;
}

/** The same fields under a name that Unity lacks. */
function secondStructFor(struct: Struct): string {
  const first = nameOf(struct);
  const copy = (to: string, from: string): string =>
    `public static implicit operator ${to}(${from} it) => new ${to} { ${struct.fields.map(({ name }) => `${pascal(name)} = it.${pascal(name)}`).join(', ')} };`;
  return `${comment(struct.doc)}public struct Town${first} {
${struct.fields.map((field) => fieldFor(field, false)).join('\n')}
${copy(`Town${first}`, first)}
${copy(first, `Town${first}`)}
}`;
}

function convertersFor(struct: Struct): string {
  const name = nameOf(struct);
  const fields = boundFields(struct).map((field) => ({ ...field, name: pascal(field.name) }));
  const to = fields.map(({ name: field, type, isList }) =>
    isList
      ? `${field} = ${listToNative(type, `it.${field}`)}, ${field}Count = (UIntPtr)(it.${field}?.Length ?? 0)`
      : `${field} = ${toNative(type, `it.${field}`)}`,
  );
  const size = struct.isDefinition ? `Size = (uint)sizeof(Native${name}), ` : '';
  const toText = `public static Native${name} ToNative(${name} it) => new Native${name} { ${size}${to.join(', ')} };`;
  if (struct.isDefinition || fields.some((field) => field.isList)) return toText;
  const from = fields.map((field) => `${field.name} = ${fromNative(field.type, `it.${field.name}`)}`);
  return `${toText}\npublic static ${name} FromNative(Native${name} it) => new ${name} { ${from.join(', ')} };`;
}

const cdecl = '[DllImport(Library, CallingConvention = CallingConvention.Cdecl)] public static extern Status';

function importFor(method: Method): string {
  const parameters = method.parameters.map(({ name, type, isList, isPointer }) => {
    if (isList) return `IntPtr ${name}, UIntPtr ${name}_count`;
    return `${nativeOf(type)}${isPointer && type.is === 'struct' ? '*' : ''} ${name}`;
  });
  if (!method.isStatic) parameters.unshift('SafeHandle self');
  const { result } = method;
  if (result)
    parameters.push(
      result.isList ? `${nativeOf(result.type)}** found, UIntPtr* count` : `${nativeOf(result.type)}* found`,
    );
  return `${cdecl} ${method.cName}(${parameters.join(', ')});`;
}

/** Its type, the field that it is kept in, and the statements that give it from `found`. */
function resultFor(method: Method): [string, string, string] {
  if (!method.result) return ['void', '', ''];
  const { type, isList } = method.result;
  const name = nameOf(type);
  if (!isList) return [name, '', `var result = ${fromNative(type, 'found')};`];
  const whole = `new ReadOnlySpan<${name}>(found, (int)count)`;
  if (name === 'byte') return ['byte[]', '', `var result = ${whole}.ToArray();`];
  const field = `${camel(method.name)}Kept`;
  const fill = isFlat(type)
    ? `${whole}.CopyTo(result);`
    : `for (int i = 0; i < result.Length; ++i) result[i] = ${fromNative(type, 'found[i]')};`;
  return [
    `ReadOnlySpan<${name}>`,
    `private ${name}[] ${field};\n`,
    `var result = Room(ref ${field}, (int)count); ${fill}`,
  ];
}

function methodFor(method: Method): string {
  const before: string[] = [];
  const after: string[] = method.isStatic ? [] : ['GC.KeepAlive(this);'];
  const given = method.parameters.map(({ name: cName, type, isList, isPointer }) => {
    const name = camel(cName);
    if (isList) return `${listToNative(type, name)}, (UIntPtr)${name}.Length`;
    if (!isPointer) return toNative(type, name);
    before.push(
      `if (${name} == null) throw new ArgumentNullException(nameof(${name}));`,
      `var ${name}Native = ${toNative(type, name)};`,
    );
    after.push(`GC.KeepAlive(${name});`);
    return `${type.is === 'struct' ? '&' : ''}${name}Native`;
  });
  if (!method.isStatic) given.unshift('this');
  const { result } = method;
  if (result) {
    before.push(
      result.isList ? `${nativeOf(result.type)}* found; UIntPtr count;` : `${nativeOf(result.type)} found;`,
    );
    given.push(result.isList ? '&found, &count' : '&found');
  }
  if (['tf_world_load', 'tf_world_replace_level'].includes(method.cName)) after.push('++Loads;');
  const [type, field, give] = resultFor(method);
  const parameters = method.parameters.map(
    (it) => `${it.isList ? `ReadOnlySpan<${nameOf(it.type)}>` : nameOf(it.type)} ${camel(it.name)}`,
  );
  return `${field}${comment(method.doc)}public ${method.isStatic ? 'static ' : ''}${type} ${pascal(method.name)}(${parameters.join(', ')}) {
${[...before, `Native.Check(Native.${method.cName}(${given.join(', ')}));`, give, ...after, result ? 'return result;' : ''].filter((line) => line !== '').join('\n')}
}`;
}

export function csharpFor(api: Api): string {
  const structs = typesThatAre(api, 'struct');
  const objects = typesThatAre(api, 'object');
  return `#pragma warning disable CS0649, CS1591
using System;
using System.Runtime.InteropServices;

namespace Townsfolk {
${typesThatAre(api, 'alias')
  .filter((type) => !plainNumbers.includes(type.name))
  .map((type) => `public enum ${nameOf(type)} : ${scalars[type.base] ?? ''} { None }`)
  .join('\n')}
${typesThatAre(api, 'enum')
  .map(
    (type) =>
      `${comment(type.doc)}public enum ${nameOf(type)} : ${scalars[type.base] ?? ''} { ${type.values.map(pascal).join(', ')} }`,
  )
  .join('\n')}
${structs.map(structFor).join('\n')}
${structs
  .filter((struct) => struct.name === 'event')
  .map(secondStructFor)
  .join('\n')}
${objects
  .map(
    (
      type,
    ) => `${comment(type.doc)}public ${type.name in secondNames ? '' : 'sealed '}unsafe partial class ${nameOf(type)} : NativeObject {
internal ${nameOf(type)}(IntPtr made) : base(made) {}
protected override bool ReleaseHandle() => Native.tf_${type.name}_destroy(handle) == Status.Ok;
${api.methods
  .filter((method) => method.owner === type.name && method.cName !== byHand)
  .map(methodFor)
  .join('\n')}
}`,
  )
  .join('\n')}
internal static unsafe class Convert {
${structs
  .filter((struct) => !isFlat(struct))
  .map(convertersFor)
  .join('\n')}
}
internal static unsafe partial class Native {
${objects.map((type) => `${cdecl} tf_${type.name}_destroy(IntPtr self);`).join('\n')}
${structs
  .filter((struct) => struct.isDefinition)
  .map((struct) => `${cdecl} tf_${struct.name}_default(${nativeOf(struct)}* definition, UIntPtr size);`)
  .join('\n')}
${api.methods.map(importFor).join('\n')}
}
}
`;
}
