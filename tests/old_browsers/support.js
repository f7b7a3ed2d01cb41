// What the oldest browsers have, by MDN's tables.

import { createRequire } from "node:module";

export const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

function has(feature, browser, version, prefix) {
  return [feature.__compat.support[browser] ?? []].flat().some((it) => {
    const added = parseFloat(String(it.version_added).replace("≤", ""));
    const isPlain = !it.flags && !it.alternative_name && (it.prefix ?? "") === prefix;
    return isPlain && added <= version && !(parseFloat(it.version_removed) <= version);
  });
}

// False for what the tables do not list.
export function isTooNew(feature, prefix = "") {
  if (!feature?.__compat) return false;
  const inSafari = has(feature, "safari", 14, prefix) || has(feature, "safari_ios", 14, prefix);
  return !(inSafari && has(feature, "chrome", 68, prefix));
}
