// Bundles the page. `cargo xtask web` runs this, with the WebAssembly bindings in BINDINGS.

import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

const { BINDINGS = "", OUT = "" } = process.env;
const PYODIDE = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

async function bundle(entry: string, constants: Record<string, unknown> = {}): Promise<string> {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = await build({
    entryPoints: [join("src", entry)],
    alias: { "lockstep-wasm": join(BINDINGS, "lockstep.js") },
    define: Object.fromEntries(define),
    loader: { ".py": "text", ".txt": "text" },
    jsx: "automatic",
    jsxImportSource: "preact",
    target: "es2022",
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/** Workers are started from text, since only those inherit this policy from the page. */
function policy(script: string, style: string, data: string): string {
  return [
    "default-src 'none'",
    `script-src ${script} 'unsafe-eval'`,
    `style-src ${style}`,
    `connect-src ${data}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

const digest = (text: string): string =>
  `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const [shell, wasm, style, engine, javascript, python] = await Promise.all([
  readFile("src/index.html", "utf8"),
  readFile(join(BINDINGS, "lockstep_bg.wasm")),
  bundle("style/index.css"),
  bundle("engine/worker.ts"),
  bundle("judge/javascript.ts"),
  bundle("judge/python.ts"),
]);
const workers = { ENGINE_WORKER: engine, JAVASCRIPT_WORKER: javascript, PYTHON_WORKER: python };
const page = (rules: string, head: string): string =>
  shell.replace("{policy}", rules).replace("<!-- code -->", () => head);

const inline = await bundle("main.tsx", { ...workers, INLINE_WASM: wasm.toString("base64") });
const files = {
  "index.html": page(
    policy("'self'", "'self'", "'self'"),
    '<link rel="stylesheet" href="page.css"><script defer src="page.js"></script>',
  ),
  "page.css": style,
  "page.js": await bundle("main.tsx", { ...workers, INLINE_WASM: "" }),
  "page.wasm": wasm,
  "lockstep.html": page(
    policy(digest(inline), digest(style), "'none'"),
    `<style>${style}</style><script type="module">${inline}</script>`,
  ),
};
await mkdir(join(OUT, "pyodide"), { recursive: true });
await Promise.all([
  ...Object.entries(files).map(([name, content]) => writeFile(join(OUT, name), content)),
  ...PYODIDE.map((name) =>
    copyFile(join("node_modules/pyodide", name), join(OUT, "pyodide", name)),
  ),
  copyFile("node_modules/pyodide/package.json", join(OUT, "pyodide/package.json")),
]);
