// HTTP and storage in a browser.

import 'dart:js_interop';

import '../net/http.dart';
import '../session/storage.dart';

class DefaultHttp implements Http {
  final _open = <_AbortController>[];

  @override
  Future<HttpAnswer> send(HttpCall call) async {
    final controller = _AbortController();
    _open.add(controller);
    call.abort.then((_) => _open.remove(controller..abort())).ignore();
    final options = _Options(
      method: call.method,
      headers: call.headers.jsify(),
      body: call.body,
      signal: controller.signal,
    );
    final response = await _fetch('${call.url}', options).toDart;
    final headers = <String, String>{};
    void note(String value, String name) => headers[name] = value;
    response.headers.forEach(note.toJS);
    return (status: response.status, headers: headers, body: _pieces(response.body?.getReader()));
  }

  @override
  void close() {
    for (final controller in _open) {
      controller.abort();
    }
  }

  Stream<List<int>> _pieces(_Reader? reader) async* {
    while (reader != null) {
      final piece = (await reader.read().toDart).value;
      if (piece == null) return;
      yield piece.toDart;
    }
  }
}

AppStorage browserStorage() => AppStorage(read: (key) => _getItem(key), write: (key, value) => _setItem(key, value));

AppStorage directoryStorage(String path) => throw UnsupportedError('A browser has no files. Use AppStorage.browser.');

@JS('localStorage.getItem')
external String? _getItem(String key);

@JS('localStorage.setItem')
external void _setItem(String key, String value);

@JS('fetch')
external JSPromise<_Response> _fetch(String url, _Options options);

extension type _Options._(JSObject _) implements JSObject {
  external _Options({String method, JSAny? headers, String? body, JSObject signal});
}

@JS('AbortController')
extension type _AbortController._(JSObject _) implements JSObject {
  external _AbortController();
  external JSObject get signal;
  external void abort();
}

extension type _Response(JSObject _) implements JSObject {
  external int get status;
  external _Headers get headers;
  external _Body? get body;
}

extension type _Headers(JSObject _) implements JSObject {
  external void forEach(JSFunction visit);
}

extension type _Body(JSObject _) implements JSObject {
  external _Reader getReader();
}

extension type _Reader(JSObject _) implements JSObject {
  external JSPromise<_Piece> read();
}

extension type _Piece(JSObject _) implements JSObject {
  external JSUint8Array? get value;
}
