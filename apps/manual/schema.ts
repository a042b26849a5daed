import { readFileSync } from 'node:fs';

/** The part of JSON Schema that content.schema.json uses. */
export interface Schema {
  $ref?: string;
  description?: string;
  default?: unknown;
  'x-absent'?: string;
  'x-unit'?: string;
  type?: string | string[];
  const?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  maxItems?: number;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  items?: Schema;
  anyOf?: Schema[];
  allOf?: Schema[];
  definitions?: Record<string, Schema>;
}

export function readContentSchema(): Schema {
  return JSON.parse(readFileSync('content/schema/content.schema.json', 'utf8')) as Schema;
}

/** The name of the definition that a node refers to, unless it refers to only one key of it. */
export function definitionOf(node: Schema): string | undefined {
  return /^#\/definitions\/(\w+)$/.exec(node.$ref ?? '')?.[1];
}

export function target(root: Schema, ref: string): Schema {
  let found: unknown = root;
  for (const key of ref.split('/').slice(1)) found = (found as Record<string, unknown> | undefined)?.[key];
  if (!found) throw new Error(`the schema has no ${ref}`);
  return found;
}

/** A key that is another object's key, as that one. */
export function original(root: Schema, key: Schema): Schema {
  return key.$ref && !definitionOf(key) ? target(root, key.$ref) : key;
}

/** What a value may be or hold, short of its keys, with what each adds to a path such as `jobs.NAME`. */
export function parts(node: Schema): [string, Schema][] {
  const found = [...(node.anyOf ?? []), ...(node.allOf ?? [])].map((part): [string, Schema] => ['', part]);
  if (node.items) found.push(['[]', node.items]);
  if (node.additionalProperties) found.push(['.NAME', node.additionalProperties]);
  return found;
}
