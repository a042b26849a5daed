// The reference of content keys, as Markdown, from the schema.
import { definitionOf, original, parts, target, type Schema } from './schema.js';

/** Definitions that are printed where they are used. The others have a heading, and are linked to. */
const inline = new Set(['need', 'deed', 'plan', 'pack', 'channel', 'noticed']);
const headings: Record<string, string> = {
  time: 'time',
  names: 'list of names',
  nameList: 'names to draw from',
  curve: 'curve',
  texts: 'list of lines',
  line: 'line',
  schedule: 'schedule',
  shift: 'shift',
  offer: 'offer',
  steps: 'list of steps',
};

const code = (value: unknown): string => '`' + JSON.stringify(value).replaceAll(',', ', ') + '`';
const anchor = (heading: string): string => heading.replaceAll(' ', '-');
const figure = (value?: number): string => value?.toLocaleString('en') ?? 'any';

function opened(root: Schema, node: Schema): Schema {
  return node.$ref && inline.has(definitionOf(node) ?? '') ? target(root, node.$ref) : node;
}

function ofType(root: Schema, node: Schema, type: string): string {
  if (type === 'number' || type === 'integer') {
    return `${type === 'integer' ? 'whole number' : type} from ${figure(node.minimum)} to ${figure(node.maximum)}`;
  }
  if (type === 'boolean') return node.type === type || !('not' in node) ? '`true` or `false`' : '`false`';
  if (type === 'array') {
    if (node.maxItems === 2) return '`[least, most]`';
    const list = node.maxItems ? `list of up to ${figure(node.maxItems)}` : 'list';
    return node.items ? `${list} (each: ${takes(root, node.items)})` : list;
  }
  if (type !== 'object') return 'text';
  return node.additionalProperties ? `object (each: ${takes(root, node.additionalProperties)})` : type;
}

/** What a value may be, in words. */
export function takes(root: Schema, given: Schema): string {
  const node = opened(root, given);
  const name = definitionOf(node);
  if (name === 'step') return '[step](#steps)';
  if (name) {
    const heading = headings[name];
    if (!heading) throw new Error(`the definition "${name}" has no heading`);
    return `[${heading}](#${anchor(heading)})`;
  }
  if ('const' in node) return code(node.const);
  if (node.enum) return node.enum.map((word) => '`' + word + '`').join(', ');
  if (node.allOf?.[0]) return takes(root, node.allOf[0]);
  const ways =
    node.anyOf?.map((way) => takes(root, way)) ??
    [node.type ?? []].flat().map((type) => ofType(root, node, type));
  return ways.join(' or ') || 'anything';
}

function row(root: Schema, name: string, key: Schema, isRequired: boolean): string {
  const unit = key['x-unit'] ? `; *${key['x-unit']}*` : '';
  const absent = isRequired ? 'required' : 'default' in key ? code(key.default) : (key['x-absent'] ?? '');
  return `| \`${name}\` | ${key.description ?? ''} | ${takes(root, key)}${unit} | ${absent} |`;
}

function table(root: Schema, object: Schema, omitted: string[] = []): string[] {
  const rows = Object.entries(object.properties ?? {})
    .filter(([name]) => !omitted.includes(name))
    .map(([name, key]) => row(root, name, original(root, key), object.required?.includes(name) ?? false));
  return rows.length
    ? [['| key | meaning | takes | if absent |', '|---|---|---|---|', ...rows].join('\n')]
    : [];
}

/** A table for each object in a value, under its path unless the heading above has said that. */
function tables(root: Schema, given: Schema, path: string, isFirst: boolean): string[] {
  const node = opened(root, given);
  const own = table(root, node);
  return [
    ...(own.length && !isFirst ? [`### ${path}`] : []),
    ...own,
    ...Object.entries(node.properties ?? {}).flatMap(([name, key]) =>
      tables(root, key, `${path}.${name}`, false),
    ),
    ...parts(node).flatMap(([step, part]) => tables(root, part, path + step, isFirst)),
  ];
}

function entry(root: Schema, heading: string, node: Schema, path: string): string[] {
  const unit = node['x-unit'] ? ` Unit: *${node['x-unit']}*.` : '';
  const absent = 'default' in node ? ` If absent: ${code(node.default)}.` : '';
  return [
    heading,
    node.description ?? '',
    `Takes: ${takes(root, node)}.${unit}${absent}`,
    ...tables(root, node, path, true),
  ];
}

function steps(root: Schema): string[] {
  const common = target(root, '#/definitions/common');
  const kinds = target(root, '#/definitions/step').anyOf ?? [];
  return [
    '## Steps',
    common.description ?? '',
    ...table(root, common),
    ...kinds.flatMap((step) => {
      const act = step.properties?.do;
      if (!act) return [];
      const own = table(root, step, ['do', ...Object.keys(common.properties ?? {})]);
      return [`### ${String(act.const)}`, act.description ?? '', ...own];
    }),
  ];
}

export function contentKeys(root: Schema): string {
  const sections = Object.entries(root.properties ?? {}).sort(([a], [b]) => a.localeCompare(b, 'en'));
  const blocks = [
    ...sections.flatMap(([name, node]) => entry(root, `## ${name}`, node, name)),
    ...steps(root),
    '## Kinds of value',
    ...Object.entries(headings).flatMap(([name, heading]) =>
      entry(root, `### ${heading}`, target(root, `#/definitions/${name}`), name),
    ),
  ];
  return blocks.join('\n\n') + '\n';
}
