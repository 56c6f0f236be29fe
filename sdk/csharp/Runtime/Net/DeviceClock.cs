#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet {
    /// <summary>
    /// The device's time, and the package's only timer. Override it in tests, or on WebGL, which has no timers.
    /// </summary>
    public class DeviceClock {
        public virtual DateTimeOffset Now => DateTimeOffset.UtcNow;

        public virtual Task DelayAsync(TimeSpan time, CancellationToken cancellationToken) =>
            Task.Delay(time, cancellationToken);
    }

    internal static class Waiting {
        /// <summary>Ends early, and quietly, if the token is cancelled.</summary>
        public static Task PauseAsync(this DeviceClock clock, double seconds, CancellationToken token) =>
            Task.WhenAny(clock.DelayAsync(TimeSpan.FromSeconds(seconds), token));

        /// <summary>
        /// Stops waiting for work that others share, or that ignores its token, as Mono's readings do.
        /// </summary>
        public static async Task<T> Unless<T>(this Task<T> work, CancellationToken token) {
            var cancelled = new TaskCompletionSource<T>();
            using var registration = token.Register(() => cancelled.TrySetCanceled(token));
            return await await Task.WhenAny(work, cancelled.Task);
        }

        /// <exception cref="TimeoutException">The work took longer.</exception>
        public static async Task<T> WithinAsync<T>(
            this DeviceClock clock, double seconds, Func<CancellationToken, Task<T>> start, CancellationToken token) {
            token.ThrowIfCancellationRequested();
            using var limit = CancellationTokenSource.CreateLinkedTokenSource(token);
            using var timer = CancellationTokenSource.CreateLinkedTokenSource(token);
            var work = start(limit.Token);
            var isDone = await Task.WhenAny(work, clock.PauseAsync(seconds, timer.Token)) == work;
            (isDone ? timer : limit).Cancel();
            token.ThrowIfCancellationRequested();
            return isDone ? await work : throw new TimeoutException($"Nothing came for {seconds} s.");
        }

        /// <summary>In seconds. The jitter keeps clients that failed together from returning together.</summary>
        public static double BackOff(int failures) =>
            Math.Min(0.25 * Math.Pow(2, failures - 1), 4) * (1 + (Guid.NewGuid().ToByteArray()[0] / 512.0));
    }
}
