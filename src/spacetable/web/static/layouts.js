// A key's name in lower case. On a layout with other letters, such as Russian, it is the Latin letter on the same key.
export function keyOf({ key, code }) {
  const isForeign = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) && /^Key[A-Z]$/.test(code);
  return (isForeign ? code.at(-1) : key).toLowerCase();
}
