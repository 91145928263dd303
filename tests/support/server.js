// Serves dist/ under a sub-path, as a static host would.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import handler from "serve-handler";

const BASE = "/some/path/";
export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/**
 * Resolves to the app's address and a way to stop serving it. A test that needs an odd host gives
 * `intercept`, which sees each request and response first, and calls its third argument to go on.
 */
export async function serve(folder = DIST, intercept = (request, response, next) => next()) {
  const server = createServer((request, response) => {
    if (!request.url.startsWith(BASE)) return response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    return intercept(request, response, () => handler(request, response, { public: folder }));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${BASE}`, stop };
}
