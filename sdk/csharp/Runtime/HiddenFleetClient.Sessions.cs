#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet {
    // The calls that change who plays on this device. A guest that one of them replaces becomes a former guest.
    public sealed partial class HiddenFleetClient {
        /// <summary>The player whose session is in the storage, with no request. Call it when the app starts.</summary>
        public Task<Player?> RestoreAsync(CancellationToken cancellationToken = default) => RunAsync(async _ => {
            await sessions.CurrentAsync();
            return Player;
        }, cancellationToken);

        /// <summary>
        /// Resumes the latest stored guest that the server knows. Only if there is none, it makes one.
        /// </summary>
        public Task<Player> PlayAsGuestAsync(CancellationToken cancellationToken = default) =>
            RunAsync(token => playingAsGuest = PlayAsGuestAfterAsync(playingAsGuest, token), cancellationToken);

        /// <summary>Two calls at once would each find no guest, and make one.</summary>
        private async Task<Player> PlayAsGuestAfterAsync(Task? earlier, CancellationToken token) {
            if (earlier != null) await Task.WhenAny(earlier).Unless(token);
            if ((await sessions.CurrentAsync())?.Player.Guest == true) {
                try {
                    return await GetMeAsync(token);
                } catch (NoSessionException) when (!IsSuspended) {
                    // This server does not know the guest, who becomes a former one.
                }
            }
            foreach (var guest in await ListFormerGuestsAsync(token)) {
                try {
                    return await ResumeGuestAsync(guest.Id, token);
                } catch (RefusedException refusal) when (refusal.Problem.Status == 401) {
                    // Nor does it know this one.
                }
            }
            return await CreateGuestAsync(token);
        }

        /// <summary>Makes a new guest, even if one is stored.</summary>
        public Task<Player> CreateGuestAsync(CancellationToken cancellationToken = default) =>
            EnterAsync(Routes.CreateGuest(), cancellationToken);

        /// <summary>Signs up. A guest that is logged in becomes the account, and keeps its games.</summary>
        public Task<Player> CreateAccountAsync(Credentials body, CancellationToken cancellationToken = default) {
            var request = Routes.CreateAccount(body);
            var change = new CredentialsChange { Username = body.Username, Password = body.Password };
            return RunAsync(async token => {
                var session = (await RestoreAsync(token))?.Guest == true
                    ? await SetCredentialsAsync(change, token)
                    : await SetPasswordAsync(request, change.Username, change.Password, voidsCode: false, token);
                return session.Player;
            }, cancellationToken);
        }

        public Task<Player> LogInAsync(Credentials body, CancellationToken cancellationToken = default) =>
            EnterAsync(Routes.LogIn(body), cancellationToken);

        /// <summary>
        /// Signs in with an ID token of Apple, Google or another provider. A guest keeps its games if the identity is
        /// new.
        /// </summary>
        public Task<Player> SignInWithIdentityAsync(
            IdentitySignIn body, CancellationToken cancellationToken = default) {
            var identity = IdentitySignIn.FromJson(Routes.SignInWithIdentity(body).Body!);
            return RunAsync(async token => {
                if ((await RestoreAsync(token))?.Guest == true)
                    identity.GuestToken ??= await sessions.AccessTokenAsync().Unless(token);
                return await EnterAsync(Routes.SignInWithIdentity(identity), token);
            }, cancellationToken);
        }

        /// <summary>
        /// Show the player the answer's recovery code, which is given once, and the providers to link again.
        /// </summary>
        public Task<Session> SetCredentialsAsync(
            CredentialsChange body, CancellationToken cancellationToken = default) {
            var request = Routes.SetCredentials(body);
            var voidsCode = !string.IsNullOrEmpty(body.CurrentPassword) && body.CurrentPassword != body.Password;
            return SetPasswordAsync(request, body.Username, body.Password, voidsCode, cancellationToken);
        }

        /// <inheritdoc cref="SetCredentialsAsync"/>
        public Task<Session> RecoverAccountAsync(RecoveryRequest body, CancellationToken cancellationToken = default) =>
            SetPasswordAsync(
                Routes.RecoverAccount(body), body.Username, body.Password, voidsCode: true, cancellationToken);

        /// <summary>Takes a session that your backend got from the admin API.</summary>
        public Task<Player> UseSessionAsync(Session session, CancellationToken cancellationToken = default) =>
            session is { RefreshToken: { Length: > 0 } }
                ? RunAsync(_ => SwitchToAsync(session, isNew: false), cancellationToken)
                : throw new ArgumentException("A session needs its refresh token.", nameof(session));

        /// <summary>
        /// Replaces the tokens now, which other calls do when they must. It throws if the session has ended.
        /// </summary>
        public Task RefreshSessionAsync(CancellationToken cancellationToken = default) => RunAsync(async token => {
            var session = await sessions.CurrentAsync();
            return await sessions.AccessTokenAsync(spent: session?.AccessToken).Unless(token);
        }, cancellationToken);

        /// <summary>
        /// Forgets the session at once, and tells the server as soon as it can be reached. A guest is gone for good.
        /// </summary>
        public Task LogOutAsync(CancellationToken cancellationToken = default) => RunAsync(async token => {
            await sessions.LogOutAsync(token);
            return true;
        }, cancellationToken);

        /// <summary>
        /// If the answer was lost and the session has ended since, it throws NoSessionException with AfterLoss.
        /// </summary>
        public Task DeleteMeAsync(CancellationToken cancellationToken = default) =>
            RunAsync(token => sessions.EndingAsync(async () => {
                var id = (await sessions.CurrentAsync())?.Player.Id ?? throw new NoSessionException();
                Task Forget() =>
                    store.Session?.Player.Id == id ? sessions.KeepAsync(null) : ForgetGuestAsync(id, token);
                try {
                    await sessions.SendAsync(Routes.DeleteMe(), token);
                } catch (NoSessionException error) when (error.AfterLoss) {
                    await Forget();
                    throw;
                }
                await Forget();
                return true;
            }), cancellationToken);

        /// <summary>The guests whose place another player has taken on this device, the latest first.</summary>
        public Task<IReadOnlyList<Player>> ListFormerGuestsAsync(CancellationToken cancellationToken = default) =>
            RunAsync<IReadOnlyList<Player>>(async _ => {
                await sessions.CurrentAsync();
                return store.FormerGuests.ConvertAll(guest => guest.Player);
            }, cancellationToken);

        /// <summary>Goes back to a former guest. An account that is logged in is logged out.</summary>
        public Task<Player> ResumeGuestAsync(string id, CancellationToken cancellationToken = default) =>
            RunAsync(async token => {
                await sessions.CurrentAsync();
                var guest = store.FormerGuests.Find(guest => guest.Player.Id == id) ?? throw new NoSessionException();
                return await SwitchToAsync(await sessions.ExchangeAsync(guest, null, token), isNew: false);
            }, cancellationToken);

        /// <summary>Gives up a former guest, with its games, for good.</summary>
        public Task ForgetGuestAsync(string id, CancellationToken cancellationToken = default) => RunAsync(async _ => {
            await sessions.CurrentAsync();
            store.FormerGuests.RemoveAll(guest => guest.Player.Id == id);
            await store.SaveAsync();
            return true;
        }, cancellationToken);

        private Task<Player> EnterAsync(Request request, CancellationToken token) => RunAsync(async token =>
            await SwitchToAsync(Session.Read((await sessions.SendAsync(request, token)).Body), isNew: true), token);

        /// <param name="isNew">The session before is another one, even if it is the same player's.</param>
        private async Task<Player> SwitchToAsync(Session session, bool isNew) {
            if (await sessions.CurrentAsync() is Session before && (isNew || before.Player.Id != session.Player.Id))
                store.Retire(before);
            await sessions.KeepAsync(session);
            return session.Player;
        }

        /// <summary>
        /// If the answer to a new password was lost, the retry is refused, and the password works. A new recovery code
        /// was lost with that answer, so another is made.
        /// </summary>
        private Task<Session> SetPasswordAsync(
            Request request, string username, string password, bool voidsCode, CancellationToken token) =>
            RunAsync(token => sessions.EndingAsync(async () => {
                try {
                    var session = Session.Read((await sessions.SendAsync(request, token)).Body);
                    await SwitchToAsync(session, isNew: false);
                    return session;
                } catch (HiddenFleetException error) when (error is not UnreachableException && error.AfterLoss) {
                    try {
                        await LogInAsync(new Credentials { Username = username, Password = password }, token);
                    } catch (RefusedException) {
                        throw error;
                    }
                    var session = Session.Read(Json.Parse(Json.Write(store.Session)));
                    var code = voidsCode ? await CreateRecoveryCodeAsync(new() { Password = password }, token) : null;
                    session.RecoveryCode = code?.RecoveryCode;
                    return session;
                }
            }), token);
    }
}
