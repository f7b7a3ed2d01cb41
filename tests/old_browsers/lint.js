// Fails if a file of the players' pages needs more than Chromium 68 or Safari 14.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { faultsOfScript } from "./scripts.js";
import { faultsOfStyles } from "./styles.js";

const folder = process.argv[2];
for (const name of readdirSync(folder).filter((it) => /\.(js|css)$/.test(it))) {
  const source = readFileSync(join(folder, name), "utf8");
  const faults = name.endsWith(".css")
    ? faultsOfStyles(source)
    : faultsOfScript(source, { forEveryBrowser: name === "old-browser.js" });
  for (const [line, what] of faults) {
    console.error(`${join(folder, name)}:${line}: too new for Chromium 68 or Safari 14: ${what}`);
    process.exitCode = 1;
  }
}
