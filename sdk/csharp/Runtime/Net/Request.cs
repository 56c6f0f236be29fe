#nullable enable
using System;
using System.Collections.Generic;

namespace HiddenFleet {
    /// <summary>A move's clock is running, so it is sent again sooner. An export takes long.</summary>
    internal enum Pace { Usual, Move, Slow }

    internal sealed class Request {
        public Request(string method, string path) => (Method, Path) = (method, path);

        public string Method { get; }
        /// <summary>With the query.</summary>
        public string Path { get; private set; }
        public Dictionary<string, string> Headers { get; } = new();
        public string? Body { get; set; }
        public bool IsPublic { get; set; }
        public Pace Pace { get; set; }

        /// <summary>A URL cannot hold an empty part, or one of dots, without naming another route.</summary>
        public static string Segment(string? value, string name) => value is null or "" or "." or ".."
            ? throw new ArgumentException($"\"{value}\" is not a valid {name}.", name)
            : Uri.EscapeDataString(value);

        /// <summary>The server ignores an empty key, and a retry would then do its work twice.</summary>
        public static string KeyOrNew(string? key) => key is null or "" ? Guid.NewGuid().ToString() : key;

        public Request Hurried() {
            Pace = Pace.Move;
            return this;
        }

        public Request WithQuery(string name, object? value) {
            if (value == null) return this;
            var text = Uri.EscapeDataString(value as string ?? Json.Write(value));
            Path += $"{(Path.Contains('?') ? '&' : '?')}{name}={text}";
            return this;
        }

        public Request WithHeader(string name, string? value) {
            if (value != null) Headers[name] = value;
            return this;
        }
    }

    internal sealed class Answer {
        public object? Body { get; set; }
        public string? ETag { get; set; }
        public bool IsNotModified { get; set; }
    }

    /// <summary>
    /// An event of a stream. Read its data with a model's <c>FromJson</c>, and ignore a name that you do not know.
    /// </summary>
    public sealed class ServerEvent {
        public string? Id { get; internal set; }
        public string Name { get; internal set; } = "";
        public string Data { get; internal set; } = "";
    }
}
