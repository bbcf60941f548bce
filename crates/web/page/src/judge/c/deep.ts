// Lets recursion go deeper than the browser's stack, which holds about ten thousand calls.
//
// A recursive function is replaced by one that counts the depth and then calls the original. Every
// thousandth call goes through JavaScript Promise Integration, which starts it on a stack of its own.

import {
  assemble,
  Cursor,
  extended,
  joined,
  list,
  name,
  number,
  replaced,
  SECTION,
  sectionOf,
  sized,
  split,
} from "./binary";

type Call = (...values: unknown[]) => unknown;
const { Suspending, promising } = WebAssembly as unknown as {
  Suspending?: new (call: Call) => Call;
  promising(call: unknown): Call;
};

/** One less than a power of two. */
const CALLS_ON_A_STACK = 1023;
const MAX_STACKS = 2048;
const [FUNCREF, I32, END] = [0x70, 0x7f, 0x0b];
const OP = {
  callIndirect: 0x11,
  localGet: 0x20,
  globalGet: 0x23,
  globalSet: 0x24,
  const: 0x41,
  eqz: 0x45,
  add: 0x6a,
  sub: 0x6b,
  and: 0x71,
};

export const canDeepen = Boolean(Suspending);

export class TooDeep extends Error {}

/** The indices of the functions that a stack trace has more than once. */
export function recursiveIn({ stack = "" }: Error): number[] {
  const called = Array.from(stack.matchAll(/wasm-function\[(\d+)\]/g), ([, index]) =>
    Number(index),
  );
  return [...new Set(called.filter((index, at) => called.indexOf(index) < at))];
}

export class Deepened {
  readonly module: WebAssembly.Module;
  /** For each function, a module that turns its import into an export of the same type. */
  private readonly adapters: WebAssembly.Module[];

  constructor(binary: Uint8Array<ArrayBuffer>, functions: number[]) {
    let sections = split(binary);
    const read = (id: number) => new Cursor(sectionOf(sections, id));
    const imported = WebAssembly.Module.imports(new WebAssembly.Module(binary)).length;
    // A type is a mark, its parameters and its results, and each of those is one byte.
    const arities = read(SECTION.type).list(
      (type) => type.number() && [type.sized(), type.sized()][0]?.length,
    );
    const types = read(SECTION.function).list((type) => type.number());
    const bodies = read(SECTION.code).list((body) => body.sized());
    const [table, depth] = [read(SECTION.table).number(), read(SECTION.global).number()];
    const step = (op: number) => [
      OP.globalGet,
      ...number(depth),
      OP.const,
      1,
      op,
      OP.globalSet,
      ...number(depth),
    ];

    const typeOf = (index: number) => types[index - imported] ?? 0;
    const exports = functions.map((index, rank) => {
      const parameters = Array.from({ length: arities[typeOf(index)] ?? 0 }, (_, at) => [
        OP.localGet,
        ...number(at),
      ]);
      // The table has the original at 2 * rank, and the way to a new stack after it.
      const slot = [
        OP.globalGet,
        ...number(depth),
        OP.const,
        ...number(CALLS_ON_A_STACK),
        OP.and,
        OP.eqz,
        OP.const,
        ...number(2 * rank),
        OP.add,
      ];
      const call = [OP.callIndirect, ...number(typeOf(index)), table];
      bodies.push(bodies[index - imported] as Uint8Array);
      bodies[index - imported] = joined([
        list([]),
        step(OP.add),
        ...parameters,
        slot,
        call,
        step(OP.sub),
        [END],
      ]);
      return joined([name(`original ${rank}`), [0], number(imported + bodies.length - 1)]);
    });
    sections = replaced(sections, SECTION.code, list(bodies.map(sized)));
    sections = extended(
      sections,
      SECTION.function,
      functions.map((index) => number(typeOf(index))),
    );
    sections = extended(sections, SECTION.table, [[FUNCREF, 0, ...number(2 * functions.length)]]);
    sections = extended(sections, SECTION.global, [[I32, 1, OP.const, 0, END]]);
    sections = extended(sections, SECTION.export, [
      ...exports,
      joined([name("calls"), [1, table]]),
    ]);
    this.module = new WebAssembly.Module(assemble(sections));
    this.adapters = functions.map(
      (index) =>
        new WebAssembly.Module(
          assemble([
            [SECTION.type, sectionOf(sections, SECTION.type)],
            [
              SECTION.import,
              list([joined([name("page"), name("call"), [0], number(typeOf(index))])]),
            ],
            [SECTION.export, list([joined([name("call"), [0, 0]])])],
          ]),
        ),
    );
  }

  /** Runs an instance of its module. */
  async start({ exports }: WebAssembly.Instance): Promise<void> {
    const table = exports.calls as WebAssembly.Table;
    let stacks = 0;
    this.adapters.forEach((adapter, rank) => {
      const original = exports[`original ${rank}`];
      const onNewStack = promising(original);
      const call =
        Suspending &&
        new Suspending(async (...values) => {
          if (++stacks > MAX_STACKS) throw new TooDeep();
          // Until the first wait, this function itself is on the caller's stack.
          await null;
          const result = await onNewStack(...values);
          stacks--;
          return result;
        });
      table.set(2 * rank, original);
      table.set(
        2 * rank + 1,
        new WebAssembly.Instance(adapter, { page: { call } } as WebAssembly.Imports).exports.call,
      );
    });
    await promising(exports._start)();
  }
}
