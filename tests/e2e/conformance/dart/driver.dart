// The Dart SDK's driver for the conformance suite.

import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'package:hiddenfleet/hiddenfleet.dart';

late final HiddenFleet api;
var clockShift = Duration.zero;
final watches = <int, StreamSubscription<void>>{};

void say(Map<String, Object?> message) => stdout.add(utf8.encode('${jsonEncode(message)}\n'));

AppStorage storageIn(String path) {
  final files = AppStorage.directory(path);
  Future<T> unless<T>(String obstacle, FutureOr<T> Function() work) async =>
      File('$path/$obstacle').existsSync() ? throw FileSystemException('The storage is $obstacle.') : await work();
  return AppStorage(
    read: (key) => unless('unreadable', () => files.read(key)),
    write: (key, value) => unless('unwritable', () => files.write(key, value)),
  );
}

void open(Map<String, dynamic> command) {
  api = HiddenFleet(
    command['url'],
    storage: storageIn(command['storage']),
    patience: Duration(milliseconds: command['patience_ms']),
    clock: () => DateTime.now().add(clockShift),
  );
  api.sessionEnds.listen((_) => say({'event': 'ended'}));
}

/// Completes after the first change.
Future<void> follow(int watch, Stream<Object> changes) {
  final begun = Completer<void>();
  void tell(String event, Object value) => say({'watch': watch, 'event': event, 'value': value});
  watches[watch] = changes.listen((change) {
    for (final shot in change is GameUpdate ? change.newShots : <Shot>[]) {
      tell('shot', shot);
    }
    tell('change', change is GameUpdate ? {'game': change.game, 'shots': change.shots} : change);
    if (!begun.isCompleted) begun.complete();
  }, onError: begun.completeError);
  return begun.future;
}

FutureOr<Object?> perform(Map<String, dynamic> command) {
  final (id, game, rules) = (command['id'], command['game'], FleetRules.byName[command['rules']]);
  switch (command['do']) {
    case 'open':
      open(command);
      return null;
    case 'shift_clock':
      clockShift += Duration(seconds: command['seconds']);
      return null;
  }
  return switch (command['do']) {
    'state' => {'is_session_saved': api.isSessionSaved, 'now': api.now().millisecondsSinceEpoch},
    'restore' => api.restore(),
    'play_as_guest' => api.playAsGuest(),
    'log_in' => api.logIn(Credentials.fromJson(command)).then((session) => session.player),
    'log_out' => api.logOut(),
    'former_guests' => api.formerGuests(),
    'resume_guest' => api.resumeGuest(command['player']),
    'me' => api.getMe(),
    'create_game' => api.createGame(GameRequest.fromJson(command['body'])),
    'get_game' => api.getGame(game),
    'place' => api.placeFleet(game, FleetRequest.fromJson(command['body'])),
    'fire' => api.fire(game, ShotRequest(at: command['at'])),
    'fire_ahead' => api.fireAhead(game, ShotRequest(at: command['at'])),
    'watch_game' => follow(id, api.watchGame(game)),
    'watch_list' => follow(id, api.watchGames()),
    'watch_tournament' => follow(id, api.watchTournament(command['tournament'])),
    'stop' => watches.remove(command['watch'])!.cancel(),
    'check_fleet' => [
      for (final (:code, :cells) in rules!.check(FleetCheck.fromJson(command).ships!)) {'code': code, 'cells': cells},
    ],
    'random_fleet' => rules!.randomFleet(),
    final unknown => throw ArgumentError.value(unknown, 'do', 'No such command'),
  };
}

Map<String, Object> described(Object error, StackTrace trace) => switch (error) {
  Refused(:final status, :final code) => {'kind': 'refused', 'status': status, 'code': code},
  Unreachable() => {'kind': 'unreachable'},
  NoSession() => {'kind': 'no_session'},
  _ => {'kind': 'other', 'message': '$error\n$trace'},
};

Future<void> answer(Map<String, dynamic> command) async {
  try {
    say({'id': command['id'], 'value': await perform(command)});
  } catch (error, trace) {
    say({'id': command['id'], 'error': described(error, trace)});
  }
}

Future<void> main() async {
  await for (final line in stdin.transform(utf8.decoder).transform(const LineSplitter())) {
    unawaited(answer(jsonDecode(line)));
  }
  exit(0);
}
