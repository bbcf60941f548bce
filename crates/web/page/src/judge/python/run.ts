// The worker for a visitor's own Python, which fetches Pyodide from the site.

import { download } from "../download";
import { takeOrders } from "./interpreter";

takeOrders(async ({ site }) => {
  const indexURL = `${site}${PYODIDE.folder}/`;
  const [{ loadPyodide }] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    download(site, PYODIDE),
  ]);
  return loadPyodide({ indexURL });
});
