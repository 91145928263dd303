// The WebAssembly is embedded and started on import, so no host needs a loader or an `await`.
import { initSync } from "#bindings/core.js";
import { packed, size } from "#bindings/core_packed.js";
import { unpack } from "./unpack.js";

export { Call, check_room as checkRoom, FieldHandle, GraphHandle, GraphSearchHandle, GridHandle, MeshHandle, reason, SearchHandle, Settings } from "#bindings/core.js";

export const { memory } = initSync({ module: unpack(packed, size) });
