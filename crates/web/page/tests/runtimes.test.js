// Programs that are right under node, Python and GCC are right in the page. The expected outputs are
// held against those tools where they are installed.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { judged, ran, student } from "./visit.js";

const INPUT = "3 5\n#####\n#ORB#\n#####\n";

const READLINE = "const rl = require('readline').createInterface({ input: process.stdin });";

/** Each prints 73, which is 70 more than the first number of its input. */
const PROGRAMS = {
  javascript: [
    "end(require('fs').readFileSync('/dev/stdin').toString())",
    "import fs from 'fs'; end(fs.readFileSync(0, 'utf8'))",
    `${READLINE} a = []; rl.on('line', (l) => a.push(l)).on('close', () => end(a[0]))`,
    `${READLINE} (async () => { for await (const l of rl) return end(l) })()`,
    `${READLINE} rl.setPrompt(''); rl.on('line', (l) => { rl.pause(); rl.removeAllListeners('line'); end(l) })`,
    "let s = ''; process.stdin.on('data', (d) => { s += d }); process.stdin.on('end', () => end(s))",
    "const a = []; process.stdin.on('readable', () => { for (let d; (d = process.stdin.read()); ) a.push(d) }).on('end', () => end(Buffer.concat(a)))",
    "const b = Buffer.alloc(9); require('fs').readSync(0, b, 0, 9); process.on('exit', () => end(b))",
    "const t = process.hrtime(); process.hrtime(t); require('fs').promises.readFile('/dev/stdin').then(end)",
    "require('assert').ok(1); const e = new (require('events'))(); e.on('x', end); e.emit('x', require('util').format('%s', require('fs').readFileSync(0, 'utf8')))",
    "location = require('fs').readFileSync(0, 'utf8'); name = [location]; end(name[0])",
  ].map((start) => `${start}\nfunction end(text) { console.log(parseInt(text) + 70) }`),
  python: [
    "line = input()",
    "\ufeffimport sys; input = sys.stdin.readline; line = input()",
    "import sys; line = sys.stdin.buffer.read().decode()",
    "line = open(0).read()",
    "line = open('/dev/stdin').read()",
    "import os; line = os.read(0, os.fstat(0).st_size).decode()",
    "import fileinput; line = next(fileinput.input())",
    "import resource; resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK)); line = input()",
    "import os; print(int(input()[0]) + 70, flush=True); os._exit(0)",
    "import sys, functools; sys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\ndef f(n): return f(n - 1) if n else input()\nline = f(3000)",
    "import sys; sys.setrecursionlimit(10**6)\ndef f(n): return f(n - 1) if n else input()\nline = f(200000)",
  ].map((start) => `${start}\nprint(int(line.split()[0]) + 70)`),
  c: [
    '#include <stdio.h>\nstatic int big[25000000];\nint main() { long n; scanf("%ld", &n); big[n << 22] = 70; printf("%ld\\n", (n << 40 >> 40) + big[3 << 22]); }',
    '#include <stdio.h>\nint main() { solve(); }\nvoid solve() { int n; scanf("%d", &n); printf("%d\\n", n + 70); }',
    '#include <stdio.h>\nmain() { int n; scanf("%d", &n); printf("%d\\n", n + 70); }',
    '#include <stdio.h>\nvoid main() { int n; scanf("%d", &n); printf("%d\\n", n + 70); }',
  ],
  cpp: [
    "#include <bits/stdc++.h>\nusing namespace std;\nvolatile int last;\nint f(int n) { if (!n) { cin >> n; return n; } int got = f(n - 1); last = n; return got; }\nint main() { cout << f(100000) + __gcd(140, 210) << endl; }",
    "#include <iostream>\nmain() { register int n; std::cin >> n; char more[] = {n * 23 + 1}; std::cout << n + more[0] << std::endl; }",
  ],
};

/** The input comes from a file, as on a judge. */
const NATIVE = {
  javascript: ["main.js", "node --no-warnings main.js"],
  python: ["main.py", "python3 main.py"],
  c: ["main.c", "gcc -O2 main.c && ./a.out"],
  cpp: ["main.cc", "g++ -O2 main.cc && ./a.out"],
};

function natively(language, source) {
  const [[file, command], cwd] = [NATIVE[language], mkdtempSync(join(tmpdir(), "program-"))];
  writeFileSync(join(cwd, file), source);
  writeFileSync(join(cwd, "input"), INPUT);
  const { status, stdout } = spawnSync(`${command} < input`, { cwd, shell: true });
  rmSync(cwd, { recursive: true });
  return status === 127 ? undefined : String(stdout);
}

for (const [language, sources] of Object.entries(PROGRAMS)) {
  test(`${language} runs as it does outside the page`, async (t) => {
    const page = await student(t, language);
    await page.fill("#input", INPUT);
    for (const source of sources) {
      assert.equal(natively(language, source) ?? "73\n", "73\n", source);
      const { output, errors, said } = await ran(page, source);
      // Only a browser that can switch WebAssembly's stacks goes this deep.
      const canNest = await page.evaluate(() => "promising" in WebAssembly);
      if (language === "cpp" && !canNest) assert.match(said, /a limit of the page/);
      else assert.deepEqual([output, errors], ["73\n", ""], source);
    }
  });
}

for (const [language, source] of [
  [
    "python",
    "import builtins, fileinput\nnext(fileinput.input())\nassert not hasattr(builtins, 'seen')\nbuiltins.seen = 1\nprint(-1)",
  ],
  [
    "javascript",
    "require('fs').readFileSync(0); Object.defineProperty(Array.prototype, 'last', { get() {} }); console.log(-1)",
  ],
  [
    "javascript",
    "require('fs').readFileSync(0); if (globalThis.seen) throw 1; seen = 1; console.log(-1)",
  ],
  ["python", "import sys; sys.stdin = open('C:/내 문서/input.txt'); input(); print(-1)"],
  ["javascript", "require('node:fs').readFileSync(__dirname + '/input.txt'); console.log(-1)"],
]) {
  test(`each test starts afresh, with its input: ${source.slice(0, 60)}`, async (t) => {
    const report = await judged(await student(t, language), source);
    assert.match(report, /^Wrong answer.*It never found a solution/s);
    assert.equal(report.includes("input.txt"), source.includes("input.txt"), report);
  });
}
