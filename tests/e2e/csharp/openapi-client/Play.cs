// Plays a whole game against a bot through openapi-generator's client.

using System;
using Org.OpenAPITools.Api;
using Org.OpenAPITools.Client;
using Org.OpenAPITools.Model;

var server = new Configuration { BasePath = args[0] };
var guest = await new AccountsApi(server).CreateGuestAsync();
server.AccessToken = (await new SessionsApi(server).RefreshSessionAsync(new(guest.RefreshToken))).AccessToken;

var shots = new ShotsApi(server);
var game = await new LobbyApi(server).CreateGameAsync(gameRequest: new(bot: BotLevel.Easy));
try {
    await shots.FireAsync(game.Id, new("A-1"));
} catch (ApiException refusal) {
    var problem = Newtonsoft.Json.JsonConvert.DeserializeObject<Problem>((string)refusal.ErrorContent);
    Console.WriteLine($"Too early: {problem.Code}");
}

game = await new FleetsApi(server).PlaceFleetAsync(game.Id, new(auto: true));
while (game.Action == GameAction.Shoot) {
    var cell = string.Concat(game.Opponent.Grid).IndexOf('.');
    game = (await shots.FireAsync(game.Id, new($"{(char)('A' + (cell / 10))}-{(cell % 10) + 1}"))).Game;
}
Console.WriteLine($"Winner: {(game.Outcome.Winner == Who.You ? "you" : "opponent")}, after {game.ShotCount} shots");
