// Which language a pasted source is in, and whether the page can run it.

const NAMES: Record<string, string> = { cpp: "C++", javascript: "JavaScript", pypy: "PyPy" };

/** Pyodide and the compiler are not in the page that is one file. */
export const RUNNABLE = INLINE_WASM ? ["javascript"] : ["c", "cpp", "python", "javascript"];

/** A program in the second of each pair is also one in the first. */
const ALIKE = ["cpp c", "pypy python"];

/** The first that matches wins. */
const SIGNS: [language: string, sign: RegExp][] = [
  ["cpp", /^\s*#\s*include\s*<\w+>|using namespace|bits\/stdc/m],
  ["c", /^\s*#\s*include\s*</m],
  ["java", /static\s+void\s+main/],
  ["kotlin", /\bfun main\b/],
  ["go", /^package main\b/m],
  ["rust", /\bfn main\b/],
  ["javascript", /console\.log\(|\brequire\(|process\.stdout/],
  ["python", /\bprint\(|^def |sys\.std/m],
];

const COMMENTS_AND_STRINGS =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\*[\s\S]*?\*\/|\/\/.*|#(?!include| *include *<.*> *$).*/gm;

export function nameOf(id: string): string {
  return NAMES[id] ?? id.charAt(0).toUpperCase() + id.slice(1);
}

/** The language of `text`, if its code shows that it is not the `current` one. */
export function otherLanguage(text: string, current: string): string | undefined {
  const code = text.replace(COMMENTS_AND_STRINGS, " ");
  const guess = SIGNS.find(([, sign]) => sign.test(code))?.[0];
  return guess === current || ALIKE.includes(`${current} ${guess}`) ? undefined : guess;
}
