// Packs the WebAssembly in the given folder into a module, for js/core.ts.
// LZMA makes it a fifth smaller than gzip does, so the searches can be compiled for speed.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const folder = process.argv[2];
const input = readFileSync(`${folder}/core_bg.wasm`);
const packed = execFileSync("xz", ["--format=raw", "--lzma1=preset=6e,lc=0,lp=0,pb=0", "--stdout"], { input });
writeFileSync(`${folder}/binary.js`, `export const size = ${input.length}, packed = "${packed.toString("base64")}";\n`);
writeFileSync(`${folder}/binary.d.ts`, "export declare const size: number, packed: string;\n");
