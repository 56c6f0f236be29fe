// Plays a whole game against a bot through openapi-fetch. docs/clients.md has the commands.

import createClient from "openapi-fetch";
import type { components, paths } from "./generated/api.js";

type Problem = components["schemas"]["Problem"];

function answer<T>({ data, error }: { data?: T; error?: Problem }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8080";
const anonymous = createClient<paths>({ baseUrl });
const guest = answer(await anonymous.POST("/v1/guests"));

// An app does this whenever it gets a 401.
const refresh = { body: { refresh_token: guest.refresh_token } };
const session = answer(await anonymous.POST("/v1/sessions/refresh", refresh));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${session.access_token}` } });

let game = answer(await api.POST("/v1/games", { body: { bot: "easy" } }));
const params = { path: { id: game.id } };
const fire = (at: string) => api.POST("/v1/games/{id}/shots", { params, body: { at } });

const { error } = await fire("A-1");
console.log(`Too early: ${error?.code}`);

game = answer(await api.PUT("/v1/games/{id}/fleet", { params, body: { auto: true } }));
while (game.opponent && game.your_turn) {
  const cell = game.opponent.grid.join("").indexOf(".");
  game = answer(await fire(`${"ABCDEFGHIJ"[Math.floor(cell / 10)]}-${(cell % 10) + 1}`)).game;
}
console.log(`Winner: ${game.outcome?.winner}, after ${game.shot_count} shots`);
