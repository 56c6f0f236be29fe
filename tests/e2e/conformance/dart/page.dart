// A page that plays a whole game by what it watches, and prints how it went. Its query names the server.

import 'dart:convert';

import 'package:hiddenfleet/hiddenfleet.dart';

Future<void> main() async {
  final api = HiddenFleet(Uri.base.queryParameters['server']!, storage: AppStorage.browser());
  final player = await api.playAsGuest();
  final Game(:id) = await api.createGame(GameRequest(bot: BotLevel.easy, rules: 'quick'));
  final updates = api.watchGame(id);
  var shots = 0;
  await for (final GameUpdate(:game, :newShots) in updates) {
    shots += newShots.length;
    if (game.action == GameAction.place) await api.placeFleet(id, FleetRequest(ships: FleetRules.quick.randomFleet()));
    if (game.action == GameAction.shoot) await api.fire(id, ShotRequest(at: game.unknownCells.first));
    if (game.hasEnded) {
      print(jsonEncode({'player': player.id, 'told': shots, 'played': game.shotCount}));
      break;
    }
  }
  await api.watchGames().firstWhere((games) => games.isNotEmpty);
  print('Challenged');
}
