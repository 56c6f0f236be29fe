// A real server, with a PostgreSQL of its own.

import { execFileSync, spawn } from "node:child_process";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, renameSync, rmSync } from "node:fs";
import { after, before } from "node:test";

const ADMIN_KEY = "the-admin-key-of-the-tests-own-server";
const JWT_SECRET = "the-signing-secret-of-the-tests-own-server";

export class Server {
  /** The server's `--admin-key`. Empty, it has none. */
  adminKey = ADMIN_KEY;
  dataDir = mkdtempSync("/tmp/hiddenfleet-test-");
  #process;
  #flags;
  url = "http://127.0.0.1:0";

  async start(...flags) {
    const where = ["--listen", new URL(this.url).host, "--data-dir", this.dataDir];
    this.#flags = flags;
    this.#process = spawn(process.env.HIDDENFLEET_BIN, [...where, "--log-level", "error", ...flags], {
      stdio: ["ignore", "pipe", "inherit"],
      env: { ...process.env, HIDDENFLEET_ADMIN_KEY: this.adminKey, HIDDENFLEET_JWT_SECRET: JWT_SECRET },
    });
    let banner = "";
    for await (const text of this.#process.stdout.iterator({ destroyOnReturn: false })) {
      banner += text;
      if (banner.includes("Data")) break;
    }
    this.url = banner.match(/http:\/\/[\d.:]+/)[0];
  }

  async stop(signal) {
    this.#process.kill(signal);
    await once(this.#process, "exit");
  }

  /** Kills the server, and gives the function that starts it again. */
  async crash() {
    await this.stop("SIGKILL");
    return () => this.start(...this.#flags);
  }

  /** Copies the data as it is now, and gives the function that takes the server back to it. */
  async snapshot() {
    const copy = `${this.dataDir}-copy`;
    const whileStopped = async (work) => {
      await this.stop("SIGTERM");
      work();
      await this.start(...this.#flags);
    };
    // Node's own copy does not keep the owner, who is PostgreSQL's user if the tests run as root.
    await whileStopped(() => execFileSync("cp", ["-a", this.dataDir, copy]));
    return () =>
      whileStopped(() => {
        rmSync(this.dataDir, { recursive: true });
        renameSync(copy, this.dataDir);
      });
  }

  async remove() {
    await this.stop("SIGTERM");
    rmSync(this.dataDir, { recursive: true });
  }

  call(key, method, path, body) {
    const headers = { authorization: `Bearer ${key}` };
    return fetch(`${this.url}/admin/v1${path}`, { method, headers, body: JSON.stringify(body) });
  }

  /** As the team's backend: with `ownerKey` if a test has set one, and otherwise with the admin key. */
  async admin(method, path, body) {
    const answer = await this.call(this.ownerKey ?? this.adminKey, method, path, body);
    if (!answer.ok) throw new Error(await answer.text());
    return answer.status === 204 ? undefined : answer.json();
  }
}

/** A server for the tests of the calling file. */
export function serverForFile(flags = ["--rate-limit", "off"]) {
  const server = new Server();
  before(() => server.start(...flags));
  after(() => server.remove());
  return server;
}

/** The same access token, as it is an hour after it ran out. */
export function expired(token) {
  const [header, claims] = token.split(".");
  const old = { ...JSON.parse(Buffer.from(claims, "base64url")), exp: Math.floor(Date.now() / 1000) - 3600 };
  const signed = `${header}.${Buffer.from(JSON.stringify(old)).toString("base64url")}`;
  return `${signed}.${createHmac("sha256", JWT_SECRET).update(signed).digest("base64url")}`;
}
