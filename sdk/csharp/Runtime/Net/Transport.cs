#nullable enable
using System;
using System.Diagnostics;
using System.IO;
using System.Net;
using System.Net.Http;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet {
    /// <summary>Sends a request until it gets a clear answer. Every request of the API is safe to send again.</summary>
    internal sealed class Transport : IDisposable {
        /// <summary>A fault of the server's own seldom passes.</summary>
        private const int MaxFaults = 3;
        /// <summary>A longer Retry-After is for the player to hear of.</summary>
        private const int MaxHoldSeconds = 10;
        /// <summary>The server sends something every 8 s, so a stream that is silent for longer is dead.</summary>
        private const int MaxSilenceSeconds = 20;
        private readonly string url;
        private readonly HiddenFleetOptions options;
        private readonly HttpMessageInvoker http;
        private readonly Action<bool> onContact;
        private long clockOffsetTicks;

        public Transport(string url, HiddenFleetOptions options, Action<bool> onContact) {
            (this.url, this.options, this.onContact) = (url, options, onContact);
            http = new(options.Http ?? new HttpClientHandler(), disposeHandler: options.Http == null);
        }

        public DateTimeOffset Now => options.Clock.Now.AddTicks(Interlocked.Read(ref clockOffsetTicks));

        public void Dispose() => http.Dispose();

        /// <param name="prepare">Runs before each attempt, and gives its access token, if any.</param>
        public async Task<Answer> SendAsync(Request request, Func<Task<string?>>? prepare, CancellationToken token) {
            var (spent, afterLoss, faults) = (Stopwatch.StartNew(), false, 0);
            var timeout = request.Pace switch { Pace.Move => 2.5, Pace.Slow => 120, _ => 8 };
            for (var attempt = 1; ; attempt++) {
                HiddenFleetException failure;
                try {
                    var accessToken = prepare == null ? null : await prepare().Unless(token);
                    var answer = await AttemptAsync(request, accessToken, timeout * Math.Min(attempt, 4), token);
                    onContact(true);
                    return answer;
                } catch (HiddenFleetException error) {
                    failure = error;
                }
                var refusal = failure as RefusedException;
                var (status, hold) = (refusal?.Problem.Status, refusal?.RetryAfter?.TotalSeconds ?? 0);
                var isLost = failure is UnreachableException || status > 500;
                var isBusy = status == 408
                    || (status == 429 && hold <= MaxHoldSeconds && refusal?.Problem.Reason == null);
                if (failure is not NoSessionException) onContact(!isLost);
                if (status is 408 or > 500) failure = new UnreachableException(failure);
                failure.AfterLoss = afterLoss;

                var wait = hold + Waiting.BackOff(isLost && request.Pace == Pace.Move ? Math.Min(attempt, 2) : attempt);
                var mayPass = isLost || isBusy || (status == 500 && ++faults < MaxFaults);
                if (!mayPass || spent.Elapsed.TotalSeconds + wait > options.Patience.TotalSeconds) throw failure;
                afterLoss |= !isBusy;
                await options.Clock.PauseAsync(wait, token);
            }
        }

        /// <summary>One attempt, which throws only what a call may.</summary>
        public Task<Answer> AttemptAsync(
            Request request, string? accessToken, double seconds, CancellationToken token) =>
            OrUnreachableAsync(seconds, async limit => {
                using var response = await OpenAsync(request, accessToken, limit);
                var text = await response.Content.ReadAsStringAsync().Unless(limit);
                var (status, tag) = ((int)response.StatusCode, response.Headers.ETag?.ToString());
                // A page that is not JSON, such as a hotel's login, counts as no answer.
                var body = status is 204 or 304 ? null : Json.Parse(text);
                return new Answer { Body = body, ETag = tag, IsNotModified = status == 304 };
            }, token);

        /// <summary>Reads one stream to its end. A keep-alive comes as an event with no name.</summary>
        public async Task ListenAsync(
            Request request, string? accessToken, Action<ServerEvent> receive, CancellationToken token) {
            Task<T> Next<T>(Func<CancellationToken, Task<T>> step) =>
                OrUnreachableAsync(MaxSilenceSeconds, step, token);
            using var response = await Next(limit => OpenAsync(request, accessToken, limit));
            using var lines = new StreamReader(await Next(_ => response.Content.ReadAsStreamAsync()));
            var message = new ServerEvent();
            while (await Next(_ => lines.ReadLineAsync()) is string line) {
                var parts = line.Split(':', 2);
                var value = parts.Length == 2 ? parts[1].TrimStart(' ') : "";
                if (parts[0] == "id") message.Id = value;
                if (parts[0] == "event") message.Name = value;
                if (parts[0] == "data") message.Data += message.Data.Length == 0 ? value : "\n" + value;
                if (line.Length > 0) continue;
                receive(message);
                message = new ServerEvent();
            }
        }

        private async Task<T> OrUnreachableAsync<T>(
            double seconds, Func<CancellationToken, Task<T>> step, CancellationToken token) {
            try {
                return await options.Clock.WithinAsync(seconds, step, token);
            } catch (Exception cause) when (cause is not RefusedException) {
                token.ThrowIfCancellationRequested();
                throw new UnreachableException(cause);
            }
        }

        /// <summary>Gives a success whose body is yet to be read, or throws the refusal.</summary>
        private async Task<HttpResponseMessage> OpenAsync(
            Request request, string? accessToken, CancellationToken token) {
            var message = new HttpRequestMessage(new HttpMethod(request.Method), url + request.Path);
            if (request.Body != null)
                message.Content = new StringContent(request.Body, Encoding.UTF8, "application/json");
            if (accessToken != null) message.Headers.Add("Authorization", $"Bearer {accessToken}");
            if (options.Language != null) message.Headers.TryAddWithoutValidation("Accept-Language", options.Language);
            foreach (var (name, value) in request.Headers) message.Headers.TryAddWithoutValidation(name, value);
            // Mono allows two connections to a host, and the stream holds one.
            if (options.Http == null) ServicePointManager.FindServicePoint(message.RequestUri).ConnectionLimit = 16;

            var sentAt = options.Clock.Now;
            var response = await http.SendAsync(message, token);
            response.Content ??= new StringContent("");
            if (response.Headers.Date is DateTimeOffset date) SetClock(date, sentAt);
            if ((int)response.StatusCode < 400) return response;
            using (response) throw RefusalOf(response, await response.Content.ReadAsStringAsync().Unless(token));
        }

        private RefusedException RefusalOf(HttpResponseMessage response, string text) {
            var (status, asked) = ((int)response.StatusCode, response.Headers.RetryAfter);
            var isJson = text.Length > 0 && response.Content.Headers.ContentType?.MediaType is
                "application/problem+json" or "application/json";
            var problem = Problem.Read(isJson ? Json.Parse(text) : null);
            // A proxy's refusal has no code.
            if (problem.Code.Length == 0)
                (problem.Code, problem.Detail) = (status == 429 ? "rate_limited" : "unexpected", $"HTTP {status}");
            problem.Status = status;
            return new RefusedException(problem) { RetryAfter = asked?.Date > Now ? asked?.Date - Now : asked?.Delta };
        }

        /// <summary>
        /// A Date is in whole seconds and up to half a second stale. The clock moves only as far as that demands.
        /// </summary>
        private void SetClock(DateTimeOffset date, DateTimeOffset sentAt) {
            var (least, most) = (date - options.Clock.Now, date.AddSeconds(1.5) - sentAt);
            Interlocked.Exchange(ref clockOffsetTicks, Math.Min(Math.Max(clockOffsetTicks, least.Ticks), most.Ticks));
        }
    }
}
