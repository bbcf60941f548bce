// Keeps one release of the page in the browser, so that it works with no network.
//
// Every file but `index.html` has its hash in its name. So a page from the network gets its own release, whole,
// and a page from the cache gets that one. The cache of the release before goes once its last tab has closed.

/** The parts of a service worker's events that are used here. */
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** On a network that answers no faster, the page opens from the cache. */
const PATIENCE_MS = 3000;

const site = new URL(".", location.href).href;
const family = `lockstep page ${site} `;
const own = family + RELEASE.name;

function on(name: string, listener: (event: WorkerEvent) => void): void {
  addEventListener(name, listener as EventListener);
}

on("install", (event) => event.waitUntil(store()));
on("activate", (event) => event.waitUntil(takeOver()));
on("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && [site, `${site}index.html`].includes(path ?? "")) {
    event.respondWith(newestPage());
  } else if (RELEASE.forTeachers.some((name) => path === site + name)) {
    event.respondWith(storedOnFirstUse(request));
  } else if (request.method === "GET" && !path?.endsWith(".packed")) {
    // A runtime's scripts are in its own cache, where `download.ts` puts them beside its packed files.
    event.respondWith(caches.match(request).then((cached) => cached ?? fetch(request)));
  }
});

async function store(): Promise<void> {
  const cache = await caches.open(own);
  await cache.addAll([new Request(site, { cache: "no-cache" }), ...RELEASE.files]);
}

async function storedOnFirstUse(request: Request): Promise<Response> {
  const cache = await caches.open(own);
  if (!(await cache.match(request))) await cache.add(request).catch(() => {});
  return (await cache.match(request)) ?? fetch(request);
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== own) await caches.delete(name);
  }
  await (self as unknown as { clients: { claim(): Promise<void> } }).clients.claim();
}

async function newestPage(): Promise<Response> {
  const cached = await newestCached();
  const fresh = fetch(site, { cache: "no-cache" });
  if (!cached) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, cached));
  const whole = fresh.then((response) => (response.ok ? response : cached)).catch(() => cached);
  return Promise.race([whole, late]);
}

/** A newer release may be stored already, while its own worker waits for the open tabs to close. */
async function newestCached(): Promise<Response | undefined> {
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  const pages = await Promise.all(names.map((cacheName) => caches.match(site, { cacheName })));
  return pages.findLast((page) => page);
}

export {};
