using System;
using System.Collections.Concurrent;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet.Testing;

/// <summary>A context like Unity's: all that is posted to it runs on one thread.</summary>
internal sealed class MainThread : SynchronizationContext {
    private readonly int threadId = Environment.CurrentManagedThreadId;
    private readonly BlockingCollection<Action> posted;

    private MainThread(BlockingCollection<Action> posted) => this.posted = posted;

    /// <summary>Gets what posted work throws, as Unity's log does. Without it, that ends the program.</summary>
    public Action<Exception>? Log { get; set; }

    public static bool IsCurrent => Current is MainThread main && main.threadId == Environment.CurrentManagedThreadId;

    public static void Run(Func<Task> program) {
        var main = new MainThread([]);
        SetSynchronizationContext(main);
        var running = program();
        running.ContinueWith(_ => main.posted.Add(() => { }), TaskScheduler.Default);
        while (!running.IsCompleted) {
            try {
                main.posted.Take()();
            } catch (Exception error) when (main.Log != null) {
                main.Log(error);
            }
        }
        running.GetAwaiter().GetResult();
    }

    public override void Post(SendOrPostCallback callback, object? state) => posted.Add(() => callback(state));
}
