import 'package:hiddenfleet/hiddenfleet.dart';

Future<void> main(List<String> arguments) async {
  final api = HiddenFleet(arguments.firstOrNull ?? 'http://127.0.0.1:8080', storage: AppStorage.directory('saves'));
  await api.playAsGuest();
  var game = await api.createGame(GameRequest(bot: BotLevel.easy));
  game = await api.placeFleet(game.id, FleetRequest(auto: true));
  while (game.yourTurn) {
    game = (await api.fire(game.id, ShotRequest(at: game.unknownCells.first))).game;
  }
  print('Winner: ${game.outcome?.winner}, after ${game.shotCount} shots');
  api.close();
}
