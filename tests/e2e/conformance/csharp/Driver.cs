// The C# SDK, as the conformance suite's README wants it spoken to.

using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using System.Threading.Tasks;
using Fields = System.Collections.Generic.Dictionary<string, object?>;

namespace HiddenFleet.Testing;

internal sealed class Driver(TextWriter output) : IDisposable {
    private readonly ShiftedClock clock = new();
    private readonly Dictionary<int, Follower> watches = [];
    private HiddenFleetClient? client;

    private HiddenFleetClient Api => client ?? throw new InvalidOperationException("The first command must be open.");

    public void Dispose() => client?.Dispose();

    private static void Main() => MainThread.Run(async () => {
        using var input = new StreamReader(Console.OpenStandardInput());
        using var output = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false)) { AutoFlush = true };
        using var driver = new Driver(output);
        while (await Task.Run(input.ReadLine) is string line) _ = driver.AnswerAsync(Json.Parse(line));
    });

    private static Fields Describe(Exception error) => error switch {
        RefusedException refusal =>
            new() { ["kind"] = "refused", ["status"] = refusal.Problem.Status, ["code"] = refusal.Code },
        UnreachableException => new() { ["kind"] = "unreachable" },
        NoSessionException => new() { ["kind"] = "no_session" },
        _ => new() { ["kind"] = "other", ["message"] = error.ToString() },
    };

    private async Task AnswerAsync(object? command) {
        var id = Json.AsInt(Json.Field(command, "id"));
        try {
            Write(new() { ["id"] = id, ["value"] = await DoAsync(id, command) });
        } catch (Exception error) {
            Write(new() { ["id"] = id, ["error"] = Describe(error) });
        }
    }

    private async Task<object?> DoAsync(int id, object? command) {
        string Text(string name) => Json.AsString(Json.Field(command, name));
        int Number(string name) => Json.AsInt(Json.Field(command, name));
        var body = Json.Write(Json.Field(command, "body"));
        switch (Text("do")) {
            case "open":
                var patience = TimeSpan.FromMilliseconds(Number("patience_ms"));
                var options = new HiddenFleetOptions { Clock = clock, Patience = patience };
                client = new HiddenFleetClient(Text("url"), new BreakableStorage(Text("storage")), options);
                client.SessionEnded += _ => Tell(null, "ended", null);
                return null;
            case "shift_clock":
                clock.Shift += TimeSpan.FromSeconds(Number("seconds"));
                return null;
            case "state":
                var now = Api.Now.ToUnixTimeMilliseconds();
                return new Fields { ["is_session_saved"] = Api.IsSessionSaved, ["now"] = now };
            case "restore": return await Api.RestoreAsync();
            case "play_as_guest": return await Api.PlayAsGuestAsync();
            case "log_in":
                return await Api.LogInAsync(new() { Username = Text("username"), Password = Text("password") });
            case "log_out":
                await Api.LogOutAsync();
                return null;
            case "former_guests": return await Api.ListFormerGuestsAsync();
            case "resume_guest": return await Api.ResumeGuestAsync(Text("player"));
            case "me": return await Api.GetMeAsync();
            case "create_game": return await Api.CreateGameAsync(GameRequest.FromJson(body));
            case "get_game": return await Api.GetGameAsync(Text("game"));
            case "place": return await Api.PlaceFleetAsync(Text("game"), FleetRequest.FromJson(body));
            case "fire": return await Api.FireAsync(Text("game"), Text("at"));
            case "fire_ahead": return await Api.FireAheadAsync(Text("game"), Text("at"));
            case "watch_game":
                var game = await Api.WatchGameAsync(Text("game"));
                Fields State() => new() { ["game"] = game.Game, ["shots"] = game.Shots };
                game.ShotPlayed += shot => Tell(id, "shot", shot);
                game.Changed += _ => Tell(id, "change", State());
                return Begin(id, game, State());
            case "watch_list":
                var list = await Api.WatchOpenGamesAsync();
                list.Changed += games => Tell(id, "change", games);
                return Begin(id, list, list.Games);
            case "watch_tournament":
                var cup = await Api.WatchTournamentAsync(Text("tournament"));
                cup.Changed += tournament => Tell(id, "change", tournament);
                return Begin(id, cup, cup.Tournament);
            case "stop":
                watches[Number("watch")].Dispose();
                return null;
            case "check_fleet":
                var ships = Json.AsList(Json.Field(command, "ships"), ship => ShipInput.FromJson(Json.Write(ship)));
                return RuleSet.Named(Text("rules"))!.Check(ships);
            case "random_fleet": return RuleSet.Named(Text("rules"))!.RandomFleet();
            default: throw new ArgumentException($"There is no command {Text("do")}.");
        }
    }

    private object? Begin(int watch, Follower follower, object state) {
        watches[watch] = follower;
        Tell(watch, "change", state);
        return null;
    }

    private void Tell(int? watch, string name, object? value) =>
        Write(new() { ["watch"] = watch, ["event"] = name, ["value"] = value });

    /// <summary>So every scenario also proves that answers and events come on the caller's context.</summary>
    private void Write(Fields message) {
        if (!MainThread.IsCurrent) Environment.FailFast($"This came outside the main thread: {Json.Write(message)}");
        output.WriteLine(Json.Write(message));
    }
}
