// The functions that a compiled program calls on undefined behaviour, and the few others that it lacks.

const MAX_REPORTS = 8;

/** Ends a run as a signal would. */
export class Abort extends Error {}

/** Reports in the words of the sanitizer's own runtime, which the engine reads for their lines. */
export class Faults {
  memory = new WebAssembly.Memory({ initial: 0 });
  private readonly reports = new Map<number, string>();

  readonly imports = {
    __ubsan_handle_out_of_bounds: (site: number, index: number) => {
      // An index that is wider than a pointer comes by its address.
      const width = 1 << (this.view.getUint16(this.word(site + 16) + 2, true) >> 1);
      const value = width > 32 ? this.word(index) : index;
      this.report(site, `index ${value} out of bounds`);
    },
    __ubsan_handle_type_mismatch_v1: (site: number) => this.report(site, "use of a null pointer"),
    __ubsan_handle_missing_return: (site: number) => {
      this.report(site, "execution reached the end of a value-returning function");
      throw new Abort("no return");
    },
    __ubsan_handle_divrem_overflow: (site: number) => {
      throw new Abort(`${this.place(site)}: error: division by zero`);
    },
    lockstep_assertion: (message: number) => {
      const text = this.text(message)
        .replace(/^.*failed: /s, "")
        .trim();
      if (this.reports.size < MAX_REPORTS) this.reports.set(message, `runtime error: ${text}\n`);
    },
    // Programs call it to pause or clear a Windows console.
    system: () => -1,
  };

  get all(): string {
    return [...this.reports.values()].join("");
  }

  private get view(): DataView {
    return new DataView(this.memory.buffer);
  }

  private report(site: number, message: string): void {
    if (this.reports.has(site) || this.reports.size === MAX_REPORTS) return;
    this.reports.set(site, `${this.place(site)}: runtime error: ${message}\n`);
  }

  private place(site: number): string {
    return `${this.text(this.word(site))}:${this.word(site + 4)}:${this.word(site + 8)}`;
  }

  private word(address: number): number {
    return this.view.getInt32(address >>> 0, true);
  }

  private text(address: number): string {
    const bytes = new Uint8Array(this.memory.buffer, address >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}

export const FROM_THE_PAGE = Object.keys(new Faults().imports);
