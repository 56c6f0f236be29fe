// What the conformance suite does not reach. Each story runs against a server, and prints what its test compares.

import 'dart:async';
import 'dart:convert';

import 'package:hiddenfleet/hiddenfleet.dart';

const password = 'una flota invencible';

late final String url;
final clients = <HiddenFleet>[];

HiddenFleet client({AppStorage? storage, Http? http}) =>
    (clients..add(HiddenFleet(url, storage: storage ?? AppStorage.memory(), http: http))).last;

Future<HiddenFleet> guest({AppStorage? storage, Http? http}) async {
  final api = client(storage: storage, http: http);
  await api.playAsGuest();
  return api;
}

Future<String> failureOf(FutureOr<Object?> Function() work) async {
  try {
    return 'none, but ${await work()}';
  } catch (error) {
    return error is Refused ? error.code : '${error.runtimeType}';
  }
}

/// Notes each answer's status, and loses or holds back an answer when it is told to.
class LossyHttp implements Http {
  final _real = Http();
  final statuses = <int>[];
  var losesNext = false;

  /// By path, what happens before the next answer arrives.
  final meanwhile = <String, Future<void> Function()>{};

  @override
  Future<HttpAnswer> send(HttpCall call) async {
    final answer = await _real.send(call);
    statuses.add(answer.status);
    await meanwhile.remove(call.url.path)?.call();
    if (!losesNext) return answer;
    losesNext = false;
    throw TimeoutException('The answer was lost.');
  }

  @override
  void close() => _real.close();
}

Future<Object> lostPasswords() async {
  final (http, items) = (LossyHttp(), <String, String>{});
  final storage = AppStorage(read: (key) => items[key], write: (key, value) => items[key] = value);
  final api = await guest(http: http, storage: storage);
  final (id, ends) = (api.player!.id, <Refused>[]);
  api.sessionEnds.listen(ends.add);
  http.losesNext = true;
  final signedUp = await api.signUp(Credentials(username: 'Ana', password: password));
  final first = await api.createRecoveryCode(RecoveryCodeRequest(password: password));
  http.losesNext = true;
  final second = await api.recoverAccount(
    RecoveryRequest(username: 'Ana', recoveryCode: first.recoveryCode, password: '$password 2'),
  );
  final third = await api.recoverAccount(
    RecoveryRequest(username: 'Ana', recoveryCode: second.recoveryCode!, password: '$password 3'),
  );
  return {
    'isSamePlayer': signedUp.player.id == id && (await api.getMe()).id == id,
    'isGuest': api.player!.guest,
    'storesCode': '$items'.contains(third.recoveryCode!),
    'ends': ends.length,
  };
}

Future<Object> leaving() async {
  final api = await guest();
  final id = api.player!.id;
  final watchIsOver = Completer<void>();
  final watchHasBegun = Completer<void>();
  api.watchGames().listen((_) => watchHasBegun.complete(), onDone: watchIsOver.complete);
  await watchHasBegun.future;
  await api.logOut();
  await watchIsOver.future;
  final afterLogOut = await failureOf(api.getMe);
  final isResumed = (await api.playAsGuest()).id == id;
  await api.deleteMe();
  return {
    'afterLogOut': afterLogOut,
    'isResumed': isResumed,
    'left': [?await api.restore(), ...await api.formerGuests()],
  };
}

Future<Object> unlockedStorage() async {
  final disk = AppStorage.memory();
  final old = (await guest(storage: disk)).player!.id;
  var isLocked = true;
  final api = await guest(
    storage: AppStorage(read: (key) => isLocked ? throw StateError('Locked.') : disk.read(key), write: disk.write),
  );
  final names = {old: 'old', api.player!.id: 'new'};
  isLocked = false;
  await api.restore();
  final later = client(storage: disk);
  return {
    'player': names[(await later.getMe()).id],
    'former': [for (final guest in await later.formerGuests()) names[guest.id]],
  };
}

Future<Object> lockedLogIn() async {
  final disk = AppStorage.memory();
  final old = (await guest(storage: disk)).player!.id;
  var isLocked = true;
  final api = client(
    storage: AppStorage(read: (key) => isLocked ? throw StateError('Locked.') : disk.read(key), write: disk.write),
  );
  await api.createAccount(Credentials(username: 'Cleo', password: password));
  isLocked = false;
  return {'player': (await api.getMe()).username, 'keepsGuest': (await client(storage: disk).playAsGuest()).id == old};
}

Future<Object> wipedStorage() async {
  final items = <String, String>{};
  final storage = AppStorage(read: (key) => items[key], write: (key, value) => items[key] = value);
  final api = await guest(storage: storage);
  final id = api.player!.id;
  items.clear();
  return [(await api.restore())?.id == id, (await client(storage: storage).restore())?.id == id];
}

/// Never bring this item up to date: a model that can no longer read it would cost every installed app its guest.
Future<Object> oldItem() async {
  const item = '''
{
  "session": {
    "access_token": "a",
    "expires_in": 900,
    "link_again": null,
    "player": {
      "avatar": null,
      "challenges": "anyone",
      "display_name": null,
      "guest": true,
      "has_password": false,
      "hidden": false,
      "id": "old",
      "username": "guest-82539989"
    },
    "recovery_code": null,
    "refresh_token": "r",
    "token_type": "Bearer"
  },
  "expires_at": "2026-12-31T17:14:33.419471Z",
  "guests": [],
  "log_outs": []
}''';
  return (await client(
        storage: AppStorage(read: (_) => item, write: (_, _) {}),
      ).restore())?.id ??
      'lost';
}

Future<Object> twoAtOnce() async {
  final api = client();
  final guests = await [api.playAsGuest(), api.playAsGuest()].wait;
  return {for (final guest in guests) guest.id}.length;
}

/// A guest whose stream is open, and the states of its list of games under all rules.
Future<(HiddenFleet, StreamIterator<List<Game>>)> listener(LossyHttp http) async {
  final api = await guest(http: http);
  final hasCaughtUp = Completer<void>();
  http.meanwhile['/v1/me/events'] = () async => http.meanwhile['/v1/games'] = () async => hasCaughtUp.complete();
  final lists = StreamIterator(api.watchGames(rules: ['all']).timeout(const Duration(seconds: 30)));
  await lists.moveNext();
  await hasCaughtUp.future;
  return (api, lists);
}

Future<Object> overtakenReading() async {
  final http = LossyHttp();
  final (ana, (ben, lists)) = (await guest(), await listener(http));
  final Game(:id) = await ana.createGame(GameRequest(opponent: ben.player!.id));
  await lists.moveNext();
  http.meanwhile['/v1/games/$id'] = () async {
    await ana.cancelGame(id, CancelRequest());
    await lists.moveNext();
  };
  final updates = ben.watchGame(id).timeout(const Duration(seconds: 30));
  return (await updates.firstWhere((update) => update.game.hasEnded)).game.status.value;
}

Future<Object> watchedPassword() async {
  final http = LossyHttp();
  final (api, lists) = await listener(http);
  await api.signUp(Credentials(username: 'Dora', password: password));
  late final String refusal;
  http.meanwhile['/v1/me/credentials'] = () async {
    refusal = await failureOf(api.getMe);
    api.wake();
    await Future<void>.delayed(const Duration(seconds: 3));
  };
  await api.setCredentials(CredentialsChange(username: 'Dora', password: '$password 2', currentPassword: password));
  await api.createGame(GameRequest(bot: BotLevel.easy));
  await lists.moveNext();
  return {'meanwhile': refusal, 'games': lists.current.length};
}

Future<Object> badInput() async {
  final api = await guest();
  return {
    'address': await failureOf(() => HiddenFleet('fleet.example.com', storage: AppStorage.memory())),
    'dots': await failureOf(() => api.removeFriend('..')),
    'cell': await failureOf(() => FleetRules.classic.check([ShipInput(at: 'here', size: 1)])),
    'storage': await failureOf(AppStorage.browser),
    'watch': await failureOf(() => api.watchGame('00000000-0000-4000-8000-000000000000').first),
    'nobody': await failureOf(() => client().watchGames().first),
    'closed': await failureOf((api..close()).getMe),
  };
}

Future<Object> routes() async {
  final http = LossyHttp();
  final (ana, ben) = (await guest(http: http), await guest());
  final Game(:id) = await ana.createGame(GameRequest(opponent: ben.player!.id, firstShot: FirstShot.you));
  await ben.acceptChallenge(id, Acceptance());
  for (final api in [ana, ben]) {
    await api.placeFleet(id, FleetRequest(ships: FleetRules.classic.randomFleet()));
  }
  await ana.fire(id, ShotRequest(at: 'A-1'));
  await ana.getGame(id);
  final readAgain = [(await ana.getGame(id)).shotCount, http.statuses.last];

  final heard = ben.reactions.first;
  // A reaction is not sent again, so it is repeated until the stream is open.
  final key = (await ana.listReactionKeys()).items.first.key;
  do {
    await ana.react(id, NewReaction(reaction: key));
  } while (await heard.then((_) => false).timeout(const Duration(seconds: 3), onTimeout: () => true));

  final link = await ana.openToSpectators(id);
  final watched = await client().streamWatchedGame(link.watchCode).first;
  await ben.resignGame(id);
  final day = ana.now().toIso8601String().substring(0, 10);
  await ana.setData('progress', DataValue(value: 'nivel ñ'));
  await ana.patchProfile(ProfilePatch(displayName: 'Añil'));
  return {
    'readAgain': readAgain,
    'reaction': (await heard).reaction == key,
    'watched': WatchedGame.fromJson(jsonDecode(watched.data!)).shots.length,
    'events': await ana.streamGameEvents(id).map((event) => event.name).toList(),
    'heatMap': (await ana.getReview(id, before: 1)).heatMap!.chances.length,
    'daily': (await ana.fireDaily(day, DailyShotRequest(at: 'B-2'))).at,
    'data': (await ana.getData('progress')).value,
    'stale': await failureOf(() => ana.setData('progress', DataValue(value: '2'), ifNoneMatch: '*')),
    'name': ana.player!.displayName,
    'won': (await ana.listGames(status: GameStatus.finished)).items.single.outcome!.winner,
    'exported': (await ana.exportMe()).games.length,
    'rules': [
      for (final rules in (await ana.listRuleSets()).items)
        '${FleetRules.of(rules).sizes}' == '${FleetRules.byName[rules.name]!.sizes}',
    ],
  };
}

Future<void> main(List<String> arguments) async {
  url = arguments[1];
  final stories = {
    'lost passwords': lostPasswords,
    'leaving': leaving,
    'unlocked storage': unlockedStorage,
    'locked log-in': lockedLogIn,
    'wiped storage': wipedStorage,
    'old item': oldItem,
    'two at once': twoAtOnce,
    'overtaken reading': overtakenReading,
    'watched password': watchedPassword,
    'bad input': badInput,
    'routes': routes,
  };
  print(jsonEncode(await stories[arguments[0]]!()));
  for (final api in clients) {
    api.close();
  }
}
