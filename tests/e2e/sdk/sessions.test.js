// Sessions over expired tokens, many tabs and sudden ends.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NoSession } from "../../../sdk/src/index.js";
import { client, expire, guest, member, PASSWORD, until } from "../harness/players.js";
import { answer, drop, loseAnswer, Relay } from "../harness/relay.js";
import { serverForFile } from "../harness/server.js";

const server = serverForFile();

test("many calls in many tabs share one refresh", async (context) => {
  const relay = await Relay.to(server, context);
  const api = await guest(relay);
  const tabs = [api, client(relay, { storage: api.storage }), client(relay, { storage: api.storage })];
  await expire(api);
  const players = await Promise.all(tabs.flatMap((tab) => [1, 2, 3].map(() => tab.request("GET", "/me"))));
  assert.deepEqual(new Set(players.map(({ id }) => id)), new Set([api.player.id]));
  assert.equal(relay.seen(/refresh/).length, 1);
});

test("a token that is known to have run out is not sent", async (context) => {
  const relay = await Relay.to(server, context);
  const api = await guest(relay);
  await expire(api, { expiresAt: Date.now() });
  await api.account.read();
  assert.deepEqual(
    relay.requests.slice(1).map(({ line, status }) => `${line} ${status}`),
    ["POST /v1/sessions/refresh 200", "GET /v1/me 200"],
  );
});

test("a refresh that is lost, or meets a fault, does not end the session", async (context) => {
  const relay = await Relay.to(server, context);
  const api = await guest(relay);
  await expire(api);
  relay.on(/refresh/, loseAnswer, 2);
  await api.account.read();

  await expire(api);
  relay.on(/refresh/, answer(500), 3);
  await assert.rejects(api.account.read(), { status: 500 });
  assert.equal((await api.account.read()).id, api.player.id);
});

test("an ended session is reported once in each tab, and no guest takes its place", async (context) => {
  const relay = await Relay.to(server, context);
  const [api, elsewhere, ended] = [await member(relay, "Ended"), client(server), []];
  const tab = client(relay, { storage: api.storage });
  await tab.account.restore();
  for (const each of [api, tab]) each.on("ended", (player) => ended.push(player.username));
  await elsewhere.account.logIn({ username: "Ended", password: PASSWORD });
  const { items } = await elsewhere.account.sessions();
  await elsewhere.account.endSession(items.find(({ current }) => !current).id);

  await Promise.all([1, 2].map(() => assert.rejects(api.account.read(), NoSession)));
  await assert.rejects(tab.games.create({ bot: "easy" }), NoSession);
  assert.deepEqual(ended, ["Ended", "Ended"]);
  assert.deepEqual([api.player, await api.session(), relay.seen(/guests/)], [undefined, null, []]);
  assert.ok(tab.hasSessionEnded);

  elsewhere.on("ended", () => ended.push("a log-out is no surprise"));
  await elsewhere.account.logOut();
  assert.deepEqual([ended.length, elsewhere.player, elsewhere.hasSessionEnded], [2, undefined, false]);
});

test("an end that the player asked for is no surprise, whatever becomes of its answer", async (context) => {
  const relay = await Relay.to(server, context);
  const [api, ended] = [await member(relay, "Asker"), []];
  api.on("ended", (player) => ended.push(player));
  const credentials = { username: "Asker", password: "otra flota invencible" };
  const late = async ({ ask, response }) => {
    const real = await ask();
    await api.account.read().catch(() => {});
    real.pipe(response.writeHead(real.statusCode, real.headers));
  };
  relay.on(/credentials/, late, 1);
  await api.account.changeCredentials({ ...credentials, current_password: PASSWORD });
  assert.deepEqual(
    relay.seen(/refresh/).map(({ status }) => status),
    [401],
  );

  for (const fault of [loseAnswer, drop]) {
    const mend = relay.on(/current/, fault);
    await api.account.logOut();
    mend();
    assert.equal(await api.session(), null);
    await api.account.logIn(credentials);
  }
  relay.on(/DELETE \/v1\/me/, loseAnswer, 1);
  await assert.rejects(api.account.delete(), { name: "NoSession", afterLoss: true });
  assert.deepEqual([ended, api.player], [[], undefined]);
});

test("a retry never acts for somebody who has logged in meanwhile", async (context) => {
  const relay = await Relay.to(server, context);
  const api = await guest(relay);
  const mend = relay.on(/POST \/v1\/games/, drop);
  const refused = assert.rejects(api.games.create({ bot: "easy" }), NoSession);
  await until(() => relay.seen(/games/).length > 0);
  await api.account.playAsGuest();
  mend();
  await refused;
  assert.deepEqual((await api.request("GET", "/games")).items, []);
});

test("a session comes back from the storage with no request, and a damaged one counts as none", async (context) => {
  const [relay, { storage, player }] = [await Relay.to(server, context), await guest(server)];
  assert.deepEqual(await client(relay, { storage }).account.restore(), player);
  for (const damaged of ["{", "7", '{"player":{}}']) {
    await storage.setItem("session", damaged);
    assert.equal(await client(relay, { storage }).account.restore(), undefined);
  }
  assert.deepEqual(relay.requests, []);
});

test("a session from the team's backend is used as any other", async () => {
  const api = client(server);
  const player = await api.account.useSession(await server.admin("POST", "/sessions", { external_id: "user-7" }));
  await expire(api);
  assert.equal((await api.account.read()).id, player.id);
});

test("a player changes their username, given their password", async () => {
  const api = await member(server, "Secured");
  await assert.rejects(api.account.changeUsername({ username: "Secured2" }), { name: "Refused" });
  await api.account.changeUsername({ username: "Secured2", current_password: PASSWORD });
  assert.equal((await api.session()).player.username, "Secured2");
});

test("a refusal that asks to sign in again does not end the session", async (context) => {
  const relay = await Relay.to(server, context);
  const api = await member(relay, "Stale");
  const problem = { status: 401, code: "invalid_credentials", reason: "sign_in_again" };
  relay.on(/identities/, answer(401, { "content-type": "application/problem+json" }, JSON.stringify(problem)));
  await assert.rejects(api.request("DELETE", "/me/identities/apple"), problem);
  assert.deepEqual([(await api.account.read()).username, relay.seen(/refresh/)], ["Stale", []]);
});

test("a new password and a recovery give the new recovery code, also if the answer is lost", async (context) => {
  const relay = await Relay.to(server, context);
  const api = await member(relay, "Careful");
  let [recovery_code, password] = [await api.account.newRecoveryCode(PASSWORD), PASSWORD];
  for (const losses of [0, 1]) {
    for (const route of [/credentials/, /recoveries/]) relay.on(route, loseAnswer, losses);
    const change = { username: "Careful", current_password: password, password: `changed ${losses}` };
    ({ recovery_code } = await api.account.changeCredentials(change));
    password = `recovered ${losses}`;
    ({ recovery_code } = await api.account.recover({ username: "Careful", recovery_code, password }));
    assert.ok(![...api.storage.items.values()].join().includes(recovery_code), "the code is never stored");
  }

  relay.on(/credentials/, loseAnswer, 1);
  const renamed = await api.account.changeCredentials({ username: "Renamed", current_password: password, password });
  assert.deepEqual(renamed, api.player);
  await api.account.recover({ username: "Renamed", recovery_code, password });
});

test("a change of the profile leaves the rest of it as it is", async () => {
  const api = await guest(server);
  await api.account.setProfile({ display_name: "Mar", avatar: "octopus-3", challenges: "nobody" });
  const { display_name, avatar, challenges } = await api.account.changeProfile({ clear_display_name: true });
  assert.deepEqual([display_name, avatar, challenges], [undefined, "octopus-3", "nobody"]);
});
