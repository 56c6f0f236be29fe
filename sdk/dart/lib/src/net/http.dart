import '../platform/io.dart' if (dart.library.js_interop) '../platform/web.dart' as platform;

/// When `abort` completes, nobody waits for the answer any longer, and its connection is to be dropped.
typedef HttpCall = ({String method, Uri url, Map<String, String> headers, String? body, Future<void> abort});

/// The names of its `headers` are in lower case. Its `body` must come as it arrives, for the event streams.
typedef HttpAnswer = ({int status, Map<String, String> headers, Stream<List<int>> body});

/// Sends one request once. Implement it to pin certificates, or to use another HTTP library.
abstract interface class Http {
  /// `HttpClient` of `dart:io`, or a browser's `fetch`.
  factory Http() = platform.DefaultHttp;

  Future<HttpAnswer> send(HttpCall call);

  void close();
}
