#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Security.Cryptography;

namespace HiddenFleet {
    /// <summary>Judges and draws fleets as the server does, at once and with no connection.</summary>
    public sealed class RuleSet {
        private RuleSet(string name, int side, bool shipsMayTouch, params int[] sizes) =>
            (Name, Side, ShipsMayTouch, Sizes) = (name, side, shipsMayTouch, sizes);

        /// <summary>From a server's description, for rules that are newer than this package.</summary>
        public RuleSet(Rules rules) : this(rules.Name, rules.Rows.Count, rules.ShipsMayTouch,
            rules.Fleet.SelectMany(ships => Enumerable.Repeat(ships.Size, ships.Count)).ToArray()) { }

        public static RuleSet Classic { get; } = new("classic", 10, shipsMayTouch: false, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1);
        public static RuleSet FiveShips { get; } = new("five_ships", 10, shipsMayTouch: true, 5, 4, 3, 3, 2);
        public static RuleSet Quick { get; } = new("quick", 8, shipsMayTouch: false, 4, 3, 3, 3, 2, 2, 2);
        public static IReadOnlyList<RuleSet> All { get; } = new[] { Classic, FiveShips, Quick };

        public string Name { get; }
        /// <summary>The number of rows, and of columns.</summary>
        public int Side { get; }
        public bool ShipsMayTouch { get; }
        /// <summary>Of a fleet's ships, largest first.</summary>
        public IReadOnlyList<int> Sizes { get; }

        /// <summary>Gives null for rules that are newer than this package.</summary>
        public static RuleSet? Named(string name) => All.FirstOrDefault(rules => rules.Name == name);

        /// <summary>
        /// Every fault of a fleet, with the cells to highlight. A legal one has none. The details are in English.
        /// </summary>
        public IReadOnlyList<Violation> Check(IReadOnlyList<ShipInput> ships) {
            var found = new List<Violation>();
            void Report(string code, string detail, IEnumerable<Cell> cells) => found.Add(new Violation {
                Code = code,
                Detail = detail,
                Cells = cells.Distinct().OrderBy(cell => cell.Row).ThenBy(cell => cell.Column)
                    .Select(cell => cell.ToString()).ToList(),
            });
            var laid = ships.Select(CellsOnBoard).ToList();
            for (var index = 0; index < laid.Count; index++) {
                var cells = laid[index];
                if (cells.Count < ships[index].Size) Report("out_of_bounds", "A ship leaves the board.", cells);
                foreach (var other in laid.Take(index)) {
                    var shared = cells.Intersect(other).ToList();
                    var touching = Near(cells, other).Concat(Near(other, cells)).ToList();
                    if (shared.Count > 0) Report("overlap", "Ships may not overlap.", shared);
                    else if (touching.Count > 0 && !ShipsMayTouch) Report("touching", "Ships may not touch.", touching);
                }
            }
            bool IsInExcess(int size) => ships.Count(ship => ship.Size == size) > Sizes.Count(size.Equals);
            var excess = laid.Where((_, index) => IsInExcess(ships[index].Size)).ToList();
            if (ships.Count != Sizes.Count || excess.Count > 0)
                Report("wrong_fleet", "The ships are not those of these rules.", excess.SelectMany(cells => cells));
            return found;
        }

        /// <summary>
        /// Every legal fleet is equally likely, since all ships are drawn anew when one breaks a rule.
        /// </summary>
        public IReadOnlyList<ShipInput> RandomFleet() {
            static int Below(int bound) => RandomNumberGenerator.GetInt32(bound);
            var (gap, laid) = (ShipsMayTouch ? 0 : 1, new List<(int Top, int Left, int Height, int Width)>());
            while (laid.Count < Sizes.Count) {
                var (height, width) = Below(2) == 0 ? (Sizes[laid.Count], 1) : (1, Sizes[laid.Count]);
                var (top, left) = (Below(Side - height + 1), Below(Side - width + 1));
                var isTooNear = laid.Exists(other =>
                    top < other.Top + other.Height + gap && other.Top < top + height + gap
                    && left < other.Left + other.Width + gap && other.Left < left + width + gap);
                if (isTooNear) laid.Clear();
                else laid.Add((top, left, height, width));
            }
            return laid.ConvertAll(ship => new ShipInput {
                At = new Cell(ship.Top, ship.Left).ToString(),
                Size = ship.Height * ship.Width,
                Direction = ship.Height > 1 ? Direction.Vertical : Direction.Horizontal,
            });
        }

        private static IEnumerable<Cell> Near(List<Cell> cells, List<Cell> other) =>
            cells.Where(cell => other.Exists(cell.IsNear));

        private List<Cell> CellsOnBoard(ShipInput ship) {
            var (start, direction) = (Cell.Parse(ship.At), ship.Direction?.ToLowerInvariant());
            if (ship.Size < 1 || (ship.Size > 1 && direction is not (Direction.Horizontal or Direction.Vertical)))
                throw new ArgumentException($"The ship at {ship.At} lacks a valid size or direction.");
            var (down, across) = direction == Direction.Vertical ? (1, 0) : (0, 1);
            return Enumerable.Range(0, Math.Min(ship.Size, Side))
                .Select(step => new Cell(start.Row + (step * down), start.Column + (step * across)))
                .Where(cell => cell.Row < Side && cell.Column >= 0 && cell.Column < Side)
                .ToList();
        }
    }
}
