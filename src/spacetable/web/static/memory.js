// Small things that a browser remembers. Where storage is blocked, they last as long as the page.

const remembered = new Map();

export function recall(name) {
  try {
    return localStorage.getItem(name) ?? remembered.get(name);
  } catch {
    return remembered.get(name);
  }
}

export function keep(name, value) {
  remembered.set(name, String(value));
  try {
    localStorage.setItem(name, value);
  } catch {
    // It is in `remembered`.
  }
}
