// Matches and score sheets, in IndexedDB. They are users' data: a new VERSION must upgrade the old.
// Each is a text that only the engine reads, and a card for lists.

const DATABASE = "capicua";
const VERSION = 1;

/**
 * @typedef {{
 *   code: string, kind: "match" | "sheet", changed: number, game: string, names: string[],
 *   level: string | null, scores: number[], rounds: number, finished: boolean, daily?: string,
 * }} Card
 */
/** @typedef {{code: string, text: string, card: Omit<Card, "code" | "changed">}} Saved */

/**
 * Run `work` in one transaction, and give its request's result once that is on disk.
 * @template T
 * @param {IDBTransactionMode} mode @param {string[]} names Of its stores.
 * @param {(...stores: IDBObjectStore[]) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
function transaction(mode, names, work) {
  return new Promise((resolve, reject) => {
    // Opened each time: Safari drops a connection that has been idle in the background.
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = () => {
      for (const name of ["texts", "cards", "snapshots"]) opening.result.createObjectStore(name);
    };
    opening.onsuccess = () => {
      try {
        const running = opening.result.transaction(names, mode);
        const request = work(...names.map((name) => running.objectStore(name)));
        running.oncomplete = () => resolve(request.result);
        running.onabort = () => reject(running.error);
      } catch (error) {
        reject(error);
      } finally {
        opening.result.close();
      }
    };
  });
}

/** @param {string} code @returns {Promise<string | undefined>} */
export const readText = (code) => transaction("readonly", ["texts"], (texts) => texts.get(code));

/**
 * Store it, unless another tab has changed it since `before` was read.
 * @param {Saved} saved @param {string | undefined} before
 */
export async function writeText({ code, text, card }, before) {
  const found = await transaction("readwrite", ["texts", "cards"], (texts, cards) => {
    const reading = texts.get(code);
    reading.onsuccess = () => {
      if (reading.result !== before) return;
      texts.put(text, code);
      cards.put({ ...card, code, changed: Date.now() }, code);
    };
    return reading;
  });
  return found === before;
}

/** The latest first. @param {Card["kind"]} kind @returns {Promise<Card[]>} */
export async function readCards(kind) {
  /** @type {Card[]} */
  const all = await transaction("readonly", ["cards"], (cards) => cards.getAll()).catch(() => []);
  return all.filter((card) => card.kind === kind).sort((a, b) => b.changed - a.changed);
}

/** @param {string} code */
export const remove = (code) =>
  transaction("readwrite", ["texts", "cards"], (texts, cards) => {
    texts.delete(code);
    return cards.delete(code);
  });

/** Python's memory, which is only a cache. @typedef {{version: string, memory: Uint8Array}} Snapshot */

/** @param {string} site @returns {Promise<Snapshot | undefined>} */
export const readSnapshot = (site) =>
  transaction("readonly", ["snapshots"], (snapshots) => snapshots.get(site));

/** @param {string} site @param {Snapshot | null} snapshot */
export const writeSnapshot = (site, snapshot) =>
  transaction("readwrite", ["snapshots"], (snapshots) =>
    snapshots.put(snapshot ?? undefined, site),
  );
