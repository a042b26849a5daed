// What must hold of a C argument before it can be read at all.

import type { Struct, Type, Value } from './api.js';
import { Fault } from './faults.js';

/** Gives the arguments of `check_all`, and keeps the functions for structs that those name. */
export class Checks {
  /** Each is after those that it calls. */
  readonly functions = new Set<string>();

  ofParameter(parameter: Value): string[] {
    const { name, isList, isPointer } = parameter;
    return [...(isPointer && !isList ? [name] : []), ...this.ofContents(parameter, name)];
  }

  private ofContents({ name, type, isList, isPointer }: Value, value: string): string[] {
    if (isList && (type.is === 'enum' || type.is === 'object'))
      throw new Fault(`\`${name}\`: the items of a list of tf_${type.name} would go unchecked`);
    const check = this.functionFor(type);
    if (isList) return [`Items{${value}, ${value}_count${check === undefined ? '' : `, ${check}`}}`];
    if (check !== undefined && type.is === 'struct')
      return [`Fields{${isPointer ? '' : '&'}${value}, ${check}}`];
    return type.is === 'enum' ? [`OneOf{${value}, ${lastOf(type)}}`] : [];
  }

  /** A null text is empty, and a null object is the usual one. Its own faults come before a part's. */
  private ofFields(struct: Struct): string[] {
    const isPart = ({ type, isList }: Value): boolean => !isList && ['struct', 'object'].includes(type.is);
    return [...struct.fields.filter((it) => !isPart(it)), ...struct.fields.filter(isPart)].flatMap((field) =>
      field.type.is === 'object' && !field.isList
        ? [`IfGiven{given.${field.name}}`]
        : this.ofContents(field, `given.${field.name}`),
    );
  }

  /** Absent if any value of the type can be read. */
  private functionFor(type: Type): string | undefined {
    if (type.is !== 'struct') return undefined;
    const checks = this.ofFields(type);
    if (checks.length === 0) return undefined;
    this.functions.add(
      `inline tf_status check_${type.name}(const tf_${type.name}& given) { return check_all(${checks.join(', ')}); }`,
    );
    return `check_${type.name}`;
  }
}

const lastOf = (type: Extract<Type, { is: 'enum' }>): string =>
  `tf_${type.name}_${type.values.at(-1) ?? ''}`.toUpperCase();
