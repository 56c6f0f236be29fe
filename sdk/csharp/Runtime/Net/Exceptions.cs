#nullable enable
using System;

namespace HiddenFleet {
    /// <summary>How a call fails, unless it is cancelled or its arguments are wrong.</summary>
    public abstract class HiddenFleetException : Exception {
        private protected HiddenFleetException(string message, Exception? cause = null) : base(message, cause) { }

        /// <summary>An earlier attempt got no clear answer, and may have been carried out.</summary>
        public bool AfterLoss { get; internal set; }
    }

    /// <summary>
    /// The server said no. Go by <see cref="Code"/>, and show the message, which is in the client's language.
    /// </summary>
    public sealed class RefusedException : HiddenFleetException {
        internal RefusedException(Problem problem) : base(problem.Detail) => Problem = problem;

        /// <summary>With the status, and any reason, field and violations.</summary>
        public Problem Problem { get; }
        public string Code => Problem.Code;
        public TimeSpan? RetryAfter { get; internal set; }
        internal bool IsOfToken => Code is "unauthorized" or "token_expired" or "suspended";
    }

    /// <summary>No clear answer came in time. The request may have been carried out.</summary>
    public sealed class UnreachableException : HiddenFleetException {
        internal UnreachableException(Exception cause) : base("The server could not be reached.", cause) { }
    }

    /// <summary>Nobody is logged in, or somebody else is by now.</summary>
    public sealed class NoSessionException : HiddenFleetException {
        internal NoSessionException() : base("There is no session. Log in, or play as a guest.") { }
    }
}
