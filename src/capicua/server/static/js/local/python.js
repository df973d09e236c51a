// Starts Python in the worker. A plain start takes seconds, so the first one leaves a snapshot of
// its memory on the device, and the later ones begin from that.

import { root, version } from "../lib/app.js";
import { readSnapshot, writeSnapshot } from "./store.js";

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */
/** @typedef {(call: string) => string} Engine From a call's JSON to its reply's. */

const RUNTIME = `${root}app/pyodide-314.0.8/`;
const WASM = `${RUNTIME}pyodide.asm.wasm`;
const STANDARD_LIBRARY = `${root}app/${version}/standard.zip`;
const ARCHIVE = "/engine.zip";
const START = `
import sys
sys.path.insert(0, "${ARCHIVE}")
from capicua.server.local.engine.in_browser import start
`;
// Python compiles each zipped module twice, once only to learn its name. This runs before most.
const SITE_CUSTOMIZE = `
from zipimport import zipimporter
def get_filename(self, name):
    suffix = "/__init__.py" if self.is_package(name) else ".py"
    return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{suffix}"
zipimporter.get_filename = get_filename
`;

/**
 * One at a time where the browser can see to it, so that a second start has the first's snapshot.
 * @param {string} language @returns {Promise<Engine>}
 */
export const startPython = (language) =>
  navigator.locks?.request(`python ${root}`, () => start(language)) ?? start(language);

/** @param {string} language */
async function start(language) {
  const [parts, snapshot] = await Promise.all([
    loadParts(),
    readSnapshot(root).catch(() => undefined),
  ]);
  if (snapshot?.version === version) {
    try {
      return engineOf(await run(parts, { _loadSnapshot: snapshot.memory }, snapshot.memory.length));
    } catch (error) {
      console.warn("The snapshot could not be restored.", error);
    }
  }
  const python = await run(parts, {
    _makeSnapshot: true,
    fsInit: async (files, { sitePackages }) =>
      files.writeFile(`${sitePackages}/sitecustomize.py`, SITE_CUSTOMIZE),
  });
  python.runPython(`${START}engine = start(${JSON.stringify(language)})`);
  // With no room for it, each start is a plain one.
  await writeSnapshot(root, { version, memory: python.makeMemorySnapshot() }).catch(() => {});
  return engineOf(python);
}

/** @param {PyodideAPI} python @returns {Engine} */
const engineOf = (python) => python.runPython("engine.reply_json");

/** All at once. Left to itself, Pyodide would take one after another. */
async function loadParts() {
  // Some hosts serve WebAssembly as another type.
  const headers = { "Content-Type": "application/wasm" };
  const [wasm, { loadPyodide }, { default: createModule }, archive] = await Promise.all([
    download(WASM).then(({ body }) =>
      WebAssembly.compileStreaming(new Response(body, { headers })),
    ),
    import(`${RUNTIME}pyodide.js`),
    import(`${RUNTIME}pyodide.asm.js`),
    download(`${root}app/${version}/engine.zip`).then((response) => response.arrayBuffer()),
  ]);
  return { wasm, loadPyodide, createModule, archive };
}

/**
 * @param {Awaited<ReturnType<typeof loadParts>>} parts @param {PyodideConfig} options
 * @param {number} [bytes] Of memory to begin with.
 * @returns {Promise<PyodideAPI>}
 */
async function run({ wasm, loadPyodide, createModule, archive }, options, bytes = 0) {
  /** Pyodide cannot restore a snapshot that is larger than its first memory. @param {object} settings */
  async function createPyodideModule(settings) {
    const module = await createModule(settings);
    while (module.HEAP8.length < bytes) if (!module._malloc(2 ** 20)) break;
    return module;
  }
  const python = await Promise.race([
    useCompiled(wasm),
    loadPyodide({
      indexURL: RUNTIME,
      stdLibURL: STANDARD_LIBRARY,
      createPyodideModule,
      ...options,
    }),
  ]);
  // A snapshot holds no files, and some modules are imported late.
  python.FS.writeFile(ARCHIVE, new Uint8Array(archive));
  return python;
}

const { fetch } = globalThis;

/**
 * Pyodide has no option for a module that is already compiled, so its two calls are replaced.
 * It waits for ever if the second fails; the result then rejects.
 * @param {WebAssembly.Module} module @returns {Promise<never>}
 */
function useCompiled(module) {
  globalThis.fetch = async (url, options) =>
    String(url) === WASM ? new Response() : fetch(url, options);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}
