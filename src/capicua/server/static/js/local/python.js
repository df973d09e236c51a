// Starts Python in the worker. A plain start takes seconds, so the first one leaves a snapshot of
// its memory on the device, and the later ones begin from that.

import { root, version } from "../lib/app.js";
import { readSnapshot, writeSnapshot } from "./store.js";

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */
/** @typedef {(call: string) => string} Engine From a call's JSON to its reply's. */

const RUNTIME = `${root}app/pyodide-314.0.8/`;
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
  const archive = download(`${root}app/${version}/engine.zip`);
  const snapshot = await readSnapshot(root).catch(() => undefined);
  if (snapshot?.version === version) {
    try {
      return engineOf(
        await load(archive, { _loadSnapshot: snapshot.memory }, snapshot.memory.length),
      );
    } catch (error) {
      console.warn("The snapshot could not be restored.", error);
    }
  }
  const python = await load(archive, {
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

/** @param {Promise<Uint8Array>} archive @param {PyodideConfig} options @param {number} [bytes] Of memory to begin with. */
async function load(archive, options, bytes = 0) {
  const failure = wasmFailure();
  const modules = Promise.all(
    ["pyodide", "pyodide.asm"].map((name) => import(`${RUNTIME}${name}.js`)),
  );
  const loading = modules.then(
    /** @returns {Promise<PyodideAPI>} */
    ([{ loadPyodide }, { default: createModule }]) => {
      /** Pyodide cannot restore a snapshot that is larger than its first memory. @param {object} settings */
      async function createPyodideModule(settings) {
        const module = await createModule(settings);
        while (module.HEAP8.length < bytes) if (!module._malloc(2 ** 20)) break;
        return module;
      }
      return loadPyodide({ indexURL: RUNTIME, createPyodideModule, ...options });
    },
  );
  const [python, files] = await Promise.race([Promise.all([loading, archive]), failure]);
  // A snapshot holds no files, and some modules are imported late.
  python.FS.writeFile(ARCHIVE, files);
  return python;
}

const { instantiateStreaming } = WebAssembly;

/**
 * Pyodide waits for ever if its WebAssembly fails to load, or is served as another type, as some
 * hosts do. @returns {Promise<never>}
 */
function wasmFailure() {
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const headers = { "Content-Type": "application/wasm" };
      const typed = Promise.resolve(source).then(({ body }) => new Response(body, { headers }));
      const instance = instantiateStreaming(typed, imports);
      instance.catch(reject);
      return instance;
    };
  });
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
