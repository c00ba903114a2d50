// Makes a node match a new one in place, so that focus, scrolling and CSS transitions carry on.

export function morph(node, wanted) {
  // What is marked `data-keep` belongs to a script.
  if (node.isEqualNode(wanted) || (node.hasAttribute?.("data-keep") && wanted.hasAttribute("data-keep"))) return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = wanted.nodeValue;
    return;
  }
  const valueChanged = node.getAttribute("value") !== wanted.getAttribute("value");
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (node instanceof HTMLInputElement && valueChanged && !node.matches(":active")) node.value = wanted.getAttribute("value");
  morphChildren(node, wanted);
}

function morphChildren(parent, wanted) {
  const children = [...wanted.childNodes];
  const ids = new Set(children.map((child) => child.id));
  const named = new Map();
  for (const child of [...parent.children]) {
    if (child.id && ids.has(child.id)) named.set(child.id, child);
    else if (child.id) child.remove();
  }
  let next = parent.firstChild;
  for (const child of children) {
    // Moving a node would blur it, so first drop the nameless ones that stand in its way.
    while (named.has(child.id) && next && !next.id) next = drop(next);
    const fits = next && !next.id && next.nodeName === child.nodeName;
    const kept = child.id ? named.get(child.id) : fits ? next : undefined;
    if (kept && kept === next) next = next.nextSibling;
    else parent.insertBefore(kept ?? child, next);
    if (kept) morph(kept, child);
  }
  while (next) next = drop(next);
}

function drop(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}
