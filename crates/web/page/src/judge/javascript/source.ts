// A program's text as the body of a function, with every line in its place.

import { type Options, type Program, parse } from "acorn";

const SCRIPT: Options = { ecmaVersion: "latest", sourceType: "commonjs" };
const MODULE: Options = { ecmaVersion: "latest", sourceType: "module" };

type ParseError = SyntaxError & { pos: number; loc: { line: number; column: number } };

// biome-ignore lint/security/noGlobalEval: running the program is what this worker is for
const evaluate: (code: string) => (...scope: unknown[]) => unknown = globalThis.eval;

/** As node does, it takes a text that is no script for a module. A syntax error is thrown as text. */
export function compile(source: string, file: string): (...scope: unknown[]) => unknown {
  const text = source.replace(/^#!.*/, "");
  const wrapped = (start: string, body: string) =>
    evaluate(
      `(${start}(exports, require, module, __filename, __dirname) {${body}\n})\n//# sourceURL=${file}`,
    );
  try {
    // A text that closes the wrapper's brace would pass the second, but not the first.
    new Function(text);
    return wrapped("function", text);
  } catch (engineError) {
    const [script, module] = [SCRIPT, MODULE].map((options) => tried(text, options));
    if (module && "body" in module && script && "pos" in script) {
      return wrapped("async function", `"use strict";${withoutImports(text, module)}`);
    }
    const errors = [script, module].filter((result) => result && "pos" in result) as ParseError[];
    const [error] = errors.sort((a, b) => b.pos - a.pos);
    if (!error) throw `${engineError}\n`;
    const { line, column } = error.loc;
    throw `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}\n    at ${file}:${line}:${column + 1}\n`;
  }
}

function tried(text: string, options: Options): Program | ParseError {
  try {
    return parse(text, options);
  } catch (error) {
    return error as ParseError;
  }
}

/** Imports become calls of `require` at the start, and `export` goes. */
function withoutImports(text: string, { body }: Program): string {
  let [imports, rest] = ["", text];
  const blank = (start: number, end: number) => {
    rest = rest.slice(0, start) + rest.slice(start, end).replace(/./g, " ") + rest.slice(end);
  };
  for (const node of body) {
    if (node.type === "ImportDeclaration") {
      for (const part of node.specifiers) {
        const member =
          part.type === "ImportSpecifier" && text.slice(part.imported.start, part.imported.end);
        imports += `const ${member ? `{${member}: ${part.local.name}}` : part.local.name} = arguments[1](${node.source.raw});`;
      }
      blank(node.start, node.end);
    } else if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration") {
      blank(node.start, node.declaration?.start ?? node.end);
    }
  }
  return imports + rest;
}
