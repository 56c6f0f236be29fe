#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet {
    /// <summary>One game, kept up to date.</summary>
    public sealed class LiveGame : Follower {
        private readonly Request reading;
        /// <summary>By number, the shots that have arrived.</summary>
        private readonly Dictionary<int, Shot> arrivedShots = new();
        /// <summary>The newest state that has arrived, which waits here until its shots have too.</summary>
        private Game? newest;
        private bool isStartingOver;

        internal LiveGame(Request reading, Feed feed, CancellationToken token) : base(feed, token) =>
            this.reading = reading.Hurried();

        /// <summary>Each shot once and in order, before the change that holds it.</summary>
        public event Action<Shot>? ShotPlayed;
        public event Action<Game>? Changed;
        /// <summary>
        /// The server has gone back to an earlier state, as after a restore, and the shots were replaced.
        /// </summary>
        public event Action<Game>? StartedOver;

        public Game Game { get; private set; } = new();
        /// <summary>All that have been played. There are always <c>Game.ShotCount</c> of them.</summary>
        public IReadOnlyList<Shot> Shots { get; private set; } = Array.Empty<Shot>();

        internal override bool KnowsTournaments => Game.TournamentId != null;
        private int ShotsShown => isStartingOver ? 0 : Shots.Count;

        internal override void Receive(Game game, IEnumerable<Shot> shots) {
            if (game.Id != Game.Id) return;
            if (game.Continues(newest)) {
                newest = game.Updating(newest);
                if (Show(newest, shots)) return;
            }
            ReadAgain();
        }

        private protected override async Task ReadAsync() {
            var before = newest;
            var game = Game.Read(await PollAsync(reading));
            if (game.Continues(newest)) {
                newest = game.Updating(newest);
            } else if (newest == before) {
                // It was asked for after the held state had arrived, so it is no late answer.
                (newest, isStartingOver) = (game, true);
                arrivedShots.Clear();
            }
            if (Show(newest!, Array.Empty<Shot>())) return;
            var missing = ShotList.Read(await GetAsync(Routes.ListShots(game.Id, after: ShotsShown).Hurried()));
            Show(newest!, missing.Items);
        }

        /// <summary>Makes a state the game, and says whether all of it was at hand.</summary>
        private bool Show(Game game, IEnumerable<Shot> shots) {
            foreach (var shot in shots) arrivedShots[shot.Number] = shot;
            if (game.LastShot is Shot last) arrivedShots[last.Number] = last;
            var numbers = Enumerable.Range(1, game.ShotCount).ToList();
            if (!numbers.All(arrivedShots.ContainsKey) || (game.You.Ready && game.You.Ships == null)) return false;
            var (shown, hasChanged, hasStartedOver) = (Shots.Count, game != Game, isStartingOver);
            (Game, Shots, isStartingOver) = (game, numbers.ConvertAll(number => arrivedShots[number]), false);
            if (hasStartedOver) Raise(StartedOver, game);
            else foreach (var shot in Shots.Skip(shown)) Raise(ShotPlayed, shot);
            if (hasChanged) Raise(Changed, game);
            return true;
        }
    }
}
