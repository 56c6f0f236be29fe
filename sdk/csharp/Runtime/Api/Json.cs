#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace HiddenFleet {
    /// <summary>
    /// JSON as dictionaries, lists, strings, doubles and booleans. Unity has no library for it that works without
    /// reflection. A value that is absent, or of another type, is read as an empty one.
    /// </summary>
    internal static class Json {
        private static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

        /// <exception cref="FormatException">The text is not JSON.</exception>
        public static object? Parse(string text) => new Parser(text).Whole();

        public static object? Field(object? json, string name) =>
            json is Dictionary<string, object?> fields && fields.TryGetValue(name, out var value) ? value : null;

        public static string AsString(object? json) => json as string ?? "";
        public static bool AsBool(object? json) => json is true;
        public static double AsDouble(object? json) => json as double? ?? 0;
        public static int AsInt(object? json) => (int)AsDouble(json);

        public static DateTimeOffset AsTime(object? json) =>
            DateTimeOffset.TryParse(json as string, Invariant, DateTimeStyles.None, out var time) ? time : default;

        public static List<T> AsList<T>(object? json, Func<object?, T> read) =>
            (json as List<object?>)?.Select(read).ToList() ?? new List<T>();

        /// <summary>Leaves out fields that are null. A model's own <c>ToString</c> is its JSON.</summary>
        public static string Write(object? value) => value switch {
            null => "null",
            bool truth => truth ? "true" : "false",
            string text => $"\"{string.Concat(text.Select(Escaped))}\"",
            DateTimeOffset time => Write(time.UtcDateTime.ToString("s", Invariant) + "Z"),
            IFormattable number => number.ToString(null, Invariant),
            Dictionary<string, object?> fields => "{" + string.Join(",", fields
                .Where(field => field.Value != null)
                .Select(field => $"{Write(field.Key)}:{Write(field.Value)}")) + "}",
            IEnumerable items => $"[{string.Join(",", items.Cast<object?>().Select(Write))}]",
            _ => value.ToString(),
        };

        private static string Escaped(char letter) =>
            letter is < ' ' or '"' or '\\' ? $"\\u{(int)letter:x4}" : char.ToString(letter);

        private sealed class Parser {
            /// <summary>An overflow of the stack cannot be caught.</summary>
            private const int MaxDepth = 64;
            private readonly string text;
            private int at;

            public Parser(string text) => this.text = text;

            public object? Whole() {
                var value = Value(0);
                return Takes("") && at == text.Length ? value : throw Malformed();
            }

            private object? Value(int depth) {
                if (depth > MaxDepth) throw Malformed();
                if (Takes("\"")) return RestOfString();
                if (Takes("null")) return null;
                if (Takes("true")) return true;
                if (Takes("false")) return false;
                if (Takes("[")) {
                    var items = new List<object?>();
                    while (HasMore("]", items.Count == 0)) items.Add(Value(depth + 1));
                    return items;
                }
                if (Takes("{")) {
                    var fields = new Dictionary<string, object?>();
                    while (HasMore("}", fields.Count == 0)) {
                        var name = Takes("\"") ? RestOfString() : throw Malformed();
                        fields[name] = Takes(":") ? Value(depth + 1) : throw Malformed();
                    }
                    return fields;
                }
                var start = at;
                while (at < text.Length && text[at] is (>= '0' and <= '9') or '-' or '+' or '.' or 'e' or 'E') at++;
                return double.TryParse(text[start..at], NumberStyles.Float, Invariant, out var number)
                    ? number
                    : throw Malformed();
            }

            private string RestOfString() {
                var letters = new StringBuilder();
                for (var letter = Next(); letter != '"'; letter = Next()) {
                    letters.Append(letter != '\\' ? letter : Next() switch {
                        'u' => (char)int.Parse($"{Next()}{Next()}{Next()}{Next()}", NumberStyles.HexNumber, Invariant),
                        var code => "\"\\/bfnrt".IndexOf(code) is >= 0 and var index
                            ? "\"\\/\b\f\n\r\t"[index]
                            : throw Malformed(),
                    });
                }
                return letters.ToString();
            }

            private bool HasMore(string end, bool isFirst) =>
                !Takes(end) && (isFirst || Takes(",") ? true : throw Malformed());

            /// <summary>Skips white space, and then the word if it comes next.</summary>
            private bool Takes(string word) {
                while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
                if (string.CompareOrdinal(text, at, word, 0, word.Length) != 0) return false;
                at += word.Length;
                return true;
            }

            private char Next() => at < text.Length ? text[at++] : throw Malformed();
            private FormatException Malformed() => new($"The text is not JSON, at character {at}.");
        }
    }
}
