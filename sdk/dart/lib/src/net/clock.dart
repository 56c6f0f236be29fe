/// The server's time, as its answers' `Date` headers tell it.
class ServerClock {
  ServerClock(this.device);

  final DateTime Function() device;
  var _offset = Duration.zero;

  DateTime now() => device().add(_offset).toUtc();

  /// A `Date` is in whole seconds and up to half a second stale. The clock moves only as far as that demands.
  void learn(String? header, DateTime sentAt) {
    final date = parseHttpDate(header ?? '');
    if (date == null) return;
    final (least, most) = (date.difference(device()), date.difference(sentAt) + const Duration(milliseconds: 1500));
    if (_offset < least) _offset = least;
    if (_offset > most) _offset = most;
  }
}

/// From such as `Sat, 31 Jan 2026 09:30:00 GMT`. `HttpDate` is not there on the web.
DateTime? parseHttpDate(String text) {
  final parts = RegExp(r'(\d\d) (\w{3}) (\d{4}) (\S+) GMT').firstMatch(text);
  final month = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ').indexOf(parts?[2] ?? '') + 1;
  if (parts == null || month == 0) return null;
  return DateTime.tryParse('${parts[3]}-${'$month'.padLeft(2, '0')}-${parts[1]}T${parts[4]}Z');
}
