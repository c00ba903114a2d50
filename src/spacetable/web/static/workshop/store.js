// What a browser keeps of the workshop, by game. A pack may be too large for localStorage.

const opened = new Promise((resolve, reject) => {
  const opening = indexedDB.open("workshop", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

const otherTabs = new BroadcastChannel("workshop");

// Hears what other tabs store under `key`.
export const watch = (key, listener) => otherTabs.addEventListener("message", ({ data }) => data === key && read(key).then(listener));

export async function read(key) {
  try {
    const asked = (await opened).transaction("kept").objectStore("kept").get(key);
    return await new Promise((resolve) => (asked.onsuccess = asked.onerror = () => resolve(asked.result)));
  } catch {
    return undefined;
  }
}

// Stores what `change` makes of the old value, in one step. Says whether that worked.
export async function update(key, change) {
  try {
    const transaction = (await opened).transaction("kept", "readwrite");
    const kept = transaction.objectStore("kept");
    kept.get(key).onsuccess = ({ target }) => kept.put(change(target.result), key);
    return await new Promise((resolve) => {
      transaction.oncomplete = () => {
        otherTabs.postMessage(key);
        resolve(true);
      };
      transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  }
}

const contents = ({ name, sheets }) => JSON.stringify([name, Object.values(sheets).map((rows) => rows.map((row) => row.cells))]);

export const shelf = async (game) => (await read(`${game}:shelf`)) ?? [];

// Nothing leaves the shelf unless it is taken back, or its owner throws it away.
export function shelve(game, draft) {
  const text = contents(draft);
  return update(`${game}:shelf`, (drafts = []) => [{ ...draft, at: Date.now() }, ...drafts.filter((each) => contents(each) !== text)]);
}

export const unshelve = (game, at) => update(`${game}:shelf`, (drafts = []) => drafts.filter((each) => each.at !== at));
