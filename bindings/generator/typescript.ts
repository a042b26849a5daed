import { camel, pascal, scalarSizes, typesThatAre } from './api.js';
import type { Api, Method, Struct, Type, Value } from './api.js';

const pointer = 4;
const rounded = (offset: number, alignment: number): number => Math.ceil(offset / alignment) * alignment;

/** As WebAssembly lays it out. */
function layoutOf(type: Type): { size: number; alignment: number; offsets: Map<string, number> } {
  const offsets = new Map<string, number>();
  if (type.is !== 'struct') {
    const size = scalarSizes[type.is === 'scalar' ? type.name : 'base' in type ? type.base : ''] ?? pointer;
    return { size, alignment: size, offsets };
  }
  let size = type.isDefinition ? 4 : 0;
  let alignment = Math.max(size, 1);
  for (const field of type.fields) {
    const own = field.isList ? { size: 2 * pointer, alignment: pointer } : layoutOf(field.type);
    size = rounded(size, own.alignment);
    offsets.set(field.name, size);
    size += own.size;
    alignment = Math.max(alignment, own.alignment);
  }
  return { size: rounded(size, alignment), alignment, offsets };
}

const comment = (doc: string): string => (doc === '' ? '' : `/** ${doc} */\n`);
const isBytes = (value: Value): boolean =>
  value.isList && value.type.is === 'scalar' && value.type.name === 'uint8_t';

function nameOf(type: Type): string {
  if (type.is === 'scalar') return type.name === 'bool' ? 'boolean' : 'number';
  if (type.is === 'alias') return type.name === 'hash' ? 'bigint' : 'number';
  if (type.is === 'callback') return '((from: Location, to: Location) => boolean) | null';
  return type.is === 'text' ? 'string' : pascal(type.name);
}

function codecOf(type: Type): string {
  if (type.is === 'scalar') return `codecs.${type.name.replace('_t', '')}`;
  if (type.is === 'alias') return `codecs.${type.name === 'hash' ? 'hash' : type.base.replace('_t', '')}`;
  if (type.is === 'callback') return 'codecs.sight(locationCodec)';
  return type.is === 'text' ? 'codecs.text' : `${camel(type.name)}Codec`;
}

const typeOf = (value: Value): string =>
  isBytes(value) ? 'Uint8Array' : nameOf(value.type) + (value.isList ? '[]' : '');
const valueCodec = (value: Value): string =>
  isBytes(value)
    ? 'codecs.bytes'
    : value.isList
      ? `codecs.list(${codecOf(value.type)})`
      : codecOf(value.type);

function structFor(struct: Struct): string {
  const { size, offsets } = layoutOf(struct);
  const fields = struct.fields.filter(({ type }) => type.is !== 'callback' || type.name === 'sight');
  const name = pascal(struct.name);
  const begin = struct.isDefinition ? `, 'tf_${struct.name}_default'` : '';
  return `${comment(struct.doc)}export interface ${name} {
${fields.map((field) => `${comment(field.doc)}  ${camel(field.name)}${field.type.is === 'callback' ? '?' : ''}: ${typeOf(field)};`).join('\n')}
}
const ${codecOf(struct)} = codecs.struct<${name}>('${name}', ${size}, {
${fields.map((field) => `  ${camel(field.name)}: [${offsets.get(field.name) ?? 0}, ${valueCodec(field)}],`).join('\n')}
}${begin});`;
}

function methodFor(method: Method): string {
  if (method.cName === 'tf_world_bodies')
    return `/** They last until the next call of this. */\n  bodies(): Bodies { return readBodies(this); }`;
  const parameters = method.parameters.map((parameter) => {
    const type = parameter.type.is === 'struct' ? `Given<${nameOf(parameter.type)}>` : nameOf(parameter.type);
    return `${camel(parameter.name)}: ${isBytes(parameter) ? 'Uint8Array' : parameter.isList ? `readonly ${type}[]` : type}`;
  });
  const given = [
    ...(method.isStatic ? [] : ['this.handle']),
    ...method.parameters.map((parameter) => `...${valueCodec(parameter)}.pass(${camel(parameter.name)})`),
  ];
  const { result } = method;
  return `${comment(method.doc)}  ${method.isStatic ? 'static ' : ''}${camel(method.name)}(${parameters.join(', ')}): ${result ? typeOf(result) : 'void'} {
    ${result ? 'return ask' : 'call'}('${method.cName}', [${given.join(', ')}]${result ? `, ${valueCodec(result)}` : ''});
  }`;
}

export function typescriptFor(api: Api): string {
  const objects = typesThatAre(api, 'object');
  return [
    `import { readBodies, type Bodies } from '../bodies.js';`,
    `import * as codecs from '../codecs.js';`,
    `import type { Given } from '../codecs.js';`,
    `import { ask, call, NativeObject } from '../native.js';`,
    ...typesThatAre(api, 'enum')
      .filter((type) => type.name !== 'status')
      .map((type) => {
        const values = type.values.map((value) => `'${camel(value)}'`);
        return `${comment(type.doc)}export type ${nameOf(type)} = ${values.join(' | ')};
const ${codecOf(type)} = codecs.oneOf<${nameOf(type)}>(codecs.${type.base.replace('_t', '')}, [${values.join(', ')}]);`;
      }),
    ...objects.map(
      (type) =>
        `const ${codecOf(type)}: codecs.Codec<${nameOf(type)}> = codecs.object((handle) => new ${nameOf(type)}(handle, 'tf_${type.name}_destroy'));`,
    ),
    ...typesThatAre(api, 'struct').map(structFor),
    ...objects.map(
      (type) => `${comment(type.doc)}export class ${nameOf(type)} extends NativeObject {
${api.methods
  .filter((method) => method.owner === type.name)
  .map(methodFor)
  .join('\n')}
}`,
    ),
    '',
  ].join('\n');
}
