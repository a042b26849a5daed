// Reads the C headers, which keep to a few forms so that every binding can be made from them.

export type Type =
  | { is: 'scalar'; name: string }
  | { is: 'text' }
  | { is: 'alias'; name: string; base: string }
  | { is: 'enum'; name: string; base: string; values: string[]; doc: string }
  | { is: 'object'; name: string; doc: string }
  | { is: 'callback' }
  | Struct;

export interface Struct {
  is: 'struct';
  name: string;
  doc: string;
  /** It has a size, which is no field, and a `_default` function. */
  isDefinition: boolean;
  fields: Value[];
}

/** A field or a parameter. A list is a pointer and the `_count` that follows it. */
export interface Value {
  name: string;
  type: Type;
  isList: boolean;
  isPointer: boolean;
  doc: string;
}

export interface Method {
  cName: string;
  owner: string;
  name: string;
  doc: string;
  isStatic: boolean;
  parameters: Value[];
  result: Value | undefined;
}

export interface Api {
  types: Type[];
  methods: Method[];
}

export const scalarSizes: Record<string, number> = {
  bool: 1,
  int8_t: 1,
  uint8_t: 1,
  uint16_t: 2,
  int32_t: 4,
  uint32_t: 4,
  float: 4,
  uint64_t: 8,
  double: 8,
};

/** These make sense only in C, or each binding has its own. */
const leftOut = /_default$|_destroy$|^tf_set_allocator$|^tf_world_copy_bodies$/;

export const camel = (name: string): string =>
  name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
export const pascal = (name: string): string => camel(`_${name}`);

const docOf = (comment: string): string =>
  [...comment.matchAll(/\/\/\/ ?(.*)/g)].map((line) => line[1]).join(' ');

class Reader {
  readonly types = new Map<string, Type>();
  readonly methods: Method[] = [];

  typeOf(spelling: string): Type {
    const name = spelling.replace(/\bconst\b|\*/g, '').trim();
    if (name === 'char') return { is: 'text' };
    if (name === 'void') return { is: 'callback' };
    if (name in scalarSizes || name === 'size_t') return { is: 'scalar', name };
    const type = this.types.get(name);
    if (type === undefined) throw new Error(`the type ${name} is not declared`);
    return type;
  }

  valuesIn(declarations: string[]): Value[] {
    const parts = declarations.map((declaration) => {
      const [, spelling = '', name = ''] =
        /^(.*?)(\w+)$/s.exec(declaration.replace(/\/\/.*/g, '').trim()) ?? [];
      return { spelling, name, doc: docOf(declaration) };
    });
    return parts
      .filter(
        ({ spelling, name }) => name !== '' && !(name.endsWith('_count') && spelling.includes('size_t')),
      )
      .map(({ spelling, name, doc }) => ({
        name,
        doc,
        type: this.typeOf(spelling),
        isList: parts.some((other) => other.name === `${name}_count`),
        isPointer: spelling.includes('*'),
      }));
  }

  readFunction(cName: string, list: string, doc: string): void {
    if (leftOut.test(cName)) return;
    const owner = cName.split('_')[1] ?? '';
    const values = this.valuesIn(list.split(','));
    const isStatic = values[0]?.name !== owner;
    this.methods.push({
      cName,
      owner,
      doc,
      isStatic,
      name: cName.slice(`tf_${owner}_`.length),
      parameters: values.slice(isStatic ? 0 : 1).filter((value) => value.name !== 'out'),
      result: values.find((value) => value.name === 'out'),
    });
  }

  readStatement(comment: string, code: string): void {
    const doc = docOf(comment);
    const match = (pattern: RegExp): string[] | undefined => pattern.exec(code)?.slice(1);
    const [cName, list = ''] = match(/^TF_API tf_status (\w+)\((.*)\)/s) ?? [];
    if (cName !== undefined) this.readFunction(cName, list, doc);
    const [callback] = match(/^typedef [^(]*\(\*(\w+)\)/) ?? [];
    const [object] = match(/^typedef struct tf_(\w+) tf_/) ?? [];
    const [struct, body = ''] = match(/^typedef struct tf_(\w+) \{(.*)\}/s) ?? [];
    const [base = '', alias, constants] = match(/^typedef (\w+) tf_(\w+);(?:\s*enum \{(.*)\})?/s) ?? [];
    if (callback !== undefined) this.types.set(callback, { is: 'callback' });
    if (object !== undefined) this.types.set(`tf_${object}`, { is: 'object', name: object, doc });
    if (struct !== undefined) {
      const fields = this.valuesIn(body.split(/;\n/));
      const isDefinition = fields[0]?.name === 'size';
      this.types.set(`tf_${struct}`, {
        is: 'struct',
        name: struct,
        doc,
        isDefinition,
        fields: fields.slice(isDefinition ? 1 : 0),
      });
    }
    if (alias === undefined) return;
    const values = constants
      ?.replace(/\/\/.*/g, '')
      .split(',')
      .map((constant) => constant.trim().slice(`TF_${alias}_`.length).toLowerCase());
    this.types.set(
      `tf_${alias}`,
      values === undefined
        ? { is: 'alias', name: alias, base }
        : { is: 'enum', name: alias, base, values, doc },
    );
  }
}

/** Each header comes after those that it includes. */
export function readApi(headers: string[]): Api {
  const reader = new Reader();
  const statement =
    /((?:^\/\/\/.*\n)*)^(typedef struct \w+ \{[^]*?^\} \w+;|typedef [^;]*;(?:\nenum \{[^}]*\};)?|TF_API [^;]*;)/gm;
  for (const [, comment = '', code = ''] of headers.join('\n').matchAll(statement))
    reader.readStatement(comment, code);
  return { types: [...reader.types.values()], methods: reader.methods };
}

export function typesThatAre<Kind extends Type['is']>(api: Api, kind: Kind): Extract<Type, { is: Kind }>[] {
  return api.types.filter((type): type is Extract<Type, { is: Kind }> => type.is === kind);
}

export const boundFields = (struct: Struct): Value[] =>
  struct.fields.filter((field) => field.type.is !== 'callback');
