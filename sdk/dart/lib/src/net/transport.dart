// Sends a call until it gets a clear answer. Every call of the API is safe to send again.

import 'dart:async';
import 'dart:convert';
import 'dart:math';

import '../api/models.dart';
import 'call.dart';
import 'clock.dart';
import 'errors.dart';
import 'events.dart';
import 'http.dart';
import 'waiting.dart';

typedef Json = Map<String, dynamic>;

/// A longer `Retry-After` is for the player to hear of.
const _longestHold = Duration(seconds: 10);

/// A fault of the server's own seldom passes.
const _mostFaults = 3;

/// The server sends something every 8 s.
const _streamIsDeadAfter = Duration(seconds: 20);

/// So many answers are kept, to be sent again only if they have changed.
const _mostTagged = 32;

class Transport {
  Transport(this._url, this._http, this.clock, {required this.patience, required this.onContact, this.language});

  final String _url;
  final Http _http;
  final ServerClock clock;
  final Duration patience;
  final void Function(bool isOnline) onContact;
  String? language;
  bool isClosed = false;

  /// Ends the pauses of calls that wait for the network.
  final network = Alarm();
  final _closing = Alarm();
  final _tagged = <String, ({String etag, Json json})>{};

  /// [token] is asked before each attempt.
  Future<Json> send(Call call, {Future<String?> Function()? token, Duration? patience}) async {
    final elapsed = Stopwatch()..start();
    var (afterLoss, faults) = (false, 0);
    // The move may need a refresh that is in a long pause.
    if (call.isMove) network.ring();
    for (var attempt = 1; ; attempt++) {
      final bearer = await token?.call().onError<FleetException>((error, _) => throw error..afterLoss |= afterLoss);
      try {
        final json = await _attempt(call, bearer, _timeout(call) * (1 << min(attempt - 1, 2)));
        onContact(true);
        return json;
      } on FleetException catch (error) {
        error.afterLoss = afterLoss;
        if (isClosed) rethrow;
        final refusal = error is Refused ? error : null;
        final (status, hold) = (refusal?.status ?? 0, refusal?.retryAfter ?? Duration.zero);
        final isLost = refusal == null || status > 500 || status == 408;
        final isBusy = status == 429 && hold <= _longestHold && refusal?.problem.reason == null;
        onContact(!isLost);
        final wait = hold + backOff(call.isMove ? min(attempt, 2) : attempt);
        final mayPass = isLost || isBusy || (status == 500 && ++faults < _mostFaults);
        if (!mayPass || elapsed.elapsed + wait > (patience ?? this.patience)) {
          throw isLost && refusal != null ? (Unreachable(refusal)..afterLoss = afterLoss) : error;
        }
        afterLoss |= !isBusy;
        await (refusal == null ? network : _closing).sleep(wait);
      }
    }
  }

  /// One connection to an event stream. It fails when it has been silent for too long.
  Stream<ServerEvent> listen(Call call, String? token) {
    final abort = Completer<void>();
    Stream<ServerEvent> connect() async* {
      final answer = await _open(call, token, abort.future);
      if (answer.status >= 400) throw _refusal(answer, await utf8.decodeStream(answer.body));
      yield* readEvents(answer.body);
    }

    return Stream.multi((events) {
      void fail(Object error) {
        if (!events.isClosed) events.addError(error is FleetException ? error : Unreachable(error));
        events.close().ignore();
      }

      // Not with `cancelOnError`, which would hold the error back until a request that hangs has ended.
      final connection = connect()
          .timeout(_streamIsDeadAfter)
          .listen((event) => events.isClosed ? null : events.add(event), onError: fail, onDone: events.close);
      events.onCancel = () {
        // Aborting fails the connection, and nobody is left to tell.
        connection.cancel().ignore();
        abort.complete();
      };
    });
  }

  void close() {
    isClosed = true;
    network.ring();
    _closing.ring();
    _http.close();
  }

  /// Of the first attempt. It doubles twice.
  Duration _timeout(Call call) =>
      Duration(milliseconds: call.isMove ? 2500 : (call.path == '/v1/me/export' ? 120000 : 8000));

  Future<Json> _attempt(Call call, String? token, Duration timeout) async {
    final abort = Completer<void>();
    try {
      return await _exchange(call, token, abort.future).timeout(timeout);
    } on Refused {
      rethrow;
    } catch (cause) {
      // An answer that is cut off, or a page such as a hotel's login, counts as none.
      throw Unreachable(cause);
    } finally {
      abort.complete();
    }
  }

  Future<Json> _exchange(Call call, String? token, Future<void> abort) async {
    final key = call.method == 'GET' ? '$token ${call.path} ${call.query}' : null;
    final (held, sentAt) = (_tagged.remove(key), clock.device());
    final answer = await _open(call, token, abort, etag: held?.etag);
    clock.learn(answer.headers['date'], sentAt);
    final text = await utf8.decodeStream(answer.body);
    if (answer.status >= 400) throw _refusal(answer, text);
    if (answer.status == 204) return {};
    final json = answer.status == 304 && held != null ? held.json : jsonDecode(text) as Json;
    if (answer.headers['etag'] case final etag? when key != null) _tagged[key] = (etag: etag, json: json);
    if (_tagged.length > _mostTagged) _tagged.remove(_tagged.keys.first);
    return json;
  }

  Future<HttpAnswer> _open(Call call, String? token, Future<void> abort, {String? etag}) {
    if (isClosed) throw StateError('The client is closed.');
    final query = {for (final MapEntry(:key, :value) in call.query.entries) key: ?value?.toString()};
    return _http.send((
      method: call.method,
      url: Uri.parse('$_url${call.path}').replace(queryParameters: query.isEmpty ? null : query),
      headers: {
        if (token != null) 'Authorization': 'Bearer $token',
        if (call.body != null) 'Content-Type': 'application/json',
        'Accept-Language': ?language,
        'If-None-Match': ?etag,
        for (final MapEntry(:key, :value) in call.headers.entries) key: ?value,
      },
      body: call.body == null ? null : jsonEncode(_withoutNulls(call.body)),
      abort: abort,
    ));
  }

  Refused _refusal(HttpAnswer answer, String text) {
    final (status, asked) = (answer.status, answer.headers['retry-after'] ?? '');
    final seconds = int.tryParse(asked);
    final hold = seconds == null ? parseHttpDate(asked)?.difference(clock.now()) : Duration(seconds: seconds);
    Problem problem;
    try {
      problem = Problem.fromJson(jsonDecode(text));
    } catch (_) {
      // It is a proxy's own answer.
      final code = status == 429 ? 'rate_limited' : 'unexpected';
      problem = Problem(status: status, code: code, title: 'HTTP $status', detail: 'HTTP $status');
    }
    return Refused(problem, retryAfter: hold);
  }
}

/// An older server refuses a field that it does not know, even as `null`.
Object? _withoutNulls(Object? json) => switch (json) {
  Json() => {for (final MapEntry(:key, :value) in json.entries) key: ?_withoutNulls(value)},
  List<Object?>() => [...json.map(_withoutNulls)],
  _ => json,
};
