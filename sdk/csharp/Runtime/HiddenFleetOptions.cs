#nullable enable
using System;
using System.Net.Http;

namespace HiddenFleet {
    public sealed class HiddenFleetOptions {
        /// <summary>Of the messages of refusals, such as <c>es</c>. It can be changed at any time.</summary>
        public string? Language { get; set; }

        /// <summary>For how long a call is retried.</summary>
        public TimeSpan Patience { get; set; } = TimeSpan.FromMinutes(1);

        /// <summary>In place of the platform's handler. The client does not dispose of it.</summary>
        public HttpMessageHandler? Http { get; set; }

        /// <summary>
        /// Set it to false if <see cref="Http"/> gives an answer only once it is whole. Followers then poll.
        /// </summary>
        public bool CanStream { get; set; } = true;

        public DeviceClock Clock { get; set; } = new();
    }
}
