// Signs in with tokens from a real OpenID provider, which rotates its keys meanwhile.

import assert from "node:assert/strict";
import { createHash, generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import Provider from "oidc-provider";
import { guest, PASSWORD, client as sdkClient } from "./harness/players.js";
import { Server } from "./harness/server.js";

const REDIRECT = "http://127.0.0.1/signed-in";
const server = new Server();
let handle;
const site = createServer((request, response) => handle(request, response));
let issuer;

function newKey(type, options) {
  return { ...generateKeyPairSync(type, options).privateKey.export({ format: "jwk" }), kid: randomUUID() };
}

const newRsaKey = () => newKey("rsa", { modulusLength: 2048 });
const [first, second, elliptic] = [newRsaKey(), newRsaKey(), newKey("ec", { namedCurve: "P-256" })];

/** From now on the provider publishes these keys, and signs with the first that suits the client. */
function useKeys(...keys) {
  const client = (client_id, id_token_signed_response_alg) => ({
    client_id,
    id_token_signed_response_alg,
    redirect_uris: [REDIRECT],
    token_endpoint_auth_method: "none",
  });
  const provider = new Provider(issuer, {
    jwks: { keys },
    clients: [client("battleship", "RS256"), client("battleship-ec", "ES256"), client("chess", "RS256")],
    cookies: { keys: ["the key of this test's cookies"] },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
  });
  const serve = provider.callback();
  handle = async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return serve(request, response);
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: params.login_hint, clientId: params.client_id });
    grant.addOIDCScope("openid");
    const result = { login: { accountId: params.login_hint }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  };
}

/** The authorization code flow with PKCE, as an app runs it. */
async function idToken(account, client_id, nonce) {
  const verifier = randomUUID() + randomUUID();
  const query = new URLSearchParams({
    client_id,
    nonce,
    login_hint: account,
    redirect_uri: REDIRECT,
    response_type: "code",
    scope: "openid",
    code_challenge: createHash("sha256").update(verifier).digest("base64url"),
    code_challenge_method: "S256",
  });
  const cookies = [];
  let next = new URL(`/auth?${query}`, issuer);
  while (next.origin === issuer) {
    const answer = await fetch(next, { redirect: "manual", headers: { cookie: cookies.join("; ") } });
    assert.ok(answer.headers.has("location"), await answer.text());
    cookies.unshift(...answer.headers.getSetCookie().map((cookie) => cookie.split(";")[0]));
    next = new URL(answer.headers.get("location"), issuer);
  }
  const code = next.searchParams.get("code");
  const form = { grant_type: "authorization_code", code, client_id, code_verifier: verifier, redirect_uri: REDIRECT };
  const answer = await fetch(`${issuer}/token`, { method: "POST", body: new URLSearchParams(form) });
  return (await answer.json()).id_token;
}

async function signIn(id_token, nonce) {
  const body = JSON.stringify({ provider: "ours", id_token, nonce });
  return (await fetch(`${server.url}/v1/sessions/identity`, { method: "POST", body })).json();
}

const keyId = (token) => JSON.parse(Buffer.from(token.split(".")[0], "base64url")).kid;

before(async () => {
  await once(site.listen(0, "127.0.0.1"), "listening");
  issuer = `http://127.0.0.1:${site.address().port}`;
  useKeys(first, elliptic);
  const providers = [{ name: "ours", issuer, audiences: ["battleship", "battleship-ec"] }];
  await server.start("--identity-providers", JSON.stringify(providers));
});

after(async () => {
  site.close();
  await server.remove();
});

const identityOf = async (account) => ({
  provider: "ours",
  id_token: await idToken(account, "battleship", "n-6"),
  nonce: "n-6",
});

test("a guest keeps its games under a new identity, and can be gone back to from a known one", async () => {
  const [one, other, replaced] = [await guest(server), await guest(server), []];
  for (const api of [one, other]) api.on("guestReplaced", (player) => replaced.push(player.id));
  const [firstId, secondId, game] = [one.player.id, other.player.id, await other.games.create()];
  for (const api of [one, other]) assert.equal((await api.account.logInWith(await identityOf("eva"))).id, firstId);
  assert.deepEqual(replaced, [secondId]);
  await other.account.resumeGuest(secondId);
  assert.equal((await other.games.get(game.id)).id, game.id);
});

test("an identity that a new password has voided is named, and its refusal ends no session", async () => {
  const api = sdkClient(server);
  await api.account.logInWith(await identityOf("ivo"));
  await api.account.changeCredentials({ username: "Ivo", password: PASSWORD });
  const change = { username: "Ivo", current_password: PASSWORD, password: "otra flota" };
  assert.deepEqual((await api.account.changeCredentials(change)).link_again, ["ours"]);
  await assert.rejects(api.account.logInWith(await identityOf("ivo")), { reason: "link_again" });
  assert.equal((await api.account.read()).username, "Ivo");
});

test("its tokens sign one player in, before and after it rotates its keys", async () => {
  const early = await idToken("ana", "battleship", "n-1");
  const { player } = await signIn(early, "n-1");
  assert.equal(player.guest, false);
  assert.deepEqual((await signIn(await idToken("ana", "battleship-ec", "n-2"), "n-2")).player, player);
  assert.equal((await signIn(early, "another")).code, "invalid_identity");
  assert.equal((await signIn(await idToken("ana", "chess", "n-3"), "n-3")).code, "invalid_identity");

  useKeys(second, elliptic);
  const late = await idToken("ana", "battleship", "n-4");
  assert.deepEqual([keyId(early), keyId(late)], [first.kid, second.kid]);
  assert.deepEqual((await signIn(late, "n-4")).player, player);
  assert.equal((await signIn(early, "n-1")).code, "invalid_identity", "its key has been withdrawn");
  assert.notEqual((await signIn(await idToken("ben", "battleship", "n-5"), "n-5")).player.id, player.id);
});
