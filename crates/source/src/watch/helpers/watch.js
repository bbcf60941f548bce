// Logs a JavaScript program's search. `log.rs` has the format.

// This comes after the program, and only a function can be called from above its own text.
// biome-ignore lint/correctness/noUnusedVariables: the watched program calls it.
function lockstep() {
  /** @type {{ watcher?: ReturnType<typeof lockstepWatcher> }} */
  const kept = Object(lockstep);
  kept.watcher ??= lockstepWatcher();
  return kept.watcher;
}

function lockstepWatcher() {
  const MAX_EVENTS = 100_000;
  const MAX_BYTES = 300_000;
  const MAX_DEPTH = 3;
  const MAX_ITEMS = 130;
  /** @type {string[][]} The arguments of the open calls, for each site. */
  const callers = [];
  const logged = new Set();
  let events = 0;
  let written = 0;
  let isCut = false;
  let lineOfCall = 0;

  /**
   * @param {any} value
   * @returns {string}
   */
  function show(value, depth = 0) {
    if (Number.isSafeInteger(value) || typeof value === "boolean") return `${Number(value)}`;
    if (typeof value === "string") {
      if (value.length === 1) return `${value.charCodeAt(0)}`;
      // Letters alone are the moves so far, which would make every state differ.
      return /^[a-z]*$/i.test(value) ? "[]" : show([...value]);
    }
    const items = typeof value === "object" && value ? Object.values(value) : [];
    // A table of visited states has three dimensions or more.
    const isTable = depth > 0 && items.length > 2 && Array.isArray(items[0]?.[2]);
    if (depth > MAX_DEPTH || items.length > MAX_ITEMS || isTable) return "[]";
    return `[${items.map((item) => show(item, depth + 1))}]`;
  }

  function hasRoom() {
    if (!isCut && (++events > MAX_EVENTS || written > MAX_BYTES)) {
      isCut = true;
      console.log("@lockstep cut");
    }
    return !isCut;
  }

  /** @param {string} line */
  function write(line) {
    written += line.length + 16;
    console.log(`@lockstep ${line}`);
  }

  return {
    /** @type {<T>(site: number, value: T) => T} */
    note(site, value) {
      if (hasRoom()) write(`${site} ${show(value)}`);
      return value;
    },
    /** @type {<T>(site: number, values: Iterable<T>) => Iterable<T>} */
    *each(site, values) {
      for (const value of values) yield this.note(site, value);
    },
    /** @type {<T>(line: number, value: T) => T} */
    at(line, value) {
      lineOfCall = line;
      return value;
    },
    /** @type {(site: number, values: unknown[]) => void} */
    enter(site, values) {
      callers[site] ??= ["[]"];
      const own = hasRoom() ? show(values) : "[]";
      const line = `${site} [${lineOfCall},${callers[site].at(-1)},${own}]`;
      if (!isCut && !logged.has(line)) {
        logged.add(line);
        write(line);
      }
      lineOfCall = 0;
      callers[site].push(own);
    },
    /** @type {(site: number) => void} */
    leave(site) {
      callers[site]?.pop();
    },
  };
}
