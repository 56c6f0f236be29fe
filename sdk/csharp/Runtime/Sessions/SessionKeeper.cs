#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet {
    /// <summary>
    /// Signs requests, refreshes the session once for all of them, and ends the sessions that were left.
    /// </summary>
    internal sealed class SessionKeeper {
        /// <summary>An access token is replaced so long before it expires.</summary>
        private const int MarginSeconds = 30;
        private readonly Transport transport;
        private readonly TokenStore store;
        private readonly DeviceClock clock;
        private readonly CancellationToken life;
        private Task<bool> refreshing = Task.FromResult(true);
        private Task loggingOut = Task.CompletedTask;
        /// <summary>
        /// A guest's token is its only way in, and a refusal can pass. So it stays, and each call tries it.
        /// </summary>
        private string? refusedToken;
        /// <summary>The calls under way that end the session on purpose.</summary>
        private int endings;

        public SessionKeeper(Transport transport, TokenStore store, DeviceClock clock, CancellationToken life) =>
            (this.transport, this.store, this.clock, this.life) = (transport, store, clock, life);

        public event Action<Player?>? PlayerChanged;
        public event Action<Player>? Ended;

        public Player? Player { get; private set; }
        public bool IsSuspended { get; private set; }

        /// <summary>Gives a guest's session even while the server refuses it.</summary>
        public async Task<Session?> CurrentAsync() {
            await store.SyncAsync();
            if (store.LogOuts.Count > 0 && loggingOut.IsCompleted) loggingOut = SendLogOutsAsync();
            var player = store.Session?.RefreshToken == refusedToken ? null : store.Session?.Player;
            if (player?.ToJson() != Player?.ToJson()) PlayerChanged?.Invoke(Player = player);
            return store.Session;
        }

        /// <summary>Of an answer, the tokens are stored, and never a recovery code.</summary>
        public Task KeepAsync(Session? session) {
            var tokens = session == null ? null : new Session {
                Player = session.Player,
                AccessToken = session.AccessToken,
                RefreshToken = session.RefreshToken,
            };
            store.Keep(tokens, clock.Now.AddSeconds(session?.ExpiresIn ?? 0));
            (refusedToken, IsSuspended) = (null, false);
            return CurrentAsync();
        }

        public async Task UpdateAsync(Player player) {
            if (await CurrentAsync() is not Session session || session.Player.Id != player.Id) return;
            if (session.Player.ToJson() == player.ToJson()) return;
            session.Player = player;
            await store.SaveAsync();
            await CurrentAsync();
        }

        /// <summary>An access token that is neither about to expire nor the one that is spent.</summary>
        public async Task<string> AccessTokenAsync(string? spent = null) {
            var session = await CurrentAsync() ?? throw new NoSessionException();
            var isFresh = store.ExpiresAt > clock.Now.AddSeconds(MarginSeconds) && session.AccessToken != spent;
            if (isFresh && Player != null) return session.AccessToken;
            if (refreshing.IsCompleted) refreshing = TryRefreshAsync(session);
            return (await refreshing ? store.Session?.AccessToken : null) ?? throw new NoSessionException();
        }

        /// <summary>Sends a request as the player, unless its route is public.</summary>
        public async Task<Answer> SendAsync(Request request, CancellationToken token) {
            if (request.IsPublic) return await transport.SendAsync(request, null, token);
            var (sender, spent, used) = ((await CurrentAsync())?.Player.Id, "", "");
            async Task<string?> Sign() {
                used = await AccessTokenAsync(spent);
                // A retry must not act for somebody who has logged in meanwhile.
                return Player?.Id == sender ? used : throw new NoSessionException();
            }
            var afterLoss = false;
            while (true) {
                try {
                    return await transport.SendAsync(request, Sign, token);
                } catch (HiddenFleetException error) {
                    afterLoss = error.AfterLoss |= afterLoss;
                    if (error is not RefusedException { IsOfToken: true } || spent.Length > 0) throw;
                    spent = used;
                }
            }
        }

        /// <summary>
        /// Runs work that ends the session on the server. Other calls may meet that end first, and tell nobody.
        /// </summary>
        public async Task<T> EndingAsync<T>(Func<Task<T>> work) {
            endings++;
            try {
                return await work();
            } finally {
                endings--;
            }
        }

        public async Task LogOutAsync(CancellationToken token) {
            if (await CurrentAsync() is not Session session) return;
            // An app may log out to tidy up after an end. That must not cost a guest whom the server refuses just now.
            (Player == null ? store.FormerGuests : store.LogOuts).Insert(0, session);
            await KeepAsync(null);
            await Task.WhenAny(loggingOut, clock.PauseAsync(3, token));
        }

        private static Request Exchange(Session session) =>
            Routes.RefreshSession(new RefreshRequest { RefreshToken = session.RefreshToken });

        public async Task<Session> ExchangeAsync(
            Session session, Func<Task<string?>>? prepare, CancellationToken token) =>
            Session.Read((await transport.SendAsync(Exchange(session), prepare, token)).Body);

        private async Task<bool> TryRefreshAsync(Session session) {
            // Asked before each attempt: a token that is sent after its successor was used ends the session.
            async Task<bool> IsWanted() => (await CurrentAsync())?.RefreshToken == session.RefreshToken;
            async Task<string?> Prepare() => await IsWanted() ? null : throw new NoSessionException();
            try {
                var fresh = await ExchangeAsync(session, Prepare, life);
                if (await IsWanted()) await KeepAsync(fresh);
            } catch (Exception error) when (error is NoSessionException or RefusedException { IsOfToken: true }) {
                if (!await IsWanted()) return true;
                if (endings > 0) return false;
                var isNews = Player != null;
                (refusedToken, IsSuspended) = (session.RefreshToken, error is RefusedException { Code: "suspended" });
                if (!session.Player.Guest) store.Keep(null, default);
                await CurrentAsync();
                if (isNews) Ended?.Invoke(session.Player);
                return false;
            }
            return true;
        }

        /// <summary>
        /// Goes on until the server knows, or a session's push token would go on bringing its player's news.
        /// </summary>
        private async Task SendLogOutsAsync() {
            for (var round = 0; store.LogOuts.Count > 0; round++) {
                var session = store.LogOuts[round % store.LogOuts.Count];
                try {
                    var fresh = Session.Read((await transport.AttemptAsync(Exchange(session), null, 8, life)).Body);
                    await transport.AttemptAsync(Routes.LogOut(), fresh.AccessToken, 8, life);
                } catch (RefusedException refusal) when (refusal.IsOfToken) {
                    // The session has ended already.
                } catch (HiddenFleetException) {
                    await clock.PauseAsync(Waiting.BackOff(round + 1), life);
                    continue;
                }
                store.LogOuts.RemoveAll(other => other.RefreshToken == session.RefreshToken);
                await store.SaveAsync();
            }
        }
    }
}
