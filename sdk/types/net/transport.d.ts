export function newKey(): string;
export class Transport {
    /**
     * @param {object} settings
     * @param {string} settings.url
     * @param {typeof fetch} settings.fetch
     * @param {number} settings.patience
     * @param {() => string | undefined} settings.language
     * @param {(isOnline: boolean) => void} settings.onContact
     */
    constructor(settings: {
        url: string;
        fetch: typeof fetch;
        patience: number;
        language: () => string | undefined;
        onContact: (isOnline: boolean) => void;
    });
    now(): number;
    /**
     * One attempt, whose body is left to the caller.
     * @param {Request} request
     */
    open({ method, path, query, body, headers, signal }: Request): Promise<Response>;
    /**
     * @param {Request} request
     * @returns {Promise<Answer>}
     */
    send(request: Request): Promise<Answer>;
    /**
     * A pause that ends as soon as a browser says that the network is back, or a move is made.
     * @param {number} milliseconds
     * @param {AbortSignal} [signal]
     * @param {Parameters<typeof pause>[2]} [options]
     */
    rest(milliseconds: number, signal?: AbortSignal, options?: Parameters<typeof pause>[2]): Promise<void>;
    #private;
}
export type Request = {
    method: string;
    path: string;
    query?: Record<string, string | number | boolean | undefined> | undefined;
    body?: object | undefined;
    headers?: Record<string, string> | undefined;
    /**
     * Runs before each attempt, and gives more headers.
     */
    prepare?: (() => Promise<Record<string, string>>) | undefined;
    /**
     * Milliseconds for the first attempt. It doubles twice.
     */
    timeout?: number | undefined;
    /**
     * In place of the client's.
     */
    patience?: number | undefined;
    isMove?: boolean | undefined;
    signal?: AbortSignal | undefined;
};
export type Answer = import("./answers.js").Answer;
import { pause } from "./waiting.js";
