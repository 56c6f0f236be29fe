#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace HiddenFleet {
    /// <summary>A body or an answer of the API.</summary>
    public abstract class Model {
        /// <summary>The API's JSON, which the class's <c>FromJson</c> reads again.</summary>
        public string ToJson() => Json.Write(Fields());

        public sealed override string ToString() => ToJson();

        private protected abstract Dictionary<string, object?> Fields();
    }

    public sealed partial class Game {
        public bool HasEnded => Status is GameStatus.Finished or GameStatus.Cancelled;

        /// <summary>The cells at which the player may still fire. Shots ahead are counted.</summary>
        public IReadOnlyList<string> UnknownCells() =>
            Cell.Marked(Ahead?.Grid ?? Opponent?.Grid, ".").Select(cell => cell.ToString()).ToList();
    }

    public sealed partial class DataValue {
        /// <summary>
        /// In an answer. As the <c>ifMatch</c> of a change, it keeps that from undoing another device's.
        /// </summary>
        public string? ETag { get; internal set; }
    }
}
