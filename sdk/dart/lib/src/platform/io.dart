// HTTP and storage where there is `dart:io`: phones, desktops and the command line.

import 'dart:convert';
import 'dart:io';

import '../net/call.dart';
import '../net/http.dart';
import '../session/storage.dart';

class DefaultHttp implements Http {
  final _client = HttpClient()..connectionTimeout = const Duration(seconds: 20);

  @override
  Future<HttpAnswer> send(HttpCall call) async {
    final request = await _client.openUrl(call.method, call.url);
    call.abort.then((_) => request.abort()).ignore();
    call.headers.forEach(request.headers.set);
    final bytes = utf8.encode(call.body ?? '');
    request
      ..contentLength = bytes.length
      ..add(bytes);
    final response = await request.close();
    final headers = <String, String>{};
    response.headers.forEach((name, values) => headers[name] = values.join(', '));
    // Once the headers have come, only cancelling the body drops the connection.
    final body = Stream<List<int>>.multi((pieces) {
      final reading = response.listen(pieces.add, onError: pieces.addError, onDone: pieces.close);
      call.abort.then((_) => reading.cancel()).whenComplete(pieces.close).ignore();
    });
    return (status: response.statusCode, headers: headers, body: body);
  }

  @override
  void close() => _client.close(force: true);
}

AppStorage directoryStorage(String path) {
  File fileOf(String key) => File('$path/${Uri.encodeComponent(key)}.json');
  return AppStorage(
    read: (key) =>
        fileOf(key).readAsString().then<String?>((text) => text).onError<PathNotFoundException>((_, _) => null),
    write: (key, value) async {
      // A crash in the middle must leave the old tokens whole.
      final draft = await File('${fileOf(key).path}.${newKey()}').create(recursive: true);
      try {
        await (await draft.writeAsString(value, flush: true)).rename(fileOf(key).path);
      } on FileSystemException {
        await draft.delete();
        rethrow;
      }
    },
  );
}

AppStorage browserStorage() => throw UnsupportedError('This is no browser. Use AppStorage.directory.');
