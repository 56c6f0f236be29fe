import 'dart:async';

import '../platform/io.dart' if (dart.library.js_interop) '../platform/web.dart' as platform;

/// Where the session outlives the app. A guest has no password, so whatever loses this loses the guest.
class AppStorage {
  /// Any storage, such as the keychain. [read] gives `null` for an absent item, and throws if it cannot tell.
  const AppStorage({required this.read, required this.write}) : isLasting = true;

  /// A file in this directory, which should be the app's own: it holds tokens. Not in a browser.
  factory AppStorage.directory(String path) => platform.directoryStorage(path);

  /// A browser's `localStorage`.
  factory AppStorage.browser() => platform.browserStorage();

  /// For tests and bots: a guest is lost when the program ends.
  AppStorage.memory() : this._in({});

  AppStorage._in(Map<String, String> items)
    : read = ((key) => items[key]),
      write = ((key, value) => items[key] = value),
      isLasting = false;

  final FutureOr<String?> Function(String key) read;
  final FutureOr<void> Function(String key, String value) write;
  final bool isLasting;
}
