// What `build.ts` supplies.

declare const ENGINE_WORKER: string;
/** The engine in base 64, in the page that is one file. Otherwise it is empty. */
declare const INLINE_WASM: string;
/** The name of the engine's file, which has its hash. */
declare const WASM_FILE: string;
/** For the service worker: a hash of the whole release, the files that the page needs, and those of the Class screen. */
declare const RELEASE: { name: string; files: string[]; forTeachers: string[] };
declare const CLASS_WORKER: string;
declare const CLASS_WASM_FILE: string;
/** The script of the sandbox's frame, and its hash as a content security policy writes it. */
declare const SANDBOX_SCRIPT: string;
declare const SANDBOX_HASH: string;
/** Where the commands can be downloaded, or nothing. */
declare const DOWNLOAD_ADDRESS: string;
declare const PYODIDE: import("./judge/download").Runtime;
declare const CLANG: import("./judge/download").Runtime;
/** The globals of the node that built the page, and the members of each of its modules. */
declare const NODE: { globals: string[]; modules: Record<string, string[]> };

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "lockstep-wasm" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function answer(request: string): string;
  export function decode(bytes: Uint8Array): string;
  export function guessLanguage(source: string): string | undefined;
  export function portable(source: string, isC: boolean): string;
  export function withWideLong(source: string): string;
  export function phrase(locale: string, english: string): string;
}

declare module "lockstep-class-wasm" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function answerClass(message: string, download: Uint8Array, roster: Uint8Array): string;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: never;
  export default create;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

/** The bundled script of a worker in `judge`, which is downloaded when it is first imported. */
declare module "worker:*" {
  const script: string;
  export default script;
}
