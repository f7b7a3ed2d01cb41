// CSS that is too new. It may be used inside @supports, or straight after a fallback for it.

import { generate, parse, walk } from "css-tree";

import { isTooNew, tables } from "./support.js";

const { css } = tables;
// A page that goes without these loses nothing that matters.
const OPTIONAL = new Set([
  ...["prefers-color-scheme", "prefers-reduced-motion", "color-scheme", "accent-color", "outline"],
  ...["overscroll-behavior", "scrollbar-width", "-webkit-tap-highlight-color", "-webkit-text-size-adjust"],
]);
const UNITS = /^(px|r?em|ex|ch|v(w|h|min|max)|fr|m?s|deg|turn|pt|cm|mm|in|dppx)$/;

const functions = new Map();
(function gather(group) {
  for (const [name, feature] of Object.entries(group)) {
    if (name !== "__compat" && (!functions.has(name) || group === css.types)) functions.set(name, feature);
    if (name !== "__compat") gather(feature);
  }
})(css.types);

function isNewProperty(property) {
  const [, prefix = "", name] = property.match(/^(-webkit-)?(.*)/);
  if (css.properties[property]) return isTooNew(css.properties[property]);
  if (prefix) return isTooNew(css.properties[name], prefix);
  return !property.startsWith("--") && !/^grid-(row-|column-)?gap$/.test(property);
}

// Gaps, `start` and `end` came to grids years before they came to flex boxes.
function tooNewForFlex({ property, value }, block) {
  const display = block.children.toArray().findLast((it) => it.property === "display");
  const layout = display ? generate(display.value) : "";
  if (/^(row-|column-)?gap$/.test(property)) return !layout.includes("grid") && "gap, unless beside display: grid";
  if (!layout.includes("flex")) return false;
  if (property.endsWith("gap")) return "gap in a flex box";
  return /^(align|justify)-/.test(property) && /^(start|end)$/.test(generate(value)) && "start or end in a flex box";
}

function tooNewInValue(node, { property }) {
  if (node.type === "Function") return property !== "clip" && isTooNew(functions.get(node.name)) && `${node.name}()`;
  if (node.type === "Dimension") return !UNITS.test(node.unit) && `the unit ${node.unit}`;
  if (node.type === "Operator") return property === "content" && node.value === "/" && "content with a /";
  return node.type === "Identifier" && isTooNew(css.properties[property]?.[node.name]) && `${property}: ${node.name}`;
}

function tooNew(node, { declaration, rule, block }) {
  switch (node.type) {
    case "Rule":
    case "NestingSelector":
      return rule && "nesting";
    case "Atrule":
      return rule ? "nesting" : isTooNew(css["at-rules"][node.name]) && `@${node.name}`;
    case "Feature":
      return !OPTIONAL.has(node.name) && isTooNew(css["at-rules"].media[node.name.replace(/^m(in|ax)-/, "")]) && node.name;
    case "FeatureRange":
      return "a range in a media query";
    case "PseudoClassSelector":
    case "PseudoElementSelector": {
      const inside = node.name === "not" && node.children.first.children;
      if (inside && (inside.size > 1 || inside.first.children.size > 1)) return ":not() of more than one simple selector";
      return isTooNew(css.selectors[node.name]) && `:${node.name}`;
    }
    case "Declaration":
      return tooNewForFlex(node, block) || (isNewProperty(node.property) && node.property);
    default:
      return declaration && tooNewInValue(node, declaration);
  }
}

// Each is [line, what].
export function faultsOfStyles(source) {
  const faults = [];
  const onParseError = (error) => faults.push([error.line, `syntax, or nesting: ${error.message}`]);
  walk(parse(source, { positions: true, parseCustomProperty: true, onParseError }), function (node, item) {
    const hasFallback = node.type === "Declaration" && [node.property, `-webkit-${node.property}`].includes(item?.prev?.data.property);
    const isGuarded = node.type === "Atrule" && node.name === "supports";
    if (hasFallback || isGuarded || OPTIONAL.has(node.property)) return walk.skip;
    const what = tooNew(node, this);
    if (what) faults.push([node.loc.start.line, what]);
  });
  return faults;
}
