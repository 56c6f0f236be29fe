// The shipped rules, unchanged, in a real Prometheus. It takes three minutes, since the rules wait.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Server } from "../harness/server.js";

const RULES = fileURLToPath(new URL("../../../docs/deploy/alerts.yml", import.meta.url));

async function listening(server, port = 0) {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server.address().port;
}

async function freeAddress() {
  const server = createServer();
  const port = await listening(server);
  await once(server.close(), "close");
  return `127.0.0.1:${port}`;
}

/** Gives the function that asks it a query. */
async function startPrometheus(t, target) {
  const [dir, address] = [mkdtempSync(join(tmpdir(), "prometheus-")), await freeAddress()];
  const config = {
    global: { scrape_interval: "2s", evaluation_interval: "2s" },
    rule_files: [RULES],
    scrape_configs: [{ job_name: "hiddenfleet", static_configs: [{ targets: [target] }] }],
  };
  writeFileSync(join(dir, "config.yml"), JSON.stringify(config));
  const flags = ["--config.file=config.yml", "--storage.tsdb.path=data", `--web.listen-address=${address}`];
  const prometheus = spawn("prometheus", [...flags, "--log.level=error"], { cwd: dir, stdio: "inherit" });
  t.after(async () => {
    prometheus.kill();
    await once(prometheus, "exit");
    rmSync(dir, { recursive: true });
  });
  return async (query) => {
    const answer = await fetch(`http://${address}/api/v1/query?${new URLSearchParams({ query })}`).catch(() => {});
    return answer?.ok ? (await answer.json()).data.result : [];
  };
}

test("stopping the webhook receiver fires its alert and no other, and starting it ends that", {
  timeout: 600_000,
}, async (t) => {
  const receiver = createServer((_, answer) => answer.writeHead(204, { connection: "close" }).end());
  const [port, metrics, server] = [await listening(receiver), await freeAddress(), new Server()];
  t.after(() => receiver.close());
  const secret = `whsec_${Buffer.alloc(32, "secret").toString("base64")}`;
  await server.start(
    "--metrics-listen",
    metrics,
    "--webhook-url",
    `http://127.0.0.1:${port}`,
    "--webhook-secret",
    secret,
  );
  t.after(() => server.remove());
  const ask = await startPrometheus(t, metrics);
  const until = async (query, holds) => {
    while (!holds(await ask(query))) await pause(500, undefined, { signal: t.signal });
  };
  const signIn = async (name) => (await server.admin("POST", "/sessions", { external_id: name })).player.id;
  const players = [await signIn("ana"), await signIn("ben")];
  const isThere = (series) => series.length > 0;

  await server.admin("POST", "/games", { players });
  await until('hiddenfleet_deliveries_total{service="webhook",result="accepted"} == 2', isThere);

  await once(receiver.close(), "close");
  await server.admin("POST", "/games", { players });
  await until('ALERTS{alertstate="firing"}', isThere);
  const alerts = (await ask("ALERTS")).map(({ metric }) => metric.alertname);
  assert.deepEqual(alerts, ["HiddenFleetWebhooksStuck"]);

  await listening(receiver, port);
  await until("absent(ALERTS)", isThere);
});
