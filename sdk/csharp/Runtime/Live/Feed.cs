#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet {
    /// <summary>One stream for all followers, which is open while there are any.</summary>
    internal sealed class Feed {
        /// <summary>The server sends something every 8 s. After a longer silence the followers poll too.</summary>
        private const int DoubtAfterSeconds = 10;
        private readonly List<Follower> followers = new();
        private readonly Transport transport;
        private readonly HiddenFleetOptions options;
        private Action? disconnect;
        private DateTimeOffset heardAt;
        private string? lastEventId, playerId;
        private bool hasTournaments;

        public Feed(
            Loop loop, Transport transport, SessionKeeper sessions, HiddenFleetOptions options,
            CancellationToken life) {
            (Loop, this.transport, Sessions, this.options, Life) = (loop, transport, sessions, options, life);
            sessions.PlayerChanged += player => {
                if (player?.Id == playerId) return;
                (playerId, lastEventId) = (player?.Id, null);
                foreach (var follower in followers.Where(one => player != null && one.Owner != playerId).ToList())
                    follower.Dispose();
                Reconnect();
            };
        }

        /// <summary>An event that is not a game.</summary>
        public event Action<ServerEvent>? Signalled;

        public Loop Loop { get; }
        public SessionKeeper Sessions { get; }
        public CancellationToken Life { get; }
        public DeviceClock Clock => options.Clock;
        public bool IsInDoubt => (Clock.Now - heardAt).Duration().TotalSeconds > DoubtAfterSeconds;

        public void Add(Follower follower) {
            var needsMore = follower.KnowsTournaments && !hasTournaments;
            hasTournaments |= needsMore;
            followers.Add(follower);
            if (followers.Count == 1 || needsMore) Reconnect();
        }

        public void Remove(Follower follower) {
            if (followers.Remove(follower) && followers.Count == 0) Reconnect();
        }

        /// <summary>Gives the followers what an answer or an event holds.</summary>
        public void Publish(object? model) {
            var (game, shots) = model switch {
                ShotAnswer answer => (answer.Game, answer.Replies.Prepend(answer.Shot)),
                AheadAnswer answer => (answer.Game, answer.Replies),
                _ => (model as Game, Enumerable.Empty<Shot>()),
            };
            foreach (var follower in followers.ToList()) {
                if (model is Tournament tournament) (follower as LiveTournament)?.Receive(tournament);
                // A late answer must not reach the lists of somebody who has logged in meanwhile.
                else if (game != null && game.You.Player.Id == follower.Owner) follower.Receive(game, shots);
            }
        }

        public void Reconnect() {
            disconnect?.Invoke();
            (disconnect, heardAt) = (null, default);
            if (followers.Count > 0 && options.CanStream && playerId != null) _ = KeepListeningAsync();
        }

        private async Task KeepListeningAsync() {
            using var connection = CancellationTokenSource.CreateLinkedTokenSource(Life);
            var (token, spent) = (connection.Token, "");
            disconnect = () => {
                if (!token.IsCancellationRequested) connection.Cancel();
            };
            for (var failures = 1; !token.IsCancellationRequested; failures++) {
                var (accessToken, isOpen, startedAt) = ("", false, Clock.Now);
                try {
                    accessToken = await Sessions.AccessTokenAsync(spent);
                    var request = Routes.StreamMyEvents(rules: "all", hasTournaments, lastEventId);
                    await transport.ListenAsync(request, accessToken, message => {
                        (heardAt, lastEventId) = (Clock.Now, message.Id ?? lastEventId);
                        if (!isOpen) foreach (var follower in followers.ToList()) follower.ReadAgain();
                        isOpen = true;
                        if (message.Name == "game") Publish(Game.FromJson(message.Data));
                        else Signalled?.Invoke(message);
                    }, token);
                } catch (Exception error) when (error is HiddenFleetException or FormatException) {
                    // The followers meet it too when they poll, and report it.
                    if (error is RefusedException { IsOfToken: true }) spent = accessToken;
                }
                if (!token.IsCancellationRequested) heardAt = default;
                if ((Clock.Now - startedAt).TotalSeconds > DoubtAfterSeconds) failures = 1;
                await Clock.PauseAsync(Waiting.BackOff(failures), token);
            }
        }
    }
}
