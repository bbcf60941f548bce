// Bundles the page. `cargo xtask web` runs this, with the WebAssembly bindings in BINDINGS.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { builtinModules, createRequire } from "node:module";
import { basename, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type OutputFile, type Plugin } from "esbuild";
import { notices } from "./notices";
import type { Runtime } from "./src/judge/download";

const { BINDINGS = "", OUT = "", LOCKSTEP_DOWNLOAD = "", RUST_NOTICES = "" } = process.env;

/** What stands for node's modules in the worker that runs JavaScript. */
const SHIMS = {
  "node:assert": "assert",
  "node:buffer": "buffer",
  "node:events": "events",
  "node:path": "path-browserify",
  "node:stream": "readable-stream",
  "node:util": "util",
};

/** Copies a package's scripts into the site, and packs its large files. */
async function runtime(
  name: string,
  home: string,
  scripts: string[],
  large: string[],
): Promise<Runtime> {
  const { version } = JSON.parse(
    await readFile(join("node_modules", home, "package.json"), "utf8"),
  );
  const [folder, sizes] = [`${name}-${version}`, {} as Record<string, number>];
  await mkdir(join(OUT, folder), { recursive: true });
  for (const path of scripts)
    await copyFile(join("node_modules", home, path), join(OUT, folder, basename(path)));
  for (const path of large) {
    const packed = join(OUT, folder, `${basename(path)}.packed`);
    if (!existsSync(packed)) {
      await writeFile(`${packed}.part`, gzipSync(await readFile(join("node_modules", home, path))));
      await rename(`${packed}.part`, packed);
    }
    sizes[basename(path)] = (await stat(packed)).size;
  }
  return { name, folder, sizes, scripts: scripts.map((path) => basename(path)) };
}

function nodeNames(): typeof NODE {
  const require = createRequire(resolve("build.ts"));
  const names = builtinModules.filter(
    (name) => !/^_|^node:|^(sys|wasi|punycode|constants|trace_events)$/.test(name),
  );
  return {
    globals: [...Object.getOwnPropertyNames(globalThis), "Iterator"],
    modules: Object.fromEntries(names.map((name) => [name, Object.keys(require(name))])),
  };
}

/** The path of each source that has gone into a bundle. */
const bundled = new Set<string>();

const hashOf = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 12);

const policyHashOf = (script: string): string =>
  `sha256-${createHash("sha256").update(script).digest("base64")}`;

async function bundle(
  entry: string,
  constants: object,
  options: BuildOptions = {},
): Promise<OutputFile[]> {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles = [], metafile } = await build({
    entryPoints: { page: join("src", entry) },
    alias: {
      "lockstep-wasm": join(BINDINGS, "lockstep.js"),
      "lockstep-class-wasm": join(BINDINGS, "class/lockstep.js"),
      ...SHIMS,
    },
    define: Object.fromEntries(define),
    loader: {
      ".py": "text",
      ".txt": "text",
      ".h": "text",
      ".css": entry.endsWith(".css") ? "css" : "text",
    },
    jsx: "automatic",
    jsxImportSource: "preact",
    target: "es2022",
    outdir: OUT,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    ...options,
  });
  for (const path of Object.keys(metafile?.inputs ?? {})) bundled.add(path);
  return outputFiles;
}

const textOf = async (...call: Parameters<typeof bundle>): Promise<string> =>
  (await bundle(...call))[0]?.text ?? "";

/** Pyodide's scripts also name node's modules, which they never load in a browser. */
const WITH_PYODIDE: BuildOptions = {
  external: ["node:*", "ws"],
  logOverride: { "empty-import-meta": "silent", "direct-eval": "silent" },
};

/** Gives `worker:NAME` the script of `judge/NAME.ts` as its text. */
function workers(constants: object): Plugin {
  // npm's own `process` would run the streams on real timers.
  const ownProcess: Plugin = {
    name: "process",
    setup: ({ onResolve }) =>
      onResolve({ filter: /^process\/?$/ }, () => ({
        path: resolve("src/judge/javascript/process.ts"),
      })),
  };
  return {
    name: "workers",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^worker:/ }, ({ path }) => ({
        path: path.replace("worker:", ""),
        namespace: "worker",
      }));
      onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => ({
        contents: await textOf(
          `judge/${path}.ts`,
          constants,
          path.endsWith("confined") ? WITH_PYODIDE : { plugins: [ownProcess] },
        ),
        loader: "text",
      }));
    },
  };
}

/** Workers are started from text, since only those inherit this policy from the page. */
function policy(script: string, data: string, workers = ""): string {
  return [
    "default-src 'none'",
    `script-src ${script} 'unsafe-eval'`,
    // CodeMirror adds its own styles.
    "style-src 'self' 'unsafe-inline'",
    `connect-src ${data}`,
    `worker-src blob: ${workers}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

const cores = ["", "2", "3", "4"].map((number) => `gen/llvm.core${number}.wasm`);
const [PYODIDE, CLANG, shell, wasm, style, ENGINE_WORKER] = await Promise.all([
  runtime(
    "pyodide",
    "pyodide",
    ["pyodide.mjs", "pyodide.asm.mjs"],
    ["pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"],
  ),
  runtime("clang", "@yowasp/clang", ["gen/bundle.js"], [...cores, "gen/llvm-resources.tar"]),
  readFile("src/index.html", "utf8"),
  readFile(join(BINDINGS, "lockstep_bg.wasm")),
  textOf("style/index.css", {}),
  textOf("engine/worker.ts", {}),
]);
const WASM_FILE = `page-${hashOf(wasm)}.wasm`;
const STYLE_FILE = `page-${hashOf(style)}.css`;
const classWasm = await readFile(join(BINDINGS, "class/lockstep_bg.wasm"));
const SANDBOX_SCRIPT = await textOf("class/sandbox/frame.ts", {});
const forClasses = {
  CLASS_WORKER: await textOf("class/worker.ts", {}),
  CLASS_WASM_FILE: `class-${hashOf(classWasm)}.wasm`,
  SANDBOX_SCRIPT,
  SANDBOX_HASH: policyHashOf(SANDBOX_SCRIPT),
};
const constants = { ENGINE_WORKER, WASM_FILE, DOWNLOAD_ADDRESS: LOCKSTEP_DOWNLOAD };
const plugins = [workers({ PYODIDE, CLANG, NODE: nodeNames() })];
const page = (rules: string, head: string): string =>
  shell.replace("{policy}", rules).replace("<!-- code -->", () => head);

const inline = await textOf(
  "main.tsx",
  { ...constants, INLINE_WASM: wasm.toString("base64") },
  { plugins },
);
const scripts = await bundle(
  "main.tsx",
  { ...constants, ...forClasses, PYODIDE, INLINE_WASM: "" },
  { plugins, format: "esm", splitting: true, entryNames: "[name]-[hash]" },
);
const assets = {
  ...Object.fromEntries(scripts.map(({ path, text }) => [basename(path), text])),
  [STYLE_FILE]: style,
  [WASM_FILE]: wasm,
  [forClasses.CLASS_WASM_FILE]: classWasm,
};
const entry = Object.keys(assets).find((name) => /^page-\w+\.js$/.test(name));
const index = page(
  policy(`'self' '${forClasses.SANDBOX_HASH}'`, "'self'", "'self'"),
  `<link rel="stylesheet" href="${STYLE_FILE}"><script type="module" src="${entry}"></script>`,
);
const isForTeachers = (name: string) => /^(class|confined)-/.test(name);
const RELEASE = {
  name: hashOf(index + Object.keys(assets)),
  files: Object.keys(assets).filter((name) => !isForTeachers(name)),
  forTeachers: Object.keys(assets).filter(isForTeachers),
};
const noticesText = (await readFile(RUST_NOTICES, "utf8")) + (await notices(bundled));
const escaped = noticesText.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const files = {
  ...assets,
  "index.html": index,
  "service-worker.js": await textOf("service-worker.ts", { RELEASE }),
  "NOTICES.txt": `\ufeff${noticesText}`,
  "lockstep.html": page(
    policy(`'${policyHashOf(inline)}'`, "'none'"),
    `<style>${style}</style><script type="module">${inline}</script>`,
  ).replace("<!-- notices -->", () => `<pre id="notices" hidden>${escaped}</pre>`),
};
for (const name of await readdir(OUT)) {
  const isOwn = /\.(js|css|wasm)$|^(pyodide|clang)/.test(name);
  const isStale = isOwn && ![PYODIDE.folder, CLANG.folder].includes(name);
  if (isStale) await rm(join(OUT, name), { recursive: true });
}
await Promise.all(
  Object.entries(files).map(([name, content]) => writeFile(join(OUT, name), content)),
);
