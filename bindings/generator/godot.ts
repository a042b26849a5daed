import { boundFields, cNameOf, pascal, typesThatAre } from './api.js';
import type { Api, Method, Struct, Value } from './api.js';

/** These are Godot's own vectors. */
const vectors = ['point', 'vec2'];

function shapeOf(value: Value | undefined): string {
  const shape = (kind: string, className = ''): string =>
    `{"${value?.name ?? ''}", GDEXTENSION_VARIANT_TYPE_${kind}, "${className}"}`;
  if (value === undefined) return shape('INT');
  const { type } = value;
  const name = cNameOf(type);
  if (value.isList)
    return shape(name === 'uint8_t' ? 'PACKED_BYTE_ARRAY' : value.name === 'out' ? 'ARRAY' : 'NIL');
  if (type.is === 'object') return shape('OBJECT', `Tf${pascal(type.name)}`);
  if (type.is === 'struct')
    return shape(value.name !== 'out' ? 'NIL' : vectors.includes(type.name) ? 'VECTOR2' : 'DICTIONARY');
  return shape(
    type.is === 'text' ? 'STRING' : name === 'bool' ? 'BOOL' : /float|double/.test(name) ? 'FLOAT' : 'INT',
  );
}

function fieldsFor(struct: Struct): string {
  const visits = boundFields(struct).map(
    ({ name, isList }) => `visit("${name}", it.${name}${isList ? `, it.${name}_count` : ''});`,
  );
  const begin = struct.isDefinition ? `tf_${struct.name}_default(&it, sizeof it);` : 'it = {};';
  return `template <> struct Fields<tf_${struct.name}> {
    static void begin(tf_${struct.name}& it) { ${begin} }
    static void each(auto& it, const auto& visit) { ${visits.join(' ')} }
};`;
}

/** With the keys of each dictionary that it takes or gives. */
function helpFor({ doc, parameters, result }: Method): string {
  const keys = [...parameters, ...(result ? [result] : [])].flatMap(({ name, type }) =>
    type.is === 'struct' && ![...vectors, 'location'].includes(type.name)
      ? [
          `The keys of ${name === 'out' ? 'what it gives' : `\`${name}\``}:`,
          ...boundFields(type).map((field) => `- \`${field.name}\`: ${field.doc}`),
        ]
      : [],
  );
  return [doc, ...keys].join('\n');
}

function methodFor(method: Method): string {
  const declare = ({ name, type, isList }: Value): string =>
    isList ? `${cNameOf(type)} const* ${name}{}; size_t ${name}_count{};` : `${cNameOf(type)} ${name}{};`;
  const both = ({ name, isList }: Value, prefix = ''): string =>
    prefix + name + (isList ? `, ${prefix}${name}_count` : '');
  const { parameters, result } = method;
  const given = [
    ...(method.isStatic ? [] : [`call.self<tf_${method.owner}>()`]),
    ...parameters.map((it) => both(it, it.type.is === 'struct' && it.isPointer && !it.isList ? '&' : '')),
    ...(result ? [both(result, '&')] : []),
  ];
  const steps = [
    ...parameters.map((it) => `call.read(${both(it)})`),
    `call.check(${method.cName}(${given.join(', ')}))`,
  ];
  const run = `[](Call& call) {
    ${[...parameters, ...(result ? [result] : [])].map(declare).join(' ')}
    if (${steps.join(' && ')}) call.give(${result ? both(result) : ''});
}`;
  return `{"Tf${pascal(method.owner)}", "${method.name}", ${String(method.isStatic)}, {${parameters.map(shapeOf).join(', ')}}, ${shapeOf(result)}, ${method.cName === 'tf_world_create' ? 'create_world' : run}, ${JSON.stringify(helpFor(method))}},`;
}

export function godotFor(api: Api): string {
  const objects = typesThatAre(api, 'object');
  const constants = typesThatAre(api, 'enum').flatMap((type) =>
    type.values.map(
      (value, index) => `{"${pascal(type.name)}", "${`${type.name}_${value}`.toUpperCase()}", ${index}},`,
    ),
  );
  return `// NOLINTBEGIN
${objects
  .map(
    (type) => `template <> struct Kind<tf_${type.name}> {
    static constexpr const char* name = "Tf${pascal(type.name)}";
    static void destroy(void* handle) { tf_${type.name}_destroy(static_cast<tf_${type.name}*>(handle)); }
};`,
  )
  .join('\n')}
${typesThatAre(api, 'struct')
  .filter((struct) => !vectors.includes(struct.name))
  .map(fieldsFor)
  .join('\n')}
std::vector<Class> generated_classes() { return {${objects.map((type) => `{"Tf${pascal(type.name)}", ${JSON.stringify(type.doc)}}`).join(', ')}}; }
std::vector<Constant> constants() { return {
${constants.join('\n')}
}; }
std::vector<Method> generated_methods() { return {
${api.methods.map(methodFor).join('\n')}
}; }
// NOLINTEND
`;
}
