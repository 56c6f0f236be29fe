using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet.Testing;

internal static class LiveTests {
    public static async Task WithoutStreamsAGameIsPolledWithItsETag() {
        using var phone = new Phone();
        using var ana = await Phone.NewGuestAsync();
        using var ben = await phone.StartAsGuestAsync(new() { CanStream = false, Clock = new HastyClock() });
        var id = await Phone.BattleAsync(ana, ben);
        using var live = await ben.WatchGameAsync(id);
        await Expect.Soon(() => phone.Count($"GET /v1/games/{id} 304") > 0, "an unchanged game is not sent again");
        await ana.FireAsync(id, "B-4");
        await Expect.Soon(() => live.Shots.SingleOrDefault()?.At == "B-4", "the shot arrives");
        Expect.Equal(0, phone.Count("GET /v1/me/events 200"));
    }

    public static async Task AGameStartsOverIfTheServerHasGoneBack() {
        using var phone = new Phone();
        using var ana = await phone.StartAsGuestAsync(new() { CanStream = false, Clock = new HastyClock() });
        var id = await Phone.BattleAsync(ana, await Phone.NewGuestAsync());
        var backup = await ana.GetGameAsync(id);
        await ana.FireAsync(id, "B-4");
        using var live = await ana.WatchGameAsync(id);
        using var list = await ana.WatchOpenGamesAsync();
        var told = new List<string>();
        live.StartedOver += _ => told.Add($"started over with {live.Shots.Count}");
        live.Changed += game => told.Add($"changed to {game.ShotCount}");
        phone.Network = (request, _) => Task.FromResult(Phone.Answer(
            request.RequestUri.AbsolutePath == "/v1/games" ? $$"""{"items": [{{backup}}]}""" : backup.ToJson()));
        await Expect.Soon(() => told.Count == 2 && list.Games.Single().ShotCount == 0, "both go back");
        Expect.Equal("started over with 0, changed to 0", string.Join(", ", told));
    }

    public static async Task AListHoldsOnlyItsRulesAndTellsOfAGameThatLeaves() {
        using var api = await Phone.NewGuestAsync();
        using var list = await api.WatchOpenGamesAsync(["quick"]);
        var told = new List<string>();
        list.GameChanged += game => told.Add($"{game.Rules} {game.Status}");
        await api.CreateGameAsync();
        await api.CancelGameAsync((await api.CreateGameAsync(new() { Rules = "quick" })).Id);
        Expect.Equal("quick waiting, quick cancelled", string.Join(", ", told));
        Expect.Equal(0, list.Games.Count);
    }

    public static async Task TheStreamCarriesTournamentsOnceAFollowerKnowsThem() {
        using var phone = new Phone();
        using var api = await phone.StartAsGuestAsync();
        var asked = new List<bool>();
        phone.Network = (request, pass) => {
            var address = request.RequestUri;
            if (address.AbsolutePath == "/v1/me/events") asked.Add(address.Query.Contains("tournaments=true"));
            return pass();
        };
        using var plain = await api.WatchOpenGamesAsync();
        await Expect.Soon(() => asked.Count == 1, "the stream opens");
        using var knowing = await api.WatchOpenGamesAsync(tournaments: true);
        await Expect.Soon(() => asked.Count == 2, "the stream opens anew");
        Expect.Equal("False True", string.Join(" ", asked));
    }

    public static async Task AFollowerStopsWithItsTokenAndWhenAnotherPlayerLogsIn() {
        using var api = await Phone.NewGuestAsync();
        using var cancel = new CancellationTokenSource();
        using var cancelled = await api.WatchOpenGamesAsync(cancellationToken: cancel.Token);
        using var first = await api.WatchOpenGamesAsync();
        cancel.Cancel();
        var game = await api.CreateGameAsync();
        await api.CreateGuestAsync();
        using var second = await api.WatchOpenGamesAsync();
        var later = await api.CreateGameAsync();
        Expect.Equal(0, cancelled.Games.Count);
        Expect.Equal(game.Id, first.Games.Single().Id);
        Expect.Equal(later.Id, second.Games.Single().Id);
        Expect.Equal("not_found", (await Expect.Throws<RefusedException>(() => api.WatchGameAsync(game.Id))).Code);
    }

    public static async Task AFollowerTellsOfAFailureAndGoesOn() {
        using var phone = new Phone();
        using var ana = await Phone.NewGuestAsync();
        using var ben = await phone.StartAsGuestAsync(
            new() { CanStream = false, Clock = new HastyClock(), Patience = TimeSpan.Zero });
        using var list = await ben.WatchOpenGamesAsync();
        var failures = new List<Exception>();
        list.Failed += failures.Add;
        phone.LoseAnswerTo("/v1/games");
        await Expect.Soon(() => failures.SingleOrDefault() is UnreachableException, "the failure is told");
        await ana.CreateGameAsync(new() { Opponent = ben.Player!.Id });
        await Expect.Soon(() => list.Games.SingleOrDefault()?.Action == GameAction.Accept, "the challenge arrives");
    }

    public static async Task FriendsAndReactionsComeOnTheStreamAlsoAfterAReconnection() {
        using var phone = new Phone();
        using var ana = await Phone.NewGuestAsync();
        using var ben = await phone.StartAsGuestAsync();
        var id = await Phone.BattleAsync(ana, ben);
        var told = new List<string>();
        ben.FriendChanged += friend => told.Add(friend.Player.Id);
        ben.ReactionReceived += reaction => told.Add(reaction.Key);
        using var list = await ben.WatchOpenGamesAsync();
        await Expect.Soon(() => phone.Count("GET /v1/me/events 200") == 1, "the stream opens");
        ben.Reconnect();
        await Expect.Soon(() => phone.Count("GET /v1/me/events 200") == 2, "the stream opens anew");
        await ana.AddFriendAsync(ben.Player!.Id);
        await Expect.Soon(() => told.Contains(ana.Player!.Id), "the request arrives");
        await ana.ReactAsync(id, new() { Reaction = "nice_shot" });
        await Expect.Soon(() => told.Contains("nice_shot"), "the reaction arrives");
    }

    public static async Task ASpectatorWithNoSessionStreamsAGameToItsEnd() {
        using var ana = await Phone.NewGuestAsync();
        using var spectator = new Phone().Start();
        var game = await ana.CreateGameAsync(new() { Bot = BotLevel.Easy });
        await ana.PlaceFleetAsync(game.Id, new() { Auto = true });
        var link = await ana.OpenToSpectatorsAsync(game.Id);
        var seen = new List<WatchedGame>();
        var stream = spectator.StreamWatchedGameAsync(
            link.WatchCode, message => seen.Add(WatchedGame.FromJson(message.Data)));
        await Expect.Soon(() => seen.Count > 0, "the game arrives");
        await ana.ResignGameAsync(game.Id);
        await stream;
        Expect.Equal(WinReason.Resigned, seen[^1].Reason);
    }
}
