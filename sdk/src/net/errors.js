// The ways in which a call can fail.

/** The server said no. Go by `code`, and show `message`, which is in the client's language. */
export class Refused extends Error {
  name = "Refused";

  /**
   * @param {import("../types.js").Schemas["Problem"]} problem
   * @param {{retryAfter?: number, afterLoss?: boolean}} [circumstances]
   */
  constructor(problem, { retryAfter, afterLoss = false } = {}) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.reason = problem.reason;
    this.field = problem.field;
    this.violations = problem.violations ?? [];
    /** With `suspended`, the time at which the suspension ends, if it has one. */
    this.until = problem.until;
    /** The seconds that the server asked to wait. */
    this.retryAfter = retryAfter;
    /** An earlier attempt got no clear answer, and may have been carried out. */
    this.afterLoss = afterLoss;
  }
}

/** No clear answer came in time. The request may have been carried out, and is safe to send again. */
export class Unreachable extends Error {
  name = "Unreachable";

  /** @param {unknown} cause */
  constructor(cause) {
    super("The server could not be reached.", { cause });
  }
}

/** Nobody is logged in, or the session has ended. */
export class NoSession extends Error {
  name = "NoSession";

  constructor() {
    super("There is no session. Log in, or play as a guest.");
    /** An earlier attempt got no clear answer, and may be what ended the session. */
    this.afterLoss = false;
  }
}

/** The call's `signal` was aborted. The request may have been carried out. */
export class Cancelled extends Error {
  name = "AbortError";

  constructor() {
    super("The call was cancelled.");
  }
}
