#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet {
    /// <summary>One tournament, kept up to date.</summary>
    public sealed class LiveTournament : Follower {
        /// <summary>The server counts a result within a second of its game's end.</summary>
        private const double CountedAfterSeconds = 1.2;
        private readonly Request reading;

        internal LiveTournament(Request reading, Feed feed, CancellationToken token) : base(feed, token) =>
            this.reading = reading;

        /// <summary>
        /// At once if one of the player's own games begins or ends, and otherwise within ten seconds.
        /// </summary>
        public event Action<Tournament>? Changed;

        public Tournament Tournament { get; private set; } = new();

        internal override bool KnowsTournaments => true;

        internal override async Task StartAsync() {
            await base.StartAsync();
            _ = KeepReadingAsync();
        }

        /// <summary>
        /// An answer has no version to tell whether it is late, so a difference only asks for a reading.
        /// </summary>
        internal void Receive(Tournament answer) {
            if (answer.Id == Tournament.Id && answer.ToJson() != Tournament.ToJson()) ReadAgain();
        }

        internal override void Receive(Game game, IEnumerable<Shot> shots) {
            if (game.TournamentId != Tournament.Id) return;
            if (game.HasEnded || game.Id != Tournament.You?.GameId) ReadAgain();
            if (game.HasEnded) _ = ReadAfterAsync(CountedAfterSeconds);
        }

        private protected override async Task ReadAsync() {
            var tournament = Tournament.Read(await GetAsync(reading));
            if (tournament.ToJson() != Tournament.ToJson()) Raise(Changed, Tournament = tournament);
        }

        /// <summary>
        /// No event tells of other players. Friends who gather for a cup are few, so they read more often.
        /// </summary>
        private async Task KeepReadingAsync() {
            while (!Life.IsCancellationRequested
                && Tournament.Status is not (TournamentStatus.Finished or TournamentStatus.Cancelled))
                await ReadAfterAsync(Tournament.InviteCode == null ? 10 : 3);
        }

        private async Task ReadAfterAsync(double seconds) {
            await Feed.Clock.PauseAsync(seconds, Life);
            ReadAgain();
        }
    }
}
