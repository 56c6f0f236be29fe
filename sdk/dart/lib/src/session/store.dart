// All of a device's tokens, as one item of the app's storage, so that no failure can keep half of a change.

import 'dart:convert';

import '../api/models.dart';
import 'storage.dart';

/// An app that makes a guest at every start must not fill the storage.
const _mostGuests = 50;

class Tokens {
  /// An item that is damaged counts as absent.
  Tokens.parse(String? text) {
    try {
      final json = jsonDecode(text ?? '{}');
      if (json['session'] != null) session = Session.fromJson(json['session']);
      expiresAt = DateTime.tryParse(json['expires_at'] ?? '');
      guests = [for (final guest in json['guests'] ?? []) Session.fromJson(guest)];
      logOuts = [for (final left in json['log_outs'] ?? []) Session.fromJson(left)];
    } catch (_) {
      // What was read before the damage stays.
    }
  }

  Session? session;

  /// Of its access token, by the device's clock.
  DateTime? expiresAt;

  /// Those whose place another player has taken, the latest first. A guest has no other way back.
  List<Session> guests = [];

  /// The sessions that this device has left, until the server knows. Otherwise their pushes would go on.
  List<Session> logOuts = [];

  void keepGuest(Session guest) {
    forgetGuest(guest.player.id);
    guests = [guest, ...guests.take(_mostGuests - 1)];
  }

  void forgetGuest(String id) => guests.removeWhere((guest) => guest.player.id == id);

  String get text => jsonEncode({
    'session': session,
    'expires_at': expiresAt?.toUtc().toIso8601String(),
    'guests': guests,
    'log_outs': logOuts,
  });
}

/// What the storage refuses is held in memory, so one that is full or locked stops no game.
class Store {
  Store(this._storage, this._key);

  final AppStorage _storage;
  final String _key;
  var _tokens = Tokens.parse(null);
  var _hasUnsaved = false;

  /// What the storage had when it was last read or written.
  String? _stored;
  Future<void> _queue = Future.value();

  bool get isSaved => _storage.isLasting && !_hasUnsaved;

  /// Reads the tokens anew, since another tab or isolate may have changed them, and saves what [work] changes.
  Future<T> use<T>(T Function(Tokens tokens) work) {
    final result = _queue.then((_) async {
      final isReadable = await _load();
      final (before, result) = (_tokens.text, work(_tokens));
      _hasUnsaved |= _tokens.text != before;
      // An item that cannot be read just now, as on a locked phone, may be a guest's only token.
      if (_hasUnsaved && isReadable) _hasUnsaved = !await _save();
      return result;
    });
    _queue = result.then((_) {}, onError: (_) {});
    return result;
  }

  Future<bool> _load() async {
    final String? text;
    try {
      text = await _storage.read(_key);
    } catch (_) {
      return false;
    }
    if (text == _stored) return true;
    final (held, found, wasUnread) = (_tokens, Tokens.parse(text), _stored == null);
    _tokens = found;
    _stored = text;
    // Of a storage that was wiped, memory has all that is left.
    _hasUnsaved |= text == null;
    if (!_hasUnsaved) return true;
    // The stored player goes on, unless somebody logged in while it could not be read. No other is forgotten.
    final others = [...held.guests.reversed, ?held.session, ?found.session];
    if (found.session == null || (wasUnread && held.session?.player.guest == false)) {
      found
        ..session = held.session
        ..expiresAt = held.expiresAt;
    }
    for (final other in others.where((other) => other.player.id != found.session?.player.id)) {
      other.player.guest ? found.keepGuest(other) : found.logOuts.add(other);
    }
    found.logOuts.addAll(held.logOuts);
    return true;
  }

  Future<bool> _save() async {
    final text = _tokens.text;
    try {
      await _storage.write(_key, text);
      // Some storages drop a value without a word.
      if (await _storage.read(_key) != text) return false;
    } catch (_) {
      return false;
    }
    _stored = text;
    return true;
  }
}
