import 'dart:convert';

import '../api/models.dart';
import '../api/routes.dart';
import '../rules/cells.dart';
import 'feed.dart';

/// No event tells of other players. A follower looks at this every 2 s, so they show within ten.
const _readEvery = Duration(seconds: 8);

class TournamentFollower extends Follower<Tournament> {
  TournamentFollower(this._api, this._id);

  final Routes _api;
  final String _id;
  final _sinceReading = Stopwatch()..start();
  Tournament? _told;

  /// The server counts a result within a second of its game's end, so the first reading may be too early.
  var _readingsOwed = 0;

  @override
  bool get wantsTournaments => true;

  @override
  bool get isDue => _sinceReading.elapsed >= _readEvery || _readingsOwed > 0;

  @override
  void receive(Game game, List<Shot> shots) {
    if (game.tournamentId != (_told?.id ?? _id)) return;
    if (game.hasEnded) _readingsOwed = 2;
    if (game.hasEnded || game.id != _told?.you?.gameId) readAgain();
  }

  @override
  Future<void> read() async {
    _sinceReading.reset();
    if (_readingsOwed > 0) _readingsOwed--;
    final tournament = await _api.getTournament(_id);
    if (jsonEncode(tournament) != jsonEncode(_told)) tell(_told = tournament);
    if (tournament.status case TournamentStatus.finished || TournamentStatus.cancelled) stop();
  }
}
