// What `build.ts` supplies.

declare const ENGINE_WORKER: string;
declare const JAVASCRIPT_WORKER: string;
declare const PYTHON_WORKER: string;
/** The engine in base 64, in the page that is one file. Otherwise it is empty. */
declare const INLINE_WASM: string;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "lockstep-wasm" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function answer(request: string): string;
  export function decode(bytes: Uint8Array): string;
  export function phrase(locale: string, english: string): string;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
