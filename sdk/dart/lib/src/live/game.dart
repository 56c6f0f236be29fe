import '../api/models.dart';
import '../api/routes.dart';
import 'feed.dart';
import 'order.dart';

/// A state of a watched game.
class GameUpdate {
  const GameUpdate({required this.game, required this.shots, required this.newShots, required this.isReset});

  final Game game;

  /// All that have been played. There are always `game.shotCount` of them.
  final List<Shot> shots;

  /// Those to animate: each comes once, and in order. The first update and a reset have none.
  final List<Shot> newShots;

  /// Whether the server has gone back to an earlier state, as after a restore, so that [shots] starts over.
  final bool isReset;
}

class GameFollower extends Follower<GameUpdate> {
  GameFollower(this._api, this._id);

  final Routes _api;
  final String _id;
  GameUpdate? _told;
  var _isStartingOver = false;

  /// The newest state that has arrived, which waits here until its shots have too.
  Game? _newest;

  /// Those that have arrived, by number.
  final _shots = <int, Shot>{};

  @override
  bool get wantsTournaments => _newest?.tournamentId != null;

  @override
  void receive(Game game, List<Shot> shots) {
    // The first reading is under way, and its answer may be older than this.
    if (_newest == null) return readAgain();
    if (game.id != _newest?.id) return;
    if (!continues(_newest, game)) return readAgain();
    _newest = updated(_newest, game);
    if (!_show(shots)) readAgain();
  }

  @override
  Future<void> read() async {
    final before = _newest;
    final game = await _api.getGame(_id);
    if (continues(_newest, game)) {
      _newest = updated(_newest, game);
    } else if (_newest == before) {
      // It was asked for after the state that is held had arrived, so it is no late answer.
      _newest = game;
      _isStartingOver = true;
      _shots.clear();
    }
    if (_show([])) return;
    final held = _isStartingOver ? null : _told?.shots.length;
    _show((await _api.listShots(_id, after: held)).items);
  }

  /// Tells of the newest state, and says whether all of it was at hand.
  bool _show(List<Shot> arrived) {
    final game = _newest!;
    _shots.addAll({
      for (final shot in [...arrived, ?game.lastShot]) shot.number: shot,
    });
    final shots = [for (var number = 1; number <= game.shotCount; number++) ?_shots[number]];
    if (shots.length < game.shotCount || (game.you.ready && game.you.ships == null)) return false;
    if (game == _told?.game) return true;
    final newShots = _told == null || _isStartingOver ? <Shot>[] : shots.sublist(_told!.shots.length);
    tell(_told = GameUpdate(game: game, shots: List.unmodifiable(shots), newShots: newShots, isReset: _isStartingOver));
    _isStartingOver = false;
    return true;
  }
}
