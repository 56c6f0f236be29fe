using System;
using System.IO;
using System.Linq;
using System.Threading.Tasks;

namespace HiddenFleet.Testing;

internal static class SessionTests {
    public static async Task TwoCallsAtOnceMakeOneGuest() {
        using var api = new Phone().Start();
        var guests = await Task.WhenAll(api.PlayAsGuestAsync(), api.PlayAsGuestAsync());
        Expect.Equal(guests[0].Id, guests[1].Id);
    }

    public static async Task AGuestWhoSignsUpKeepsItsIdThoughTheAnswerIsLost() {
        using var phone = new Phone();
        using var api = await phone.StartAsGuestAsync();
        var (guest, ends) = (api.Player!, 0);
        api.SessionEnded += _ => ends++;
        phone.LoseAnswerTo("/v1/me/credentials");
        var player = await api.CreateAccountAsync(Phone.NewCredentials());
        Expect.That(player.Id == guest.Id && !(await api.GetMeAsync()).Guest && ends == 0,
            "the guest became the account");
        Expect.Equal(0, (await api.ListFormerGuestsAsync()).Count);
    }

    public static async Task ARecoveryWhoseAnswerIsLostGivesACodeThatWorksAndIsNotStored() {
        using var phone = new Phone();
        using var api = phone.Start();
        var account = Phone.NewCredentials();
        await api.CreateAccountAsync(account);
        var code = (await api.CreateRecoveryCodeAsync(new() { Password = account.Password })).RecoveryCode;
        phone.LoseAnswerTo("/v1/recoveries");
        foreach (var password in new[] { "otra flota invencible", "la tercera flota" }) {
            RecoveryRequest recovery = new() { Username = account.Username, RecoveryCode = code, Password = password };
            code = (await api.RecoverAccountAsync(recovery)).RecoveryCode!;
            Expect.That(!phone.Stored!.Contains(code), "the code is not stored");
            Expect.Equal(account.Username, (await api.GetMeAsync()).Username);
        }
    }

    public static async Task ALogInEndsTheSessionThatItReplaces() {
        using var phone = new Phone();
        using var api = phone.Start();
        var account = Phone.NewCredentials();
        await api.CreateAccountAsync(account);
        await api.LogInAsync(account);
        await Expect.Soon(() => phone.Count("DELETE /v1/sessions/current 204") == 1, "the server was told");
        Expect.That((await api.ListSessionsAsync()).Items.Single().Current, "only the new session is left");
    }

    public static async Task ASignInThroughAProviderOffersTheGuest() {
        using var phone = new Phone();
        using var api = await phone.StartAsGuestAsync();
        var (guest, sent) = (api.Player!, new IdentitySignIn());
        phone.Network = async (request, _) => {
            sent = IdentitySignIn.FromJson(await request.Content.ReadAsStringAsync());
            return Phone.Answer(
                """{"player": {"id": "known"}, "access_token": "a", "refresh_token": "r", "expires_in": 900}""");
        };
        var stored = phone.Stored!;
        Expect.Equal("known", (await api.SignInWithIdentityAsync(new() { Provider = "apple", IdToken = "token" })).Id);
        Expect.That(stored.Contains($"\"access_token\":\"{sent.GuestToken}\""), "the guest's token went along");
        Expect.Equal(guest, (await api.ListFormerGuestsAsync()).Single());
    }

    public static async Task ADeletedPlayerLeavesNothingInTheStorageEvenIfTheAnswerIsLost() {
        using var phone = new Phone();
        using var api = await phone.StartAsGuestAsync();
        var first = api.Player!;
        await api.DeleteMeAsync();
        var second = await api.PlayAsGuestAsync();
        phone.LoseAnswerTo("/v1/me");
        try {
            await api.DeleteMeAsync();
        } catch (NoSessionException error) when (error.AfterLoss) {
            // The retry may or may not come before the server refuses the token.
        }
        Expect.That(api.Player == null && !phone.Stored!.Contains(first.Id) && !phone.Stored.Contains(second.Id),
            "both are gone");
    }

    public static async Task AChangedProfileIsStored() {
        using var phone = new Phone();
        using var api = await phone.StartAsGuestAsync();
        await api.PatchProfileAsync(new() { DisplayName = "Ana" });
        Expect.Equal("Ana", api.Player!.DisplayName);
        Expect.Equal("Ana", (await phone.Start().RestoreAsync())!.DisplayName);
    }

    public static async Task AGuestMadeOnALockedPhoneGivesWayAndIsKept() {
        using var phone = new Phone();
        var stored = (await phone.StartAsGuestAsync()).Player!;
        phone.IsLocked = true;
        using var api = await phone.StartAsGuestAsync();
        var makeshift = api.Player!;
        Expect.That(!api.IsSessionSaved && api.StorageFailure is IOException, "the failure is told");
        phone.IsLocked = false;
        Expect.Equal(stored, await api.GetMeAsync());
        Expect.Equal(makeshift, await phone.Start().ResumeGuestAsync(makeshift.Id));
    }

    public static async Task ALogInOnALockedPhoneHoldsAndKeepsTheStoredGuest() {
        using var phone = new Phone();
        var guest = (await phone.StartAsGuestAsync()).Player!;
        phone.IsLocked = true;
        using var api = phone.Start();
        var account = await api.CreateAccountAsync(Phone.NewCredentials());
        phone.IsLocked = false;
        Expect.Equal(account, await api.GetMeAsync());
        Expect.Equal(guest, await phone.Start().PlayAsGuestAsync());
    }

    public static async Task AGuestThatTheServerDoesNotKnowIsKeptUntilItIsForgotten() {
        using var phone = new Phone();
        using var api = phone.Start();
        await api.UseSessionAsync(
            new() { Player = new() { Id = "elsewhere", Guest = true }, RefreshToken = "of another server" });
        Expect.That((await api.PlayAsGuestAsync()).Id != "elsewhere", "a new guest was made");
        Expect.Equal("elsewhere", (await api.ListFormerGuestsAsync()).Single().Id);
        await api.ForgetGuestAsync("elsewhere");
        Expect.That(!phone.Stored!.Contains("elsewhere"), "it is gone");
    }

    public static async Task AStorageThatWasWipedGetsTheGuestAgain() {
        using var phone = new Phone();
        using var api = await phone.StartAsGuestAsync();
        phone.Stored = null;
        Expect.Equal(await api.GetMeAsync(), await phone.Start().RestoreAsync());
    }

    public static async Task AFileThatIsDamagedIsReplaced() {
        var directory = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), $"hiddenfleet-{Guid.NewGuid()}"));
        try {
            File.WriteAllText(Path.Combine(directory.FullName, "hiddenfleet.json"), "{\"session\": {");
            HiddenFleetClient Start() => new(Runner.ServerUrl, new FileSessionStorage(directory.FullName));
            var guest = await Start().PlayAsGuestAsync();
            Expect.Equal(guest, await Start().RestoreAsync());
        } finally {
            directory.Delete(recursive: true);
        }
    }
}
