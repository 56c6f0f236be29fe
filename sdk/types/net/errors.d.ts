/** The server said no. Go by `code`, and show `message`, which is in the client's language. */
export class Refused extends Error {
    /**
     * @param {import("../types.js").Schemas["Problem"]} problem
     * @param {{retryAfter?: number, afterLoss?: boolean}} [circumstances]
     */
    constructor(problem: import("../types.js").Schemas["Problem"], { retryAfter, afterLoss }?: {
        retryAfter?: number;
        afterLoss?: boolean;
    });
    status: number;
    code: string;
    reason: string | undefined;
    field: string | undefined;
    violations: {
        code: string;
        cells: string[];
        detail: string;
    }[];
    /** With `suspended`, the time at which the suspension ends, if it has one. */
    until: string | undefined;
    /** The seconds that the server asked to wait. */
    retryAfter: number | undefined;
    /** An earlier attempt got no clear answer, and may have been carried out. */
    afterLoss: boolean;
}
/** No clear answer came in time. The request may have been carried out, and is safe to send again. */
export class Unreachable extends Error {
    /** @param {unknown} cause */
    constructor(cause: unknown);
}
/** Nobody is logged in, or the session has ended. */
export class NoSession extends Error {
    constructor();
    /** An earlier attempt got no clear answer, and may be what ended the session. */
    afterLoss: boolean;
}
/** The call's `signal` was aborted. The request may have been carried out. */
export class Cancelled extends Error {
    constructor();
}
