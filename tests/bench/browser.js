// Times the built app in Chromium. Usage: node tests/bench/browser.js [MODE [MAP…]]
import { explore } from "./explore.js";

const [only, ...paths] = process.argv.slice(2);
for (const [name, measure] of Object.entries({ explore })) {
  if (only && only !== name) continue;
  console.log(`## ${name}\n`);
  await measure(paths);
}
