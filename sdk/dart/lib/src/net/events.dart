import 'dart:convert';

/// A server-sent event, whose `data` is JSON for one of the models. A heartbeat has no field.
typedef ServerEvent = ({String? id, String? name, String? data});

/// Reads only what the server sends: one line of data to an event. An event that is cut off is left out.
Stream<ServerEvent> readEvents(Stream<List<int>> body) {
  final fields = <String, String>{};
  return const LineSplitter().bind(utf8.decoder.bind(body)).expand((line) {
    if (RegExp(r'^(\w+): ?').firstMatch(line) case final field?) fields[field[1]!] = line.substring(field.end);
    if (line.isNotEmpty) return const [];
    return [(id: fields.remove('id'), name: fields.remove('event'), data: fields.remove('data'))];
  });
}
