import { execFileSync } from "node:child_process";

/** How to start the Chromium that CHROMIUM names, or else the one on the PATH. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic"],
};
