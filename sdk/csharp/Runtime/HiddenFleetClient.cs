#nullable enable
using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet {
    /// <summary>
    /// A connection to one server. Any thread may call it. Its events, and those of what it follows, are raised on the
    /// SynchronizationContext in which it was made: in Unity, make it on the main thread.
    /// </summary>
    public sealed partial class HiddenFleetClient : IDisposable {
        private readonly CancellationTokenSource life = new();
        private readonly Loop loop = new();
        private readonly Transport transport;
        private readonly TokenStore store;
        private readonly SessionKeeper sessions;
        private readonly Feed feed;
        private Task<Player>? playingAsGuest;

        /// <param name="url">Such as <c>https://fleet.example.com</c>.</param>
        /// <param name="storage">There is no default, since a guest is lost with its token.</param>
        public HiddenFleetClient(string url, ISessionStorage storage, HiddenFleetOptions? options = null) {
            if (!Uri.TryCreate(url, UriKind.Absolute, out var address) || address.Scheme is not ("http" or "https"))
                throw new ArgumentException($"\"{url}\" is not an http or https address.", nameof(url));
            options ??= new HiddenFleetOptions();
            store = new TokenStore(storage ?? throw new ArgumentNullException(nameof(storage)));
            var root = Regex.Replace(address.GetLeftPart(UriPartial.Path), "(/v1)?/*$", "");
            transport = new Transport(root, options, isOnline => {
                if (isOnline != IsOnline) loop.Raise(OnlineChanged, IsOnline = isOnline);
            });
            sessions = new SessionKeeper(transport, store, options.Clock, life.Token);
            feed = new Feed(loop, transport, sessions, options, life.Token);
            sessions.PlayerChanged += player => loop.Raise(PlayerChanged, player);
            sessions.Ended += player => loop.Raise(SessionEnded, player);
            feed.Signalled += signal => {
                if (signal.Name == "friend") loop.Raise(FriendChanged, FriendEvent.FromJson(signal.Data));
                if (signal.Name == "reaction") loop.Raise(ReactionReceived, Reaction.FromJson(signal.Data));
                if (signal.Name == "deadline_near") loop.Raise(DeadlineNear, GameEvent.FromJson(signal.Data));
            };
        }

        public event Action<Player?>? PlayerChanged;
        /// <summary>
        /// The server has ended this player's session. A guest's token is kept, and each call tries it again.
        /// </summary>
        public event Action<Player>? SessionEnded;
        public event Action<bool>? OnlineChanged;
        /// <summary>Like the next two, it comes only while something is followed.</summary>
        public event Action<FriendEvent>? FriendChanged;
        public event Action<Reaction>? ReactionReceived;
        public event Action<GameEvent>? DeadlineNear;

        /// <summary>Whoever is logged in, as of the last call.</summary>
        public Player? Player => sessions.Player;
        /// <summary>Whether the last session ended because its player is suspended.</summary>
        public bool IsSuspended => sessions.IsSuspended;
        public bool IsOnline { get; private set; } = true;
        /// <summary>
        /// False while the storage fails, so that the session would end with the app. Each call tries again.
        /// </summary>
        public bool IsSessionSaved => store.Failure == null;
        /// <summary>What the storage threw, while the session is not saved.</summary>
        public Exception? StorageFailure => store.Failure;
        /// <summary>The server's time, for counting down to a deadline. A device's own can be far off.</summary>
        public DateTimeOffset Now => transport.Now;

        public Task<ShotAnswer> FireAsync(string id, string at, CancellationToken cancellationToken = default) =>
            FireAsync(id, new ShotRequest { At = at }, cancellationToken);

        public Task<AheadAnswer> FireAheadAsync(string id, string at, CancellationToken cancellationToken = default) =>
            FireAheadAsync(id, new ShotRequest { At = at }, cancellationToken);

        /// <summary>
        /// Follows a game until it is disposed of, the token is cancelled, or another player logs in.
        /// </summary>
        public Task<LiveGame> WatchGameAsync(string id, CancellationToken cancellationToken = default) =>
            FollowAsync(new LiveGame(Routes.GetGame(id), feed, cancellationToken));

        /// <summary>Follows the player's open games, for as long as <see cref="WatchGameAsync"/> does.</summary>
        /// <param name="rules">The rule sets that the app can draw. By default, <see cref="RuleSet.All"/>.</param>
        /// <param name="tournaments">Whether the app can play a tournament's games.</param>
        public Task<LiveGameList> WatchOpenGamesAsync(
            IEnumerable<string>? rules = null, bool tournaments = false, CancellationToken cancellationToken = default
        ) => FollowAsync(new LiveGameList(rules, tournaments, feed, cancellationToken));

        /// <summary>Follows a tournament, for as long as <see cref="WatchGameAsync"/> does.</summary>
        public Task<LiveTournament> WatchTournamentAsync(
            string id, string? inviteCode = null, CancellationToken cancellationToken = default) =>
            FollowAsync(new LiveTournament(Routes.GetTournament(id, inviteCode), feed, cancellationToken));

        /// <summary>
        /// Opens the stream anew and catches up. Call it when the app wakes, to save the seconds of finding that out.
        /// </summary>
        public void Reconnect() => loop.Post(_ => feed.Reconnect(), null);

        /// <summary>Cancels all calls and followers. The session stays in the storage.</summary>
        public void Dispose() {
            life.Cancel();
            transport.Dispose();
        }

        private Task<T> RunAsync<T>(Func<CancellationToken, Task<T>> work, CancellationToken token) =>
            loop.RunAsync(async () => {
                if (life.IsCancellationRequested) throw new ObjectDisposedException(nameof(HiddenFleetClient));
                using var either = CancellationTokenSource.CreateLinkedTokenSource(token, life.Token);
                either.Token.ThrowIfCancellationRequested();
                return await work(either.Token);
            });

        private Task<T> FollowAsync<T>(T follower) where T : Follower => RunAsync(async _ => {
            await follower.StartAsync();
            return follower;
        }, CancellationToken.None);

        /// <summary>
        /// Sends a generated request. What its answer holds reaches the followers and the stored player too.
        /// </summary>
        private Task<T> CallAsync<T>(Request request, Func<object?, T> read, CancellationToken cancellationToken) =>
            RunAsync(async token => {
                var answer = await sessions.SendAsync(request, token);
                var model = read(answer.Body);
                if (model is DataValue value) value.ETag = answer.ETag;
                if (model is Player player) await sessions.UpdateAsync(player);
                feed.Publish(model);
                return model;
            }, cancellationToken);

        /// <summary>One connection, with no retries and no catching up.</summary>
        private Task<bool> StreamAsync(
            Request request, Action<ServerEvent> receive, CancellationToken cancellationToken) =>
            RunAsync(async token => {
                var accessToken = request.IsPublic ? null : await sessions.AccessTokenAsync().Unless(token);
                await transport.ListenAsync(request, accessToken, message => {
                    if (message.Name.Length > 0) loop.Raise(receive, message);
                }, token);
                return true;
            }, cancellationToken);
    }
}
