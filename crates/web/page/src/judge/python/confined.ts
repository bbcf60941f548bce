// The worker for somebody else's Python. It can fetch nothing, so Pyodide's scripts are bundled into it,
// and the large files come with the first order.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { serve } from "../download";
import { takeOrders } from "./interpreter";

takeOrders(({ site, files = new Map() }) => {
  serve(files);
  return loadPyodide({ indexURL: site, createPyodideModule });
});
