using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet.Testing;

/// <summary>
/// A device whose network and storage a test can see and disturb. It outlives the clients that it starts.
/// </summary>
internal sealed class Phone() : DelegatingHandler(new HttpClientHandler()), ISessionStorage {
    public string? Stored { get; set; }
    public bool IsLocked { get; set; }
    /// <summary>Each is such as <c>GET /v1/me 200</c>.</summary>
    public List<string> Answered { get; } = [];
    /// <summary>Gets each request, and the function that passes it on to the server.</summary>
    public Func<HttpRequestMessage, Func<Task<HttpResponseMessage>>, Task<HttpResponseMessage>> Network { get; set; } =
        (_, pass) => pass();
    public bool WasCalledOffMainThread { get; private set; }

    public static Credentials NewCredentials() =>
        new() { Username = $"u{Guid.NewGuid():N}"[..20], Password = "una flota invencible" };

    public static HttpResponseMessage Answer(string json) => new() { Content = new StringContent(json) };

    public static async Task<HiddenFleetClient> NewGuestAsync() => await new Phone().StartAsGuestAsync();

    /// <summary>A battle in which the first player has the turn.</summary>
    public static async Task<string> BattleAsync(HiddenFleetClient first, HiddenFleetClient second) {
        var game = await first.CreateGameAsync(new() { Opponent = second.Player!.Id, FirstShot = FirstShot.You });
        await second.AcceptChallengeAsync(game.Id);
        foreach (var player in new[] { first, second })
            await player.PlaceFleetAsync(game.Id, new() { Ships = RuleSet.Classic.RandomFleet() });
        return game.Id;
    }

    public HiddenFleetClient Start(HiddenFleetOptions? options = null) {
        (options ??= new()).Http = this;
        System.Net.ServicePointManager.DefaultConnectionLimit = 16;
        return new HiddenFleetClient(Runner.ServerUrl, this, options);
    }

    public async Task<HiddenFleetClient> StartAsGuestAsync(HiddenFleetOptions? options = null) {
        var api = Start(options);
        await api.PlayAsGuestAsync();
        return api;
    }

    /// <summary>The server carries out the next request for this path, and its answer never comes.</summary>
    public void LoseAnswerTo(string path) => Network = async (request, pass) => {
        var response = await pass();
        if (request.RequestUri.AbsolutePath != path) return response;
        Network = (_, later) => later();
        throw new IOException("The connection was lost.");
    };

    public int Count(string answered) => Answered.Count(line => line == answered);

    public async Task<string?> ReadAsync() {
        await UnlockedAsync();
        return Stored;
    }

    public async Task WriteAsync(string text) {
        await UnlockedAsync();
        Stored = text;
    }

    protected override async Task<HttpResponseMessage> SendAsync(
        HttpRequestMessage request, CancellationToken cancellationToken) {
        NoteThread();
        var response = await Network(request, () => base.SendAsync(request, cancellationToken));
        Answered.Add($"{request.Method} {request.RequestUri.AbsolutePath} {(int)response.StatusCode}");
        return response;
    }

    private async Task UnlockedAsync() {
        NoteThread();
        await Task.Yield();
        if (IsLocked) throw new IOException("The phone is locked.");
    }

    private void NoteThread() => WasCalledOffMainThread |= Thread.CurrentThread.IsThreadPoolThread;
}
