// The body of one C function: it checks the arguments, converts them, calls C++ and converts the result.

import { cNameOf, isDefinition, pascal } from './api.js';
import type { Method, Value } from './api.js';
import type { Checks } from './checks.js';
import { isText, itemOf, usesReply, type Conversions } from './conversions.js';
import { declaredIn, spell } from './cpp-headers.js';
import type { Cpp, CppFunction, CppType } from './cpp-headers.js';
import { Fault, within } from './faults.js';

/** The names of a forwarder's own variables. */
const reserved = ['it', 'reply', 'each', 'result', 'found'];

export const adapterName = (method: Method): string => `${method.owner}_${method.name}`;

const isCreation = ({ isStatic, result }: Method): boolean =>
  isStatic && (result === undefined || result.type.is === 'object');

/** All that the C++ API has of its name. */
export function calleesOf(method: Method, cpp: Cpp): CppFunction[] {
  const owner = pascal(method.owner);
  const members = cpp.classes.get(owner)?.methods.filter((it) => it.isStatic === method.isStatic) ?? [];
  const free = cpp.functions.filter(
    (it) => it.place.file.startsWith('include/') && !method.isStatic && it.parameters[0]?.type.name === owner,
  );
  return [...members, ...free].filter((it) => it.name === method.name);
}

/** One C function, and one C++ function that it may go to. */
class Forwarder {
  /** Those that a C argument is for. */
  private readonly parameters: CppFunction['parameters'];
  /** A last parameter that the callee fills with its result. */
  private readonly filled: CppType | undefined;
  private hasListInReply = false;

  constructor(
    private readonly method: Method,
    private readonly callee: CppFunction,
    private readonly cpp: Cpp,
    private readonly conversions: Conversions,
  ) {
    this.parameters = callee.parameters
      .slice(this.takesObjectFirst() ? 1 : 0)
      .filter((it) => it.type.name !== 'Reply');
    const last = this.parameters.at(-1)?.type;
    if (last?.isReference === true && !last.isConst) this.filled = this.parameters.pop()?.type;
  }

  /** What `use` or `create` is to run. */
  lambda(): string {
    if (isCreation(this.method)) return `[&] { return ${this.creation()}; }`;
    const [returns, statements] = this.body();
    if (this.method.isStatic) return `[&](Reply& reply)${returns} { ${statements} }`;
    const self = this.takesObjectFirst() ? this.callee.parameters[0]?.type : undefined;
    const { name = this.callee.memberOf ?? '', isConst = this.callee.isConst } = self ?? {};
    const it = self?.isPointer
      ? `${pascal(this.method.owner)}& /*it*/`
      : `${isConst ? 'const ' : ''}${name}& it`;
    return `[&](${it}${usesReply(statements) ? ', Reply& reply' : ''})${returns} { ${statements} }`;
  }

  private takesObjectFirst(): boolean {
    return !this.method.isStatic && this.callee.memberOf === undefined;
  }

  private argument({ name, type, isList, isPointer }: Value, to: CppType): string {
    if (isList) {
      const isReplyFree = !this.method.isStatic && !this.method.result && !this.hasListInReply;
      const list = this.conversions.listFromC(type, to, name, isReplyFree);
      this.hasListInReply ||= usesReply(list);
      return list;
    }
    if (type.is === 'text' && isText(to)) return name;
    if (type.is === 'object' && spell(to) === pascal(type.name)) return `find(${name})->value`;
    return this.conversions.fromC(type, to, isPointer && type.is === 'struct' ? `*${name}` : name);
  }

  /** Parameters are matched by position. */
  private call(): string {
    const { method, callee, parameters } = this;
    const least = parameters.filter((it) => !it.hasDefault).length;
    if (method.parameters.length < least)
      throw new Fault(`it needs ${least} arguments, and C has ${method.parameters.length}`);
    const given = method.parameters.map((parameter, index) =>
      within(`\`${parameter.name}\``, () => {
        const own = parameters[index];
        if (own === undefined) throw new Fault('C++ has no parameter for it');
        if (parameters.some((it) => it !== own && it.name === parameter.name))
          throw new Fault('C++ has it in another position');
        return this.argument(parameter, own.type);
      }),
    );
    if (this.takesObjectFirst()) given.unshift(callee.parameters[0]?.type.isPointer ? method.owner : 'it');
    if (this.filled) given.push('found');
    if (callee.parameters.at(-1)?.type.name === 'Reply') given.push('reply');
    const scope = callee.memberOf === undefined ? '' : callee.isStatic ? `${callee.memberOf}::` : 'it.';
    return `${scope}${callee.name}(${given.join(', ')})`;
  }

  private creation(): string {
    const { result } = this.method;
    if (result === undefined) throw new Fault('a call that is on no object must have an `out`');
    this.requireHeld(itemOf(this.callee.returns, 'Result') ?? this.callee.returns, result);
    return this.call();
  }

  private requireHeld(type: CppType, result: Value): void {
    const holder = declaredIn(this.cpp, 'objects.hpp').find(
      (it) => it.name === 'held_by' && `${it.parameters[0]?.type.name ?? ''}*` === cNameOf(result.type),
    );
    if (holder === undefined) throw new Fault(`objects.hpp has no held_by(const ${cNameOf(result.type)})`);
    if (spell(type) !== holder.returns.name && `tf_${spell(type).toLowerCase()}*` !== cNameOf(result.type))
      throw new Fault(`${spell(type)} is not what ${cNameOf(result.type)} stands for`);
  }

  private give(type: CppType, value: string, result: Value): string {
    return within('`out`', () => {
      if (result.isList)
        return `give(${this.conversions.listToC(type, result.type, value)}, out, out_count);`;
      if (result.type.is !== 'object') return `*out = ${this.conversions.toC(type, result.type, value)};`;
      this.requireHeld(type, result);
      return `*out = handle_for<tf_${result.type.name}>(${value});`;
    });
  }

  /** The lambda's return type, if that must be spelt, and its statements. */
  private body(): [string, string] {
    const { result } = this.method;
    const { returns } = this.callee;
    const call = this.call();
    if (result === undefined) {
      if (this.filled || !['void', 'Status'].includes(returns.name))
        throw new Fault(`C has no \`out\` for its ${spell(this.filled ?? returns)}`);
      return ['', `${returns.name === 'void' ? '' : 'return '}${call};`];
    }
    if (this.filled) {
      if (returns.name !== 'void') throw new Fault(`it both fills an argument and returns ${spell(returns)}`);
      return ['', `${spell(this.filled)} found; ${call}; ${this.give(this.filled, 'found', result)}`];
    }
    const value = itemOf(returns, 'Result');
    if (value === undefined) return ['', this.give(returns, call, result)];
    const give = this.give(value, result.type.is === 'object' ? 'std::move(*result)' : '*result', result);
    return [' -> Status', `auto result = ${call}; if (!result) return result.error(); ${give} return {};`];
  }
}

/** Its adapter if it has one, or else the first overload that fits. */
export function fitOf(
  method: Method,
  cpp: Cpp,
  conversions: Conversions,
): { callee: CppFunction; lambda: string } {
  const causes: string[] = [];
  const adapters = declaredIn(cpp, 'adapters.hpp').filter((it) => it.name === adapterName(method));
  for (const callee of adapters.length > 0 ? adapters : calleesOf(method, cpp)) {
    try {
      return { callee, lambda: new Forwarder(method, callee, cpp, conversions).lambda() };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      causes.push(
        `it does not fit ${callee.name} at ${callee.place.file}:${callee.place.line}: ${error.message}`,
      );
    }
  }
  const cause = causes.join('; and ') || `${pascal(method.owner)} has no public method ${method.name}`;
  throw new Fault(`${cause}. Mend that, or declare ${adapterName(method)} in bindings/c/adapters.hpp`);
}

export function forwarderFor(method: Method, cpp: Cpp, conversions: Conversions, checks: Checks): string {
  const { parameters, result, isStatic } = method;
  const taken = parameters.find((it) => reserved.includes(it.name));
  if (taken) throw new Fault(`a parameter cannot be named ${taken.name}`);
  const completions = parameters
    .filter(({ type }) => isDefinition(type))
    .map(({ name }) => `const Completed completed_${name}(${name}, set_defaults);`);
  const given = [
    ...(isCreation(method) ? ['out'] : isStatic ? [] : [method.owner]),
    fitOf(method, cpp, conversions).lambda,
    ...parameters.flatMap((it) => checks.ofParameter(it)),
    ...(isCreation(method) || !result ? [] : result.isList ? ['out', 'out_count'] : ['out']),
  ];
  return `tf_status ${method.cName}(${method.parameterList}) {
${completions.join(' ')} return ${isCreation(method) ? 'create' : isStatic ? 'ask' : 'use'}(${given.join(', ')}); }`;
}
