// Times the built app in Chromium. Usage: node tests/bench/browser.js [MODE [MAP…]]
import { board } from "./board.js";
import { dungeon } from "./dungeon.js";
import { explore } from "./explore.js";
import { skirmish } from "./skirmish.js";

const [only, ...paths] = process.argv.slice(2);
for (const [name, measure] of Object.entries({ explore, board, dungeon, skirmish })) {
  if (only && only !== name) continue;
  console.log(`## ${name}\n`);
  await measure(paths);
}
