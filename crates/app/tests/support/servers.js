// The two ways to run the app, each on a loopback port of its own.

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const PROGRAM = process.env.BAAWA ?? join(TARGET, "debug/baawa");
export const SITE = join(TARGET, "site");
/** The files that a downloaded program carries. A debug build serves them when it is given this folder. */
export const BUNDLED_APP = join(TARGET, "served");
export const ONE_FILE = join(SITE, "baawa.html");

/** The real program. `restart` keeps its port and its data. */
export async function startServer({ args = [], program = PROGRAM, app } = {}) {
  const data = await mkdtemp(join(tmpdir(), "baawa-web-"));
  let child;
  const server = {
    data,
    app,
    async start() {
      const port = server.url ? new URL(server.url).port : "0";
      child = spawn(program, ["serve", "--port", port, "--data", data, "--log", "off", ...args], {
        stdio: ["ignore", "pipe", "inherit"],
        env: { ...process.env, BAAWA_APP: server.app },
      });
      const lines = createInterface(child.stdout);
      const [line] = await Promise.race([once(lines, "line"), once(child, "exit")]);
      server.url = /http:\S+/.exec(line)?.[0];
      if (!server.url) throw new Error(`baawa serve did not start: ${line}`);
    },
    async stop(signal = "SIGTERM") {
      if (child.kill(signal)) await once(child, "exit");
    },
    async restart(signal) {
      await server.stop(signal);
      await server.start();
    },
    async close() {
      await server.stop("SIGKILL");
      await rm(data, { recursive: true });
    },
  };
  await server.start();
  return server;
}

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};
const SUB_PATH = "/games/ba-awa/";

/** The static site, on a plain host under a sub-path. `sent` holds each file's compressed size. */
export async function startSite(folder = SITE) {
  await readFile(join(folder, "index.html"));
  const sent = new Map();
  const compressed = new Map();
  const host = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const content = pathname.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => null));
    if (!content) return response.writeHead(404).end();
    // By content, since a test may publish a new version meanwhile.
    const version = createHash("sha1").update(content).digest("hex");
    if (!compressed.has(version)) compressed.set(version, gzipSync(content));
    const body = compressed.get(version);
    sent.set(name, body.length);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response
      .writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "no-store" })
      .end(body);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const close = async () => {
    host.close();
    host.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${host.address().port}${SUB_PATH}`, sent, close };
}
