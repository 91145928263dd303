// An import must not need `await`, so the platform's DecompressionStream cannot serve.

/** The bundler turns this into a call that runs the module on first use. */
declare function require(path: "./inflate.js"): typeof import("./inflate.js");

interface Host {
  process?: {
    getBuiltinModule?(name: "node:zlib"): { inflateRawSync(bytes: Uint8Array, options: { chunkSize: number }): Uint8Array } | undefined;
  };
}

/** The WebAssembly that examples/embed.rs has packed. */
export function unpack(packed: string, size: number): Uint8Array {
  const deflated = Uint8Array.fromBase64?.(packed) ?? Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  // Node's own zlib is several times faster, and no bundler takes this call for an import.
  const zlib = (globalThis as Host).process?.getBuiltinModule?.("node:zlib");
  if (zlib) return zlib.inflateRawSync(deflated, { chunkSize: size + 1 });
  // Only now, since fflate takes some milliseconds to build its tables.
  return require("./inflate.js").inflateSync(deflated, { out: new Uint8Array(size) });
}
