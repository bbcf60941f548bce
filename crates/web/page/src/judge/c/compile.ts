// Compiles C and C++ with Clang, as nearly as it can as the command does with GCC.

import type * as Clang from "@yowasp/clang";
import everyHeader from "../../../../../runner/src/stdc++.h";
import { download } from "../download";
import { decoding, type Lack } from "../protocol";
import { FROM_THE_PAGE } from "./faults";

export type Compiled =
  { program: Uint8Array<ArrayBuffer>; buildId: number } | { errors: string; lacks?: Lack };

interface Order {
  site: string;
  source: string;
  /** The source with a `long` of 64 bits, as under the command. Here it has 32. */
  wide: string;
  file: string;
  isDraft: boolean;
}

/** Without `-flto`, a large static array is written out whole, which takes minutes. */
const FLAGS = `-flto -fno-exceptions -fno-finite-loops -Wno-everything -Iinclude -include gcc.h -DONLINE_JUDGE -DBOJ
  -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN
  -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -lwasi-emulated-process-clocks -lwasi-emulated-signal
  -lwasi-emulated-mman -Wl,-s,--stack-first,-z,stack-size=67108864,--import-undefined -o program`;
/** WebAssembly does not trap where a processor would, so the program reports its own faults. */
const CHECKED = `-O2 -fsanitize=array-bounds,return,null,integer-divide-by-zero -fno-sanitize-link-runtime
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST`;
const DRAFT = "-O0 -ferror-limit=0";
const HEADERS = {
  "gcc.h": `#ifdef __cplusplus
    namespace std {
      template <class T> constexpr T __gcd(T a, T b) { return b ? __gcd(b, T(a % b)) : a; }
      template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
    }
    #endif`,
  bits: { "stdc++.h": everyHeader },
  __assertion_handler: `extern "C" void lockstep_assertion(const char *);
    #define _LIBCPP_ASSERTION_HANDLER(message) lockstep_assertion(message)`,
};

/** Further flags to try, if an error matches. The two libraries declare different names in a header. */
const SECOND_TRIES: [error: RegExp, flags: string][] = [
  [
    /is ambiguous|different kind of symbol|no (member|template) named '(random_shuffle|\w+ary_function)|gets/,
    "-std=gnu++14",
  ],
  [
    /undeclared identifier|no (member|template|type) named|unknown type name|undefined template/,
    "-include bits/stdc++.h",
  ],
  [/operator<=>|'(concept|requires|ranges|contains|span|format)'/, "-std=gnu++20"],
];

/** Errors in what GCC takes. The first group names it. */
const GCC_ONLY =
  /'(try|throw)' with exceptions disabled|'((?:ext|bits|tr1|sys)\/[^']+|\w+intrin\.h)' file not found|(?:identifier|named) '(_\w+)'|(variable-sized object) may not|(setjmp)|function (definition is not allowed here)(?=[\s\S]*\.c\b)/i;

let clang: Promise<typeof Clang> | undefined;

self.onmessage = async ({ data }: MessageEvent<Order>) => {
  try {
    clang ??= start(data.site);
    const compiler = await clang;
    postMessage({ isStarted: true });
    postMessage(await compile(compiler, data));
  } catch (error) {
    postMessage({ failed: String(error) });
  }
};

async function start(site: string): Promise<typeof Clang> {
  // The module takes `fetch` as it finds it.
  await download(site, CLANG);
  const compiler: typeof Clang = await import(`${site}${CLANG.folder}/bundle.js`);
  await compiler.runLLVM(undefined, {}, { fetchProgress: () => {} });
  return compiler;
}

async function compile(
  compiler: typeof Clang,
  { source, wide, file, isDraft }: Order,
): Promise<Compiled> {
  const command = file.endsWith(".c") ? "-std=gnu99 -fcommon" : "--driver-mode=g++ -std=gnu++17";
  const attempt = async (text: string, more = ""): Promise<Compiled> => {
    const flags = `${command} ${file} ${FLAGS} ${isDraft ? DRAFT : CHECKED} ${more}`
      .trim()
      .split(/\s+/);
    let errors = "";
    const write = decoding((said) => {
      errors += said;
    });
    const stderr = (bytes: Uint8Array | null) => bytes && write(bytes);
    try {
      const made = await compiler.commands.clang(
        flags,
        { [file]: text, include: HEADERS },
        { stderr, stdout: stderr, decodeASCII: false },
      );
      return linked(made?.program as Uint8Array<ArrayBuffer>, source);
    } catch (error) {
      if (error instanceof compiler.Exit) return { errors };
      throw error;
    }
  };
  const first = await attempt(wide);
  if ("program" in first || isDraft) return first;
  const matching = SECOND_TRIES.filter(
    ([error]) => error.test(first.errors) && !file.endsWith(".c"),
  );
  for (const [, flags] of matching) {
    const second = await attempt(wide, flags);
    if ("program" in second) return second;
  }
  if (wide !== source && "program" in (await attempt(source)))
    return { ...first, lacks: { kind: "feature", name: "64-bit long" } };
  const name = GCC_ONLY.exec(first.errors)?.slice(1).find(Boolean);
  return name ? { ...first, lacks: { kind: "feature", name } } : first;
}

/** The linker leaves every undefined function to the page, which has only a few. */
async function linked(program: Uint8Array<ArrayBuffer>, source: string): Promise<Compiled> {
  const imports = WebAssembly.Module.imports(await WebAssembly.compile(program));
  const { name } =
    imports.find(({ module, name }) => module === "env" && !FROM_THE_PAGE.includes(name)) ?? {};
  if (!name) return { program, buildId: Math.random() };
  const errors = `undefined reference to \`${name}'\n`;
  const isOfTheSystem = /^(__cxa|_Unwind|pthread_|[gs]etrlimit|fork|alarm|sigaction)/.test(name);
  return isOfTheSystem || !(name.startsWith("_Z") || source.includes(name) || name.includes("main"))
    ? { errors, lacks: { kind: "feature", name } }
    : { errors };
}
