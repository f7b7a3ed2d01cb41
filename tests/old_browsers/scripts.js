// Syntax, built-in methods and DOM APIs that are too new. With no types to go by, it goes by names.

import { parse } from "acorn";

import { isTooNew, tables } from "./support.js";

const { api, css, html, javascript } = tables;
const { builtins } = javascript;
const DOM = /^(Node|NodeList|Document|DOMTokenList|Storage|WebSocket|EventTarget|(UI|Mouse|Keyboard|Pointer|Submit)?Event|(HTML|SVG)?\w*Element)$/;
const domKinds = Object.keys(api).filter((name) => DOM.test(name)).map((name) => api[name]);
const everyKind = [...domKinds, ...Object.values(builtins)];
const OUR_OWN = new Set(["role", "show"]); // The pages use these names for things of their own.
const capital = (name) => name[0].toUpperCase() + name.slice(1);
const dashed = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function* walk(node, parent) {
  yield [node, parent];
  for (const child of Object.values(node).flat()) if (child?.type) yield* walk(child, node);
}

function isNewInAll(kinds, name) {
  const found = kinds.map((kind) => kind[name]).filter((it) => it?.__compat);
  return found.length > 0 && found.every((it) => isTooNew(it));
}

function declaredNames(nodes) {
  const patterns = nodes.flatMap(([it]) => [it.id, it.param, it.local, ...(it.params ?? [])]).filter(Boolean);
  return new Set(patterns.flatMap((pattern) => [...walk(pattern)].map(([it]) => it.name)));
}

const isNewGlobal = (name) => isTooNew(builtins[name] ?? api[name] ?? api.Window[name]);

function isNewMember({ object, property: { name } }, isCalled, own) {
  if (object.property?.name === "style") return isTooNew(css.properties[dashed(name)]);
  if (object.type === "Identifier" && !own.has(object.name)) {
    if (object.name === "window") return isNewGlobal(name);
    const kind = builtins[object.name] ?? api[capital(object.name)];
    const member = kind?.[`${name}_static`] ?? kind?.[name];
    if (member) return isTooNew(member);
  }
  // What is only read may well be the game's data, which no built-in's name should rule out.
  return !OUR_OWN.has(name) && isNewInAll(isCalled ? everyKind : domKinds, name);
}

function tooNew(node, parent, own) {
  if (node.type === "MemberExpression" && !node.computed) {
    return isNewMember(node, parent.callee === node, own) && `.${node.property.name}`;
  }
  if (node.type === "Identifier") {
    const isLabel = (parent.property === node || parent.key === node) && !parent.computed;
    return !isLabel && !own.has(node.name) && parent.operator !== "typeof" && isNewGlobal(node.name) && node.name;
  }
  if (node.regex) return /\(\?<[=!]/.test(node.regex.pattern) && "lookbehind";
  if (node.callee?.name === "el") {
    const tag = (node.arguments[0].value ?? node.arguments[0].quasis?.[0].value.raw ?? "").split(".")[0];
    return isTooNew(html.elements[tag]) && `<${tag}>`;
  }
  return false;
}

// Each is [line, what]. A script that every browser must read is held to ES3.
export function faultsOfScript(source, { forEveryBrowser = false } = {}) {
  const language = forEveryBrowser ? { ecmaVersion: 3 } : { ecmaVersion: 2018, sourceType: "module" };
  let nodes;
  try {
    nodes = [...walk(parse(source, { ...language, locations: true }))];
  } catch (error) {
    return [[error.loc.line, `syntax: ${error.message}`]];
  }
  const own = declaredNames(nodes);
  return nodes.map(([node, parent]) => [node.loc.start.line, tooNew(node, parent, own)]).filter(([, what]) => what);
}
