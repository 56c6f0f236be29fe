#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace HiddenFleet {
    /// <summary>Answers and events arrive in any order. This says which state of a game is the later one.</summary>
    internal static class GameOrder {
        /// <summary>
        /// Whether a state can have come from the held one by playing on. If not, it is a late answer, or the server
        /// has gone back in time, as after a restore. Only a new reading can tell which.
        /// </summary>
        public static bool Continues(this Game arrived, Game? held) => held == null || (
            (arrived.Version == held.Version ? ShotsAhead(arrived) >= ShotsAhead(held) : arrived.Version > held.Version)
            && (!held.HasEnded || arrived.Status == held.Status)
            && arrived.ShotCount >= held.ShotCount
            && (arrived.ShotCount > held.ShotCount || arrived.LastShot?.At == held.LastShot?.At)
            && KeepsShots(held.You.Grid, arrived.You.Grid)
            && KeepsShots(held.Opponent?.Grid, arrived.Opponent?.Grid));

        /// <summary>
        /// A state that continues the held one, with the player's ships. It is the held one if nothing has changed.
        /// </summary>
        public static Game Updating(this Game arrived, Game? held) {
            // The app and other followers hold the same object.
            var game = Game.FromJson(arrived.ToJson());
            // Lists and streams leave the player's ships out. A new commitment means that they were replaced.
            if (game.You.Ships == null && held?.You.Ships != null && game.You.Commitment == held.You.Commitment) {
                var sunk = Cell.Marked(game.You.Grid, "X").Select(cell => cell.ToString()).ToList();
                game.You.Ships = OwnSide.FromJson(held.You.ToJson()).Ships;
                foreach (var ship in game.You.Ships!) ship.Sunk = sunk.Contains(ship.At);
            }
            return game.ToJson() == held?.ToJson() ? held : game;
        }

        private static int ShotsAhead(Game game) => game.Ahead?.Shots.Count ?? 0;

        private static bool KeepsShots(IReadOnlyList<string>? before, IReadOnlyList<string>? after) =>
            !Cell.Marked(before, "oxX").Except(Cell.Marked(after, "oxX")).Any();
    }
}
