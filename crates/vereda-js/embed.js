// Packs STEM_bg.wasm into the module STEM_packed.js, for js/unpack.ts. Usage: node embed.js STEM
// It is deflated first, since a host's gzip leaves Base64 of the plain bytes two fifths larger.
import { readFileSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";

const stem = process.argv[2];
const wasm = readFileSync(`${stem}_bg.wasm`);
const packed = deflateRawSync(wasm, { level: 9 }).toString("base64");
writeFileSync(`${stem}_packed.js`, `export const size = ${wasm.length}, packed = "${packed}";\n`);
writeFileSync(`${stem}_packed.d.ts`, "export declare const size: number, packed: string;\n");
