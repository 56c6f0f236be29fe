using System;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet.Testing;

/// <summary>
/// A clock that a test can put forward, and on which the two seconds between a follower's readings pass at once.
/// </summary>
internal sealed class HastyClock : DeviceClock {
    public TimeSpan Shift { get; set; }

    public override DateTimeOffset Now => base.Now + Shift;

    public override Task DelayAsync(TimeSpan time, CancellationToken cancellationToken) =>
        base.DelayAsync(time == TimeSpan.FromSeconds(2) ? TimeSpan.FromMilliseconds(50) : time, cancellationToken);
}
