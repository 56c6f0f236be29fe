using System;
using System.Collections.Generic;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet.Testing;

internal static class CallTests {
    public static async Task AllRunsOnTheMainThreadWhicheverThreadCalls() {
        using var phone = new Phone();
        using var api = phone.Start();
        var wereOnMainThread = new List<bool>();
        api.PlayerChanged += _ => wereOnMainThread.Add(MainThread.IsCurrent);
        await Task.Run(async () => {
            await api.PlayAsGuestAsync();
            await api.LogOutAsync();
        });
        Expect.Equal(2, wereOnMainThread.Count(was => was));
        Expect.That(!phone.WasCalledOffMainThread, "storage and HTTP were called on the main thread");
    }

    public static Task WithNoContextManyThreadsShareOneRefresh() => Task.Run(async () => {
        using var phone = new Phone();
        var clock = new HastyClock();
        using var api = await phone.StartAsGuestAsync(new() { Clock = clock });
        clock.Shift = TimeSpan.FromHours(1);
        var players = await Task.WhenAll(Enumerable.Range(0, 20).Select(_ => Task.Run(() => api.GetMeAsync())));
        Expect.Equal(20, players.Count(player => player.Id == api.Player!.Id));
        Expect.Equal(1, phone.Count("POST /v1/sessions/refresh 200"));
    });

    public static async Task AHandlerThatThrowsIsReportedAndBreaksNothing() {
        var logged = new List<string>();
        ((MainThread)SynchronizationContext.Current).Log = error => logged.Add(error.Message);
        using var api = new Phone().Start();
        api.PlayerChanged += _ => throw new InvalidOperationException("The app's bug");
        var guest = await api.PlayAsGuestAsync();
        Expect.Equal(guest, await api.GetMeAsync());
        Expect.Equal("The app's bug", logged.Single());
    }

    public static async Task AnAsyncVoidThatThrowsInTheAppsHttpIsReportedAndBreaksNothing() {
        var logged = new List<string>();
        ((MainThread)SynchronizationContext.Current).Log = error => logged.Add(error.Message);
        static async void ShowSpinner() {
            await Task.Yield();
            throw new InvalidOperationException("The app's bug");
        }
        using var phone = new Phone();
        phone.Network = (_, pass) => {
            ShowSpinner();
            return pass();
        };
        using var api = phone.Start();
        var guest = api.PlayAsGuestAsync();
        await Expect.Soon(() => guest.IsCompletedSuccessfully, "the call ends");
        Expect.Equal("The app's bug", logged.Single());
    }

    public static async Task ACallThatHangsEndsWithItsTokenOrItsClient() {
        using var phone = new Phone();
        var api = await phone.StartAsGuestAsync();
        var hanging = 0;
        phone.Network = (_, _) => {
            hanging++;
            return new TaskCompletionSource<HttpResponseMessage>().Task;
        };
        using var cancel = new CancellationTokenSource();
        var (first, second) = (api.GetMeAsync(cancel.Token), api.ListQueuesAsync());
        await Expect.Soon(() => hanging == 2, "both were sent");
        cancel.Cancel();
        await Expect.Throws<OperationCanceledException>(() => first);
        Expect.That(first.IsCanceled && !second.IsCompleted, "only the first was cancelled");
        api.Dispose();
        await Expect.Throws<OperationCanceledException>(() => second);
        await Expect.Throws<ObjectDisposedException>(() => api.GetMeAsync());
    }

    public static async Task ARefusalHasItsFieldAndSpeaksTheClientsLanguage() {
        var options = new HiddenFleetOptions();
        using var api = await new Phone().StartAsGuestAsync(options);
        var english = await Expect.Throws<RefusedException>(() => api.CreateGameAsync(new() { TurnSeconds = 1 }));
        options.Language = "es_MX";
        var spanish = await Expect.Throws<RefusedException>(() => api.CreateGameAsync(new() { TurnSeconds = 1 }));
        Expect.Equal("invalid_request turn_seconds", $"{spanish.Code} {spanish.Problem.Field}");
        Expect.That(spanish.Message != english.Message, "the message was translated");
    }

    public static async Task AFaultGetsThreeTriesAndALongWaitIsLeftToThePlayer() {
        using var phone = new Phone();
        using var api = await phone.StartAsGuestAsync();
        phone.Network = (_, _) => Task.FromResult(new HttpResponseMessage(HttpStatusCode.InternalServerError));
        Expect.That((await Expect.Throws<RefusedException>(() => api.GetMeAsync())).AfterLoss,
            "an attempt may have been carried out");
        phone.Network = (_, _) => Task.FromResult(
            new HttpResponseMessage(HttpStatusCode.TooManyRequests) { Headers = { { "Retry-After", "30" } } });
        var refusal = await Expect.Throws<RefusedException>(() => api.GetMeAsync());
        Expect.Equal("rate_limited 30", $"{refusal.Code} {refusal.RetryAfter?.TotalSeconds}");
        Expect.Equal((3, 1).ToString(), (phone.Count("GET /v1/me 500"), phone.Count("GET /v1/me 429")).ToString());
    }

    public static async Task LostContactIsToldAndSoIsItsReturn() {
        using var phone = new Phone();
        using var api = await phone.StartAsGuestAsync();
        var told = new List<bool>();
        api.OnlineChanged += told.Add;
        phone.LoseAnswerTo("/v1/me");
        await api.GetMeAsync();
        Expect.Equal("False True", string.Join(" ", told));
    }

    public static async Task AValuesETagGuardsItsNextChange() {
        using var api = await Phone.NewGuestAsync();
        var first = await api.SetDataAsync("level", new() { Value = "1" }, ifNoneMatch: "*");
        await api.SetDataAsync("level", new() { Value = "2" }, ifMatch: (await api.GetDataAsync("level")).ETag);
        var refusal = await Expect.Throws<RefusedException>(
            () => api.SetDataAsync("level", new() { Value = "3" }, ifMatch: first.ETag));
        Expect.Equal("stale", refusal.Code);
    }

    public static async Task WrongArgumentsAreNamed() {
        using var phone = new Phone();
        using var api = new HiddenFleetClient($"{Runner.ServerUrl}/v1/", phone);
        Expect.That((await api.ListRuleSetsAsync()).Items.Count > 0, "an address may end in /v1");
        async Task<string> Blamed(Func<object> work) => (await Expect.Throws<ArgumentException>(work)).ParamName;
        Expect.Equal("url", await Blamed(() => new HiddenFleetClient("fleet.example.com:8080", phone)));
        Expect.Equal("storage", await Blamed(() => new HiddenFleetClient(Runner.ServerUrl, null!)));
        Expect.Equal("id", await Blamed(() => api.GetGameAsync("")));
        Expect.Equal("id", await Blamed(() => api.WatchGameAsync("")));
        Expect.Equal("key", await Blamed(() => api.DeleteDataAsync("..")));
        Expect.Equal("body", await Blamed(() => api.LogInAsync(null!)));
        Expect.Equal("session", await Blamed(() => api.UseSessionAsync(new())));
    }
}
