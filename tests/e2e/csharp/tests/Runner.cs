// With no arguments it lists the tests, and with a test's name and a server's address it runs that one.

using System;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;

namespace HiddenFleet.Testing;

internal static class Runner {
    public static string ServerUrl { get; private set; } = "";

    private static void Main(string[] args) {
        var tests = typeof(Runner).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .ToDictionary(test => test.Name);
        if (args.Length == 0) {
            Console.Write(string.Join("\n", tests.Keys));
            return;
        }
        ServerUrl = args[1];
        MainThread.Run(() => tests[args[0]].Invoke(null, null) as Task ?? Task.CompletedTask);
    }
}
