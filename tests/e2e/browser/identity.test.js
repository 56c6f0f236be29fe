// Players who sign in through an identity provider, and so have no password.

import assert from "node:assert/strict";
import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { shows, stage, submit } from "../harness/browser.js";
import { client } from "../harness/players.js";

const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const keys = [{ ...publicKey.export({ format: "jwk" }), kid: "only" }];
const site = createServer((_, response) => response.end(JSON.stringify({ keys })));
await once(site.listen(0, "127.0.0.1"), "listening");
after(() => site.close());

const issuer = `http://127.0.0.1:${site.address().port}`;
const providers = [{ name: "ours", issuer, jwks_uri: issuer, audiences: ["battleship"] }];
const { server, visit } = stage(["--identity-providers", JSON.stringify(providers)]);

function idToken(sub) {
  const iat = Math.floor(Date.now() / 1000);
  const parts = [
    { alg: "RS256", kid: "only" },
    { iss: issuer, aud: "battleship", sub, iat, exp: iat + 600 },
  ];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
}

test("a player with no password changes their username, and still has none", async (context) => {
  const me = client(server);
  await me.account.logInWith({ provider: "ours", id_token: idToken("eva") });
  const page = await visit(context, "/account", { as: me });
  await submit(page, "Save changes", { Username: "Evita" });
  await shows(page, "Saved.");
  const { username, has_password } = await me.account.read();
  assert.deepEqual([username, has_password], ["Evita", false]);
});
