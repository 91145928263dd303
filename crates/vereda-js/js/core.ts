// The WebAssembly is embedded and started on import, so no host needs a loader or an `await`.
import { packed, size } from "#bindings/binary.js";
import { initSync } from "#bindings/core.js";
import { unpack } from "./lzma.js";

export { FieldHandle, GraphHandle, GraphSearchHandle, GridHandle, SearchHandle, Settings } from "#bindings/core.js";

export const { memory } = initSync({ module: unpack(atob(packed), size) });
