using System;
using System.Diagnostics;
using System.Threading.Tasks;

namespace HiddenFleet.Testing;

internal static class Expect {
    public static void That(bool holds, string claim) {
        if (!holds) throw new InvalidOperationException($"Expected that {claim}.");
    }

    /// <summary>Compares values, lists and models by their JSON.</summary>
    public static void Equal(object? expected, object? actual) =>
        That(Json.Write(expected) == Json.Write(actual), $"{Json.Write(actual)} is {Json.Write(expected)}");

    public static async Task<T> Throws<T>(Func<object?> work) where T : Exception {
        try {
            if (work() is Task task) await task;
        } catch (T error) {
            return error;
        }
        throw new InvalidOperationException($"Expected a {typeof(T).Name}.");
    }

    public static async Task Soon(Func<bool> holds, string claim) {
        for (var waited = Stopwatch.StartNew(); !holds() && waited.Elapsed.TotalSeconds < 30;) await Task.Delay(20);
        That(holds(), claim);
    }
}
