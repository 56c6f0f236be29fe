#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet {
    /// <summary>
    /// Keeps something up to date from the stream, and reads it whenever an event may have been missed.
    /// </summary>
    public abstract class Follower : IDisposable {
        private const int PollSeconds = 2;
        private readonly CancellationTokenSource life;
        private TaskCompletionSource<bool> behind = new();
        private Answer? polled;

        private protected Follower(Feed feed, CancellationToken token) {
            life = CancellationTokenSource.CreateLinkedTokenSource(token, feed.Life);
            (Feed, Life) = (feed, life.Token);
        }

        /// <summary>A reading failed. It goes on trying.</summary>
        public event Action<HiddenFleetException>? Failed;

        /// <summary>The id of the player who began to follow.</summary>
        internal string? Owner { get; private set; }
        /// <summary>The stream leaves tournaments out for an app that shows no sign of knowing them.</summary>
        internal abstract bool KnowsTournaments { get; }
        private protected Feed Feed { get; }
        private protected CancellationToken Life { get; }

        /// <summary>Stops following. No event comes after it.</summary>
        public void Dispose() {
            lock (life) {
                if (!Life.IsCancellationRequested) life.Cancel();
                life.Dispose();
            }
            GC.SuppressFinalize(this);
        }

        internal virtual async Task StartAsync() {
            try {
                Owner = (await Feed.Sessions.CurrentAsync())?.Player.Id;
                await ReadAsync();
                if (Owner != Feed.Sessions.Player?.Id) throw new NoSessionException();
            } catch {
                Dispose();
                throw;
            }
            // A stream that is open already may have told of a change during that reading.
            if (!Feed.IsInDoubt) ReadAgain();
            Feed.Add(this);
            _ = KeepUpAsync();
        }

        internal void ReadAgain() => behind.TrySetResult(true);

        /// <summary>Any game of the player's, from an answer or the stream, and the shots that came with it.</summary>
        internal abstract void Receive(Game game, IEnumerable<Shot> shots);

        private protected abstract Task ReadAsync();

        private protected async Task<object?> GetAsync(Request request) =>
            (await Feed.Sessions.SendAsync(request, Life)).Body;

        /// <summary>
        /// For the one request that a follower makes again and again. The server sends only what has changed.
        /// </summary>
        private protected async Task<object?> PollAsync(Request request) {
            var answer = await Feed.Sessions.SendAsync(request.WithHeader("If-None-Match", polled?.ETag), Life);
            return (answer.IsNotModified ? polled : polled = answer)?.Body;
        }

        private protected void Raise<T>(Action<T>? handlers, T value) {
            if (!Life.IsCancellationRequested) Feed.Loop.Raise(handlers, value);
        }

        private async Task KeepUpAsync() {
            try {
                while (true) {
                    await Task.WhenAny(behind.Task, Feed.Clock.PauseAsync(PollSeconds, Life));
                    Life.ThrowIfCancellationRequested();
                    if (!behind.Task.IsCompleted && !Feed.IsInDoubt) continue;
                    behind = new();
                    try {
                        await ReadAsync();
                    } catch (HiddenFleetException error) {
                        Raise(Failed, error);
                        await Feed.Clock.PauseAsync(PollSeconds, Life);
                        ReadAgain();
                    }
                }
            } finally {
                Feed.Remove(this);
                Dispose();
            }
        }
    }
}
