#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet {
    /// <summary>The player's open games, kept up to date.</summary>
    public sealed class LiveGameList : Follower {
        private readonly List<string> rules;
        private readonly bool tournaments;
        /// <summary>Games that have ended stay, so that a late answer cannot bring one back.</summary>
        private readonly Dictionary<string, Game> known = new();
        /// <summary>
        /// The games to read one by one: they left the list unseen, or seem to have gone back in time.
        /// </summary>
        private readonly HashSet<string> doubted = new();

        internal LiveGameList(IEnumerable<string>? rules, bool tournaments, Feed feed, CancellationToken token)
            : base(feed, token) =>
            (this.rules, this.tournaments) = ((rules ?? RuleSet.All.Select(set => set.Name)).ToList(), tournaments);

        /// <summary>
        /// A game is new or has changed, also if that takes it off the list. <see cref="Changed"/> follows.
        /// </summary>
        public event Action<Game>? GameChanged;
        public event Action<IReadOnlyList<Game>>? Changed;

        /// <summary>First those that need the player, and the nearest deadline on top.</summary>
        public IReadOnlyList<Game> Games { get; private set; } = Array.Empty<Game>();

        internal override bool KnowsTournaments => tournaments;

        internal override void Receive(Game game, IEnumerable<Shot> shots) {
            var isOfItsRules = rules.Contains(game.Rules) || rules.Contains("all");
            if (!isOfItsRules || (game.TournamentId != null && !tournaments)) return;
            Merge(game);
            Show();
            if (doubted.Contains(game.Id)) ReadAgain();
        }

        private protected override async Task ReadAsync() {
            Request Page(string? cursor) =>
                Routes.ListGames(string.Join(",", rules), tournaments, open: true, cursor: cursor, limit: 100);
            var (before, page) = (Games, GameList.Read(await PollAsync(Page(null))));
            var open = page.Items.ToList();
            while (page.NextCursor != null) {
                page = GameList.Read(await GetAsync(Page(page.NextCursor)));
                open.AddRange(page.Items);
            }
            doubted.UnionWith(before.Select(game => game.Id).Except(open.Select(game => game.Id)));
            open.ForEach(Merge);
            Show();
            foreach (var id in doubted.ToList()) await SettleAsync(id);
        }

        private async Task SettleAsync(string id) {
            var before = known.GetValueOrDefault(id);
            try {
                var game = Game.Read(await GetAsync(Routes.GetGame(id)));
                // It was asked for after the known state had arrived, so it holds even if it is older.
                if (!game.Continues(before) && known.GetValueOrDefault(id) == before) known.Remove(id);
                Merge(game);
            } catch (RefusedException refusal) when (refusal.Code == "not_found") {
                known.Remove(id);
            }
            doubted.Remove(id);
            Show();
        }

        private void Merge(Game arrived) {
            var held = known.GetValueOrDefault(arrived.Id);
            if (arrived.Continues(held)) known[arrived.Id] = arrived.Updating(held);
            else doubted.Add(arrived.Id);
        }

        private void Show() {
            var before = Games;
            var open = known.Values.Where(game => !game.HasEnded);
            Games = open.OrderBy(game => game.Action == null).ThenBy(game => game.Deadline).ToList();
            if (Games.SequenceEqual(before)) return;
            var ended = before.Select(game => known.GetValueOrDefault(game.Id)).Where(game => game?.HasEnded == true);
            foreach (var game in Games.Except(before).Concat(ended).ToList()) Raise(GameChanged, game);
            Raise(Changed, Games);
        }
    }
}
