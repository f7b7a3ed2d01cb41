// Builds the page. All text goes in as text nodes, so nothing in it is ever markup.

// el("li.friend.up", {id: "ann"}, "text", node, [more]). False, null and "" add nothing.
export function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  add(node, children);
  return node;
}

function add(node, child) {
  if (!child) return;
  if (Array.isArray(child)) child.forEach((each) => add(node, each));
  else if (child instanceof Node || typeof child === "string") node.append(child);
  else for (const [name, value] of Object.entries(child)) node.setAttribute(name, value);
}

const drawn = new WeakMap();

// Redraws a node with build(data), only if the data has changed or the node has been emptied.
export function fill(node, data, build) {
  const key = JSON.stringify([data]);
  if (drawn.get(node) === key && node.firstChild) return;
  drawn.set(node, key);
  const focused = node.contains(document.activeElement) ? document.activeElement.id : "";
  const children = build(data);
  node.textContent = "";
  add(node, children);
  const again = focused && document.getElementById(focused);
  if (again) again.focus({ preventScroll: true });
}
