import 'dart:async';

import 'api/models.dart';
import 'api/routes.dart';
import 'live/feed.dart';
import 'live/game.dart';
import 'live/list.dart';
import 'live/tournament.dart';
import 'net/call.dart';
import 'net/clock.dart';
import 'net/errors.dart';
import 'net/events.dart';
import 'net/http.dart';
import 'net/transport.dart';
import 'rules/fleets.dart';
import 'session/sessions.dart';
import 'session/storage.dart';
import 'session/store.dart';

/// A connection to one server, with a call for each of its [Routes]. A session that any of them gives becomes the
/// client's own.
class HiddenFleet extends Routes {
  /// [url] is such as `https://fleet.example.com`. The tokens are one item of [storage], under [storageKey].
  /// A call is retried for [patience]. [language] is that of refusals, and [clock] is the device's.
  HiddenFleet(
    String url, {
    required AppStorage storage,
    String storageKey = 'hiddenfleet',
    Duration patience = const Duration(minutes: 1),
    String? language,
    Http? http,
    DateTime Function() clock = DateTime.now,
  }) : _store = Store(storage, storageKey) {
    final address = url.trim().replaceFirst(RegExp(r'/*(/v1/*)?$'), '');
    if (!RegExp(r'^https?://[^/?#\s]+[^?#\s]*$').hasMatch(address) || Uri.tryParse(address) == null) {
      throw ArgumentError.value(url, 'url', "Give the server's address, such as https://fleet.example.com");
    }
    _transport = Transport(address, http ?? Http(), ServerClock(clock), patience: patience, onContact: _noticeContact);
    _transport.language = language;
    _sessions = Sessions(_transport, _store, onPlayer: _noticePlayer, onEnded: _ends.add);
    _feed = Feed(_transport, _sessions);
    _sessions.logOuts.send().ignore();
  }

  final Store _store;
  late final Transport _transport;
  late final Sessions _sessions;
  late final Feed _feed;
  final _players = StreamController<Player?>.broadcast();
  final _ends = StreamController<Refused>.broadcast();
  final _contacts = StreamController<bool>.broadcast();
  var _isOnline = true;
  Future<Player>? _entering;

  /// Whoever is logged in, as of the last call.
  Player? get player => _sessions.player;
  Stream<Player?> get playerChanges => _players.stream;

  /// Tells when the server has ended the session, and why. Calls then throw [NoSession].
  Stream<Refused> get sessionEnds => _ends.stream;

  /// Tells when contact with the server is lost, and regained.
  Stream<bool> get onlineChanges => _contacts.stream;

  /// False if the storage is full, locked or only memory, so that the session lasts only while the app runs.
  bool get isSessionSaved => _store.isSaved;

  /// The server's time, for counting down to a `deadline`. A device's own can be far off.
  DateTime now() => _transport.clock.now();

  /// Gives the player whose session is in the storage, with no request. Call it when the app starts.
  Future<Player?> restore() => _sessions.current().then((_) => player);

  /// Resumes the latest stored guest that the server knows, or else makes one. [createGuest] always makes one.
  Future<Player> playAsGuest() => _entering ??= _resumeOrMakeGuest().whenComplete(() => _entering = null);

  Future<Player> _resumeOrMakeGuest() async {
    if ((await _sessions.current())?.player.guest ?? false) {
      try {
        return await getMe();
      } on NoSession {
        if (_sessions.refusal?.error.code == 'suspended') rethrow;
      }
    }
    for (final guest in await formerGuests()) {
      try {
        return await resumeGuest(guest.id);
      } on Refused catch (error) {
        if (error.status != 401) rethrow;
      }
    }
    return (await createGuest()).player;
  }

  /// The guests who logged out, or whose place another player took on this device, the latest first.
  Future<List<Player>> formerGuests() => _store.use((tokens) => [for (final guest in tokens.guests) guest.player]);

  /// Goes back to one of the [formerGuests].
  Future<Player> resumeGuest(String id) async {
    final guest = await _store.use((tokens) => tokens.guests.where((guest) => guest.player.id == id).firstOrNull);
    if (guest == null) throw NoSession();
    return (await refreshSession(RefreshRequest(refreshToken: guest.refreshToken))).player;
  }

  /// Takes a session that your backend got from the admin API. Another account that it replaces is logged out.
  Future<void> useSession(Session session) => _sessions.switchTo(session);

  /// Makes an account. Unlike with [createAccount], a guest keeps its games.
  Future<Session> signUp(Credentials credentials) async => (await restore())?.guest ?? false
      ? setCredentials(CredentialsChange(username: credentials.username, password: credentials.password))
      : createAccount(credentials);

  /// A guest keeps its games if the identity is new. Otherwise it becomes one of the [formerGuests].
  @override
  Future<Session> signInWithIdentity(IdentitySignIn body) async {
    final player = await restore();
    final guestToken = body.guestToken ?? (player != null && player.guest ? await _sessions.token(player.id) : null);
    return super.signInWithIdentity(body.copyWith(guestToken: guestToken));
  }

  @override
  Future<Session> createAccount(Credentials body) =>
      _setPassword(body.username, body.password, () => super.createAccount(body), voidsCode: false);

  @override
  Future<Session> setCredentials(CredentialsChange body) {
    final voidsCode = (body.currentPassword ?? body.password) != body.password;
    return _setPassword(body.username, body.password, () => super.setCredentials(body), voidsCode: voidsCode);
  }

  @override
  Future<Session> recoverAccount(RecoveryRequest body) =>
      _setPassword(body.username, body.password, () => super.recoverAccount(body), voidsCode: true);

  /// This device forgets the session at once, and the server is told as soon as it can be reached. A guest, who could
  /// never log in again, becomes one of the [formerGuests] instead.
  @override
  Future<void> logOut() async {
    await _sessions.switchTo(null);
    await _sessions.logOuts.send().timeout(const Duration(seconds: 3), onTimeout: () {});
  }

  /// Completes only when the server has confirmed the deletion. If an answer was lost and the session has ended
  /// since, it throws [NoSession] with `afterLoss`: the account may still exist. Both clear the player's tokens.
  @override
  Future<void> deleteMe() => _sessions.ending(() async {
    final id = (await _sessions.current())?.player.id;
    try {
      await super.deleteMe();
    } on NoSession catch (error) {
      if (error.afterLoss) await _sessions.erase(id);
      rethrow;
    }
    await _sessions.erase(id);
  });

  /// A game's state, and then each change. Like every watch it outlasts any outage, and ends when it is cancelled,
  /// when the player changes, or with an error that waiting cannot mend.
  Stream<GameUpdate> watchGame(String id) => _feed.follow(() => GameFollower(this, id));

  /// The player's open games, the most urgent first. By default they are of all the [rules] that this package knows.
  Stream<List<Game>> watchGames({Iterable<String>? rules, bool tournaments = false}) =>
      _feed.follow(() => ListFollower(this, {...rules ?? FleetRules.byName.keys}, wantsTournaments: tournaments));

  /// A tournament until it has ended. A game of the player's own shows at once, and all else within ten seconds.
  Stream<Tournament> watchTournament(String id) => _feed.follow(() => TournamentFollower(this, id));

  /// These three are not sent again after a gap.
  Stream<FriendEvent> get friendEvents => _feed.follow(() => EventFollower('friend', FriendEvent.fromJson));
  Stream<Reaction> get reactions => _feed.follow(() => EventFollower('reaction', Reaction.fromJson));
  Stream<GameEvent> get deadlinesNear =>
      _feed.follow(() => EventFollower('deadline_near', GameEvent.fromJson, wantsTournaments: true));

  /// Retries and reconnects at once. Call it when the app is resumed, or the network is back.
  void wake() {
    _transport.network.ring();
    _feed.reconnect();
  }

  /// Ends every call and watch, so that a program can exit. The session stays in the storage.
  void close() {
    _transport.close();
    _feed.stop();
  }

  @override
  Future<T> send<T>(Call call, T Function(Map<String, dynamic> json) parse) async {
    final asker = call.isPublic ? null : (await _sessions.current())?.player.id;
    final answer = parse(await (call.isPublic ? _transport.send(call) : _sessions.send(call, asker)));
    switch (answer) {
      case Session():
        await _sessions.switchTo(answer, isLogIn: const ['/v1/sessions', '/v1/sessions/identity'].contains(call.path));
      // A late answer must not reach the watches of somebody who has logged in meanwhile.
      case _ when asker != player?.id:
        break;
      case Player():
        await _sessions.update(answer);
      case Game():
        _feed.publish(answer);
      case ShotAnswer(:final game, :final shot, :final replies):
        _feed.publish(game, [shot, ...replies]);
      case AheadAnswer(:final game, :final replies):
        _feed.publish(game, replies);
    }
    return answer;
  }

  @override
  Stream<ServerEvent> listen(Call call) async* {
    final token = call.isPublic ? null : await _sessions.token((await _sessions.current())?.player.id);
    yield* _transport.listen(call, token).where((event) => event.data != null);
  }

  /// If the answer to a new password was lost, the retry is refused, and the password works. A new recovery code was
  /// lost with that answer, so another is made.
  Future<Session> _setPassword(
    String username,
    String password,
    Future<Session> Function() ask, {
    required bool voidsCode,
  }) => _sessions.ending(() async {
    try {
      return await ask();
    } on FleetException catch (error) {
      if (error is Unreachable || !error.afterLoss) rethrow;
      final credentials = Credentials(username: username, password: password);
      final session = await logIn(credentials).onError<Refused>((_, _) => throw error);
      final code = voidsCode ? await createRecoveryCode(RecoveryCodeRequest(password: password)) : null;
      return session.copyWith(recoveryCode: code?.recoveryCode);
    }
  });

  void _noticePlayer(Player? before) {
    if (before != null && before.id != player?.id) _feed.stop();
    _players.add(player);
  }

  void _noticeContact(bool isOnline) {
    if (isOnline != _isOnline) _contacts.add(_isOnline = isOnline);
  }
}
