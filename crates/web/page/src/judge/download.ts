// Fetches a runtime's large files, and keeps them in the browser's cache.

import type { Loading } from "./protocol";

/** A folder of the site, whose name has the runtime's version, and the packed size of each file in it. */
export interface Runtime {
  name: string;
  folder: string;
  sizes: Record<string, number>;
  /** Its small files, which are imported as they are. */
  scripts: string[];
}

export type RuntimeFiles = Map<string, Blob>;

/** Gives the worker that calls this its `runtime`, and tells the page how far that has come. */
export async function download(site: string, runtime: Runtime): Promise<void> {
  serve(await fetchRuntime(site, runtime, (progress) => postMessage(progress satisfies Loading)));
}

/** Each file is packed with gzip, whose checksum shows a cut download. */
export async function fetchRuntime(
  site: string,
  { name, folder, sizes, scripts }: Runtime,
  onProgress: (progress: { downloaded: number; of: number }) => void,
): Promise<RuntimeFiles> {
  const addressOf = (file: string) => `${site}${folder}/${file}.packed`;
  const cache = await globalThis.caches?.open(`lockstep ${site}${name}`).catch(() => undefined);
  const progress = { downloaded: 0, of: Object.values(sizes).reduce((sum, size) => sum + size) };
  const fetchOne = async (file: string, mode: RequestCache): Promise<[string, Blob]> => {
    const cached = await cache?.match(addressOf(file));
    const response = cached ?? (await fetch(addressOf(file), { cache: mode }));
    if (!response.ok || !response.body) throw new Error(`${file}: HTTP ${response.status}`);
    const chunks: BlobPart[] = [];
    const counter = new TransformStream({
      transform(chunk, next) {
        chunks.push(chunk);
        progress.downloaded += chunk.length;
        if (!cached) onProgress(progress);
        next.enqueue(chunk);
      },
    });
    const unpacked = response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    // Firefox reports a fault under `Response.blob` as uncaught, even if it is caught.
    const parts: BlobPart[] = [];
    const sink = new WritableStream({ write: (part) => void parts.push(part) });
    await unpacked.pipeTo(sink).catch(async (error) => {
      await cache?.delete(addressOf(file));
      throw error;
    });
    // With no room it is downloaded again next time.
    if (!cached) await cache?.put(addressOf(file), new Response(new Blob(chunks))).catch(() => {});
    return [file, new Blob(parts)];
  };
  // Plain HTTP has only the browser's ordinary cache. The folder's name has the version, so nothing there
  // is out of date, but it may be cut.
  const fetchWhole = (file: string) =>
    cache
      ? fetchOne(file, "no-store")
      : fetchOne(file, "force-cache").catch(() => fetchOne(file, "reload"));
  const files = new Map(await Promise.all(Object.keys(sizes).map(fetchWhole)));
  for (const address of scripts.map((script) => `${site}${folder}/${script}`)) {
    if (!(await cache?.match(address))) await cache?.add(address).catch(() => {});
  }
  for (const { url } of (await cache?.keys()) ?? []) {
    if (!url.startsWith(`${site}${folder}/`)) await cache?.delete(url);
  }
  return files;
}

/** From now on, this worker's `fetch` answers with these `files` and no others. */
export function serve(files: RuntimeFiles): void {
  globalThis.fetch = async (address) => {
    const file = String(address).split("/").at(-1) ?? "";
    const headers = { "content-type": file.endsWith(".wasm") ? "application/wasm" : "text/plain" };
    return new Response(files.get(file), { status: files.has(file) ? 200 : 404, headers });
  };
}
