// One connection for all that follows the player's games, and polling for whenever it cannot be trusted.

import 'dart:async';
import 'dart:convert';

import '../api/models.dart';
import '../net/call.dart';
import '../net/errors.dart';
import '../net/events.dart';
import '../net/transport.dart';
import '../net/waiting.dart';
import '../session/sessions.dart';

/// The server sends something every 8 s. After a longer silence, followers poll too.
const _doubtAfter = Duration(seconds: 10);
const _pollEvery = Duration(seconds: 2);

/// Keeps one thing up to date for one listener.
abstract class Follower<T> {
  late final MultiStreamController<T> listener;
  final _rest = Alarm();
  var _isBehind = true;
  var _isStopped = false;

  /// Whether it needs the stream to have the games of tournaments.
  bool get wantsTournaments => false;

  /// Whether it must read even though the stream is sound.
  bool get isDue => false;

  /// Asks the server, since something may have been missed.
  Future<void> read() async {}

  /// A game from an answer or from the stream, and the shots that came with it.
  void receive(Game game, List<Shot> shots) {}

  /// Any other event of the stream.
  void hear(ServerEvent event) {}

  void tell(T value) => _isStopped ? null : listener.add(value);

  void readAgain() {
    _isBehind = true;
    _rest.ring();
  }

  void stop([Object? error]) {
    if (_isStopped) return;
    _isStopped = true;
    _rest.ring();
    if (error != null) listener.addError(error);
    listener.close().ignore();
  }
}

/// The stream's events of one name.
class EventFollower<T> extends Follower<T> {
  EventFollower(this._name, this._parse, {this.wantsTournaments = false});

  final String _name;
  final T Function(Json) _parse;
  @override
  final bool wantsTournaments;

  @override
  void hear(ServerEvent event) => event.name == _name ? tell(_parse(jsonDecode(event.data ?? ''))) : null;
}

class Feed {
  Feed(this._transport, this._sessions);

  final Transport _transport;
  final Sessions _sessions;
  final _followers = <Follower<Object?>>{};
  StreamSubscription<void>? _connection;
  Timer? _retry;
  DateTime? _heardAt;
  String? _lastEventId;
  var _hasTournaments = false;

  /// By the wall clock, which unlike timers goes on while a phone sleeps.
  bool get _isInDoubt => _heardAt == null || _transport.clock.device().difference(_heardAt!).abs() > _doubtAfter;

  /// Each listener gets a follower of its own.
  Stream<T> follow<T>(Follower<T> Function() create) => Stream.multi((listener) {
    final follower = create()..listener = listener;
    listener.onCancel = () {
      follower.stop();
      if (_followers.remove(follower) && _followers.isEmpty) reconnect();
    };
    _keepUp(follower).catchError(follower.stop);
  });

  void publish(Game game, [List<Shot> shots = const []]) {
    for (final follower in _followers) {
      follower.receive(game, shots);
    }
  }

  /// Ends every watch, for another player or none.
  void stop() {
    for (final follower in _followers) {
      follower.stop();
    }
    _followers.clear();
    _lastEventId = null;
    reconnect();
  }

  /// Drops the connection, and makes another if anything is followed.
  void reconnect({int failures = 0, String? spent}) {
    _connection?.cancel();
    _retry?.cancel();
    _heardAt = null;
    if (_followers.isEmpty) return;
    _retry = Timer(failures == 0 ? Duration.zero : backOff(failures), () => _connect(failures, spent));
  }

  Future<void> _keepUp(Follower<Object?> follower) async {
    if (await _sessions.current() == null) throw NoSession();
    if (_transport.isClosed || follower._isStopped) return follower.stop();
    _followers.add(follower);
    if (_followers.length == 1) reconnect();
    while (!follower._isStopped) {
      var hasFailed = false;
      if (follower._isBehind || follower.isDue || _isInDoubt) {
        follower._isBehind = false;
        try {
          await follower.read();
        } on FleetException catch (error) {
          final mayPass = switch (error) {
            Unreachable() => true,
            Refused(:final status) => status >= 500 || status == 429,
            // A new password ends the session a moment before its answer brings the next.
            NoSession() => _sessions.player != null,
          };
          if (!mayPass) rethrow;
          hasFailed = follower._isBehind = true;
        }
      }
      if (follower.wantsTournaments && !_hasTournaments) reconnect();
      if (!follower._isStopped && (hasFailed || !follower._isBehind)) await follower._rest.sleep(_pollEvery);
    }
  }

  void _connect(int failures, String? spent) {
    _hasTournaments = _followers.any((follower) => follower.wantsTournaments);
    final query = {'rules': 'all', if (_hasTournaments) 'tournaments': true, 'last_event_id': _lastEventId};
    final age = Stopwatch()..start();
    String? used;
    // Whatever the error is, the followers meet it when they poll.
    void retry([Object? error]) => reconnect(
      failures: age.elapsed > _doubtAfter ? 1 : failures + 1,
      spent: error is Refused && error.isOfToken ? used : null,
    );
    _connection = _sessions
        .token(_sessions.player?.id, spent: spent)
        .asStream()
        .asyncExpand((token) => _transport.listen(Call('GET', '/v1/me/events', query: query), used = token))
        .map(_hear)
        .listen(null, onError: retry, onDone: retry, cancelOnError: true);
  }

  void _hear(ServerEvent event) {
    final isFirst = _heardAt == null;
    _heardAt = _transport.clock.device();
    _lastEventId = event.id ?? _lastEventId;
    if (isFirst) _transport.network.ring();
    for (final follower in _followers) {
      if (isFirst) follower.readAgain();
      follower.hear(event);
    }
    if (event case (id: _, name: 'game', :final data?)) publish(Game.fromJson(jsonDecode(data)));
  }
}
