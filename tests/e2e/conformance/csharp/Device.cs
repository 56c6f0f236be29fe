// The parts of a device that the scenarios can disturb.

using System;
using System.IO;
using System.Threading.Tasks;

namespace HiddenFleet.Testing;

internal sealed class ShiftedClock : DeviceClock {
    public TimeSpan Shift { get; set; }

    public override DateTimeOffset Now => base.Now + Shift;
}

/// <summary>The package's own storage, which fails while its directory has a file that says so.</summary>
internal sealed class BreakableStorage(string directory) : ISessionStorage {
    private readonly FileSessionStorage files = new(directory);

    public Task<string?> ReadAsync() => Unless("unreadable").ReadAsync();

    public Task WriteAsync(string text) => Unless("unwritable").WriteAsync(text);

    private FileSessionStorage Unless(string fault) =>
        File.Exists(Path.Combine(directory, fault)) ? throw new IOException($"The storage is {fault}.") : files;
}
