// The `process` that the bundled shims of node's modules see. `node.ts` fills in the rest.

export const env: Record<string, string> = {};

export function nextTick(work: (...values: unknown[]) => void, ...values: unknown[]): void {
  Promise.resolve().then(() => work(...values));
}
