#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace HiddenFleet {
    /// <summary>
    /// A cell as numbers, which count from 0. Its <c>ToString</c> is the API's name for it, such as <c>B-4</c>.
    /// </summary>
    public sealed record Cell {
        public Cell(int row, int column) => (Row, Column) = (row, column);

        public int Row { get; }
        public int Column { get; }

        /// <summary>
        /// Reads a name as the server writes it, or as people type it: <c>B-4</c>, <c>b4</c> or <c>4B</c>.
        /// </summary>
        public static Cell Parse(string name) {
            const string Letter = "(?<row>[A-Za-z])", Number = "(?<column>[0-9]{1,2})";
            var parts = Regex.Match(name, $@"^\s*({Letter}\W*{Number}|{Number}\W*{Letter})\s*$");
            if (!parts.Success) throw new FormatException($"\"{name}\" is not a cell such as B-4.");
            var column = int.Parse(parts.Groups["column"].Value, CultureInfo.InvariantCulture);
            return new Cell(char.ToUpperInvariant(parts.Groups["row"].Value[0]) - 'A', column - 1);
        }

        /// <summary>The cells of a grid that hold any of these marks, in reading order.</summary>
        public static IEnumerable<Cell> Marked(IReadOnlyList<string>? grid, string marks) =>
            from row in Enumerable.Range(0, grid?.Count ?? 0)
            from column in Enumerable.Range(0, grid![row].Length)
            where marks.Contains(grid![row][column])
            select new Cell(row, column);

        public override string ToString() => $"{(char)('A' + Row)}-{Column + 1}";

        /// <summary>Whether it is the other cell, or touches it by side or by corner.</summary>
        internal bool IsNear(Cell other) => Math.Abs(Row - other.Row) <= 1 && Math.Abs(Column - other.Column) <= 1;
    }
}
