import 'dart:math';

/// One call of the API. A query value or a header that is `null` is left out.
class Call {
  const Call(
    this.method,
    this.path, {
    this.query = const {},
    this.headers = const {},
    this.body,
    this.isPublic = false,
  });

  final String method;

  /// Such as `/v1/me`.
  final String path;
  final Map<String, Object?> query;
  final Map<String, String?> headers;
  final Map<String, dynamic>? body;

  /// Whether it needs no session.
  final bool isPublic;

  /// Whether a game's clock is running while it waits.
  bool get isMove => method != 'GET' && RegExp(r'^/v1/games/[^/]+/(shots|fleet)').hasMatch(path);
}

/// An `Idempotency-Key`. Two calls with the same one count as one.
String newKey() => List.generate(4, (_) => Random.secure().nextInt(1 << 30).toRadixString(36)).join('-');

/// One part of a path. An empty one or dots would lead to another route, such as the one that deletes the player.
String segment(String value) {
  if (const ['', '.', '..'].contains(value)) throw ArgumentError('"$value" is no id, name, code or key.');
  return Uri.encodeComponent(value);
}
