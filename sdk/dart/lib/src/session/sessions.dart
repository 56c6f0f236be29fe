// Who plays on this device: keeps their session, refreshes it, and signs calls with it.

import '../api/models.dart';
import '../net/call.dart';
import '../net/errors.dart';
import '../net/transport.dart';
import 'log_outs.dart';
import 'store.dart';

/// An access token is replaced so long before it expires.
const _margin = Duration(seconds: 30);

class Sessions {
  Sessions(this._transport, this._store, {required this.onPlayer, required this.onEnded})
    : logOuts = LogOuts(_transport, _store);

  final Transport _transport;
  final Store _store;
  final LogOuts logOuts;
  final void Function(Player? before) onPlayer;
  final void Function(Refused refusal) onEnded;

  /// Nobody, while the server refuses the stored guest.
  Player? player;

  /// The refresh token that the server turned down, until one is taken again.
  ({String token, Refused error})? refusal;
  Future<void>? _refreshing;
  var _endings = 0;

  /// A guest's session is given even while the server refuses it.
  Future<Session?> current() => _use((tokens) => tokens.session);

  /// Makes [next] the session, or none. A guest that it replaces is kept. Another account is logged out, and so is
  /// the same one if this [isLogIn].
  Future<void> switchTo(Session? next, {bool isLogIn = false}) async {
    await _use((tokens) {
      final before = tokens.session;
      final isAnother = before?.player.id != next?.player.id;
      if (before != null && before.player.guest && isAnother) tokens.keepGuest(before);
      if (before != null && !before.player.guest && (isAnother || isLogIn)) tokens.logOuts.add(before);
      _keep(tokens, next);
    });
    logOuts.send().ignore();
  }

  Future<void> update(Player player) => _use((tokens) {
    if (tokens.session?.player.id == player.id) tokens.session = tokens.session?.copyWith(player: player);
  });

  /// Removes all that the storage has of a player.
  Future<void> erase(String? id) => _use((tokens) {
    if (tokens.session?.player.id == id) _keep(tokens, null);
  });

  /// Runs [work] that ends the session on purpose. Other calls may meet that end first, and it is no surprise.
  Future<T> ending<T>(Future<T> Function() work) {
    _endings++;
    return work().whenComplete(() => _endings--);
  }

  /// Sends a call as the player [id]. A retry never acts for somebody who has logged in meanwhile.
  Future<Json> send(Call call, String? id) async {
    String? used;
    Future<Json> attempt(String? spent) =>
        _transport.send(call, token: () async => used = await token(id, spent: spent));
    try {
      return await attempt(null);
    } on Refused catch (first) {
      if (!first.isOfToken) rethrow;
      return attempt(used).onError<FleetException>((second, _) => throw second..afterLoss |= first.afterLoss);
    }
  }

  /// An access token of the player [id] that is neither about to expire nor [spent].
  Future<String> token(String? id, {String? spent}) async {
    var (session, expiresAt) = await _use((tokens) => (tokens.session, tokens.expiresAt));
    final isOld = expiresAt == null || expiresAt.difference(_transport.clock.device()) < _margin;
    if (session != null && (isOld || session.accessToken == spent || _isRefused(session))) {
      await (_refreshing ??= _refresh(session.refreshToken).whenComplete(() => _refreshing = null));
      session = await current();
    }
    if (session == null || session.player.id != id || _isRefused(session)) throw NoSession();
    return session.accessToken;
  }

  bool _isRefused(Session session) => session.refreshToken == refusal?.token;

  Future<void> _refresh(String token) async {
    // Asked before each attempt: a token that is sent after its successor was used ends the session.
    Future<String?> stillWanted() async => (await current())?.refreshToken == token ? null : throw NoSession();
    try {
      final session = Session.fromJson(await _transport.send(refreshCall(token), token: stillWanted));
      await _use((tokens) => tokens.session?.refreshToken == token ? _keep(tokens, session) : null);
    } on NoSession {
      // Another tab, or a log-in, has replaced the session.
    } on Refused catch (error) {
      if (!error.isOfToken) rethrow;
      if (_endings > 0) throw NoSession();
      final isNews = await _use((tokens) {
        final session = tokens.session;
        if (session == null || session.refreshToken != token || _isRefused(session)) return false;
        // A refusal can pass, as when a suspension is lifted. So a guest's token stays, and each call tries it again.
        if (!session.player.guest) tokens.session = null;
        refusal = (token: token, error: error);
        return true;
      });
      if (isNews) onEnded(error);
    }
  }

  /// Of an answer only the session is stored, and never a recovery code.
  void _keep(Tokens tokens, Session? session) {
    refusal = null;
    tokens.session = session == null ? null : Session.fromJson(session.toJson()..remove('recovery_code'));
    tokens.expiresAt = session == null ? null : _transport.clock.device().add(Duration(seconds: session.expiresIn));
    if (session != null) tokens.forgetGuest(session.player.id);
  }

  Future<T> _use<T>(T Function(Tokens tokens) work) async {
    final (result, session) = await _store.use((tokens) => (work(tokens), tokens.session));
    final before = player;
    player = session == null || _isRefused(session) ? null : session.player;
    if ('${player?.toJson()}' != '${before?.toJson()}') onPlayer(before);
    return result;
  }
}
