// Ends on the server the sessions that this device has left, also after an outage or a new start.

import '../api/models.dart';
import '../net/call.dart';
import '../net/errors.dart';
import '../net/transport.dart';
import '../net/waiting.dart';
import 'store.dart';

Call refreshCall(String token) => Call('POST', '/v1/sessions/refresh', body: {'refresh_token': token});

class LogOuts {
  LogOuts(this._transport, this._store);

  final Transport _transport;
  final Store _store;
  Future<void>? _sending;

  /// Completes once the server knows of them all, or the client is closed.
  Future<void> send() => _sending ??= _sendAll().whenComplete(() => _sending = null);

  Future<void> _sendAll() async {
    for (var failures = 0; !_transport.isClosed;) {
      final session = await _store.use((tokens) => tokens.logOuts.firstOrNull);
      if (session == null) return;
      if (await _end(session)) {
        await _store.use((tokens) => tokens.logOuts.removeWhere((left) => left.refreshToken == session.refreshToken));
      } else if (!_transport.isClosed) {
        await _transport.network.sleep(backOff(++failures));
      }
    }
  }

  /// Says whether the session is over.
  Future<bool> _end(Session session) async {
    try {
      // Its access token may have run out long ago.
      final fresh = await _transport.send(refreshCall(session.refreshToken), patience: Duration.zero);
      const logOut = Call('DELETE', '/v1/sessions/current');
      await _transport.send(logOut, token: () async => fresh['access_token'], patience: Duration.zero);
      return true;
    } on FleetException catch (error) {
      return error is Refused && error.isOfToken;
    }
  }
}
