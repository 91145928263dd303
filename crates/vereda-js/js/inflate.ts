// Requiring fflate itself would bundle all of it.
export { inflateSync } from "fflate";
