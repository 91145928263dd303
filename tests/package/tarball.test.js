import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";
import { VEREDA } from "../support/command.js";
import { serve } from "../support/server.js";
import { inRepository } from "./support.js";

const TARBALL = inRepository("target/vereda.tgz");
const PRINTED = ["found 7", "no-path"];

let folder, example;
const env = { ...process.env, FORCE_COLOR: "0" };
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, env, encoding: "utf8" }).trim();
const write = (name, text) => writeFileSync(join(folder, name), text);
const installed = (name) => readFileSync(join(folder, "node_modules/vereda", name), "utf8");

async function printedBy(page, html) {
  write("index.html", `<!doctype html><link rel="icon" href="data:,">${html}`);
  const lines = [], site = await serve(folder);
  page.on("console", (message) => lines.push(message.text()));
  page.on("pageerror", (error) => lines.push(error.message));
  await page.goto(site.address);
  site.stop();
  return lines;
}

// One install serves them all.
test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "vereda-package-"));
  write("package.json", '{ "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", "--no-fund", TARBALL);
  example = installed("README.md").match(/```js\n(.*?)```/s)[1];
  write("example.js", example);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

// It misses the aim of 250 kB, and must not grow unseen.
test("the core gzips to at most 410 kB, and has the version of the crates", () => {
  expect(gzipSync(installed("vereda.js")).length).toBeLessThanOrEqual(410_000);
  expect(readFileSync(inRepository("Cargo.toml"), "utf8")).toContain(`\nversion = "${JSON.parse(installed("package.json")).version}"`);
});

test("the README's example runs under Node", () => {
  expect(run(process.execPath, "example.js").split("\n")).toEqual(PRINTED);
});

test("the examples of the project's own README run too", () => {
  const blocks = (language) => [...readFileSync(inRepository("README.md"), "utf8").matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
  write("front.js", blocks("js")[0]);
  expect(run(process.execPath, "front.js")).toBe("7");
  const commands = blocks("sh").find((code) => code.startsWith("vereda"));
  expect(run("bash", "-ec", `PATH="${dirname(VEREDA)}:$PATH"\n${commands}`)).toMatch(/status +found.*8080\/#v1\.explore\./s);
});

test("the manual's programs print what their comments say", () => {
  const pages = ["package", "meshes"].map((page) => readFileSync(inRepository(`docs/${page}.md`), "utf8"));
  const blocks = pages.join("").matchAll(/```js\n(import .*?)```/gs);
  const programs = Array.from(blocks, ([, program]) => program);
  expect(programs).toHaveLength(6);
  for (const program of programs) {
    write("manual.js", program);
    expect(run(process.execPath, "manual.js").split("\n")).toEqual([...program.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line));
  }
});

test("the README's example passes strict tsc, and the types are exact", () => {
  write("typed.ts", example);
  copyFileSync(inRepository("tests/package/consumer.ts"), join(folder, "consumer.ts"));
  const tsc = inRepository("tests/node_modules/.bin/tsc");
  expect(run(tsc, "--strict", "--noEmit", "--module", "nodenext", "typed.ts", "consumer.ts")).toBe("");
  const declarations = readdirSync(join(folder, "node_modules/vereda")).filter((name) => name.endsWith(".d.ts"));
  expect(declarations.map(installed).join("")).not.toMatch(/\bany\b(?!-angle)/);
});

test("the README's example runs from a script tag", async ({ page }) => {
  const script = example.replace('"vereda"', '"./node_modules/vereda/vereda.js"');
  expect(await printedBy(page, `<script type="module">${script}</script>`)).toEqual(PRINTED);
});

test("the README's example runs through a bundler with no settings", async ({ page }) => {
  buildSync({ absWorkingDir: folder, entryPoints: ["example.js"], bundle: true, outfile: "bundle.js" });
  expect(await printedBy(page, '<script src="bundle.js"></script>')).toEqual(PRINTED);
});

test("vereda/files makes the core's grids under Node, from a script tag and through a bundler", async ({ page }) => {
  const program = `import { Grid } from "vereda";
import { readMap } from "vereda/files";
const { grid, start, goal } = readMap("S#G\\n...");
console.log(grid instanceof Grid, grid.findPath(start, goal).cost);`;
  write("files.js", program);
  expect(run(process.execPath, "files.js")).toBe("true 4");
  const script = program.replace('"vereda"', '"./node_modules/vereda/vereda.js"').replace('"vereda/files"', '"./node_modules/vereda/files.js"');
  expect(await printedBy(page, `<script type="module">${script}</script>`)).toEqual(["true 4"]);
  buildSync({ absWorkingDir: folder, entryPoints: ["files.js"], bundle: true, outfile: "files-bundle.js" });
  expect(await printedBy(page, '<script src="files-bundle.js"></script>')).toEqual(["true 4"]);
});
