#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet {
    /// <summary>
    /// Runs all of a client's work one step at a time, on the context in which the app made the client. Every await
    /// in the package comes back here, so none may use ConfigureAwait(false), and no state needs a lock.
    /// </summary>
    internal sealed class Loop : SynchronizationContext {
        private readonly SynchronizationContext? app = Current;
        private readonly Queue<Action> steps = new();
        private bool isRunning;

        public override void Post(SendOrPostCallback callback, object? state) {
            lock (steps) {
                steps.Enqueue(() => callback(state));
                if (isRunning) return;
                isRunning = true;
            }
            PostToApp(RunSteps);
        }

        /// <summary>
        /// The way in, from any thread. The task ends outside the loop, so the app's code never holds it up.
        /// </summary>
        public Task<T> RunAsync<T>(Func<Task<T>> work) {
            var done = new TaskCompletionSource<T>();
            Post(async _ => {
                try {
                    var result = await work();
                    PostToApp(() => done.SetResult(result));
                } catch (OperationCanceledException cancelled) {
                    PostToApp(() => done.TrySetCanceled(cancelled.CancellationToken));
                } catch (Exception error) {
                    PostToApp(() => done.SetException(error));
                }
            }, null);
            return done.Task;
        }

        /// <summary>
        /// Calls the app's handlers. What they throw goes to the app's context, as from an async void method.
        /// </summary>
        public void Raise<T>(Action<T>? handlers, T value) => RunIn(app, () => handlers?.Invoke(value));

        /// <summary>An app that has no context gets the plain one, which is the thread pool.</summary>
        private void PostToApp(Action work) => (app ?? new SynchronizationContext()).Post(_ => work(), null);

        private void RunSteps() {
            while (true) {
                Action step;
                lock (steps) isRunning = steps.TryDequeue(out step);
                if (step == null) return;
                RunIn(this, step);
            }
        }

        /// <summary>It never throws, or the loop would stop for good.</summary>
        private void RunIn(SynchronizationContext? context, Action work) {
            var before = Current;
            SetSynchronizationContext(context);
            try {
                work();
            } catch (Exception error) {
                PostToApp(ExceptionDispatchInfo.Capture(error).Throw);
            } finally {
                SetSynchronizationContext(before);
            }
        }
    }
}
