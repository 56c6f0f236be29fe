import '../api/models.dart';
import '../api/routes.dart';
import '../net/errors.dart';
import '../rules/cells.dart';
import 'feed.dart';
import 'order.dart';

/// The player's open games, the most urgent first.
class ListFollower extends Follower<List<Game>> {
  ListFollower(this._api, this._rules, {required this.wantsTournaments});

  final Routes _api;
  final Set<String> _rules;
  @override
  final bool wantsTournaments;

  /// Those that have ended stay, so that a late answer cannot bring one back.
  final _known = <String, Game>{};
  List<Game>? _told;

  @override
  void receive(Game game, List<Shot> shots) {
    final isOfItsRules = _rules.contains(game.rules) || _rules.contains('all');
    if (!isOfItsRules || (game.tournamentId != null && !wantsTournaments)) return;
    if (!continues(_known[game.id], game)) return readAgain();
    _known[game.id] = updated(_known[game.id], game);
    if (_told != null) _show();
  }

  @override
  Future<void> read() async {
    final (before, found) = ({..._known}, <String, Game?>{});
    String? cursor;
    do {
      final (rules, tournaments) = (_rules.join(','), wantsTournaments ? true : null);
      final page = await _api.listGames(open: true, rules: rules, tournaments: tournaments, limit: 100, cursor: cursor);
      found.addAll({for (final game in page.items) game.id: game});
      cursor = page.nextCursor;
    } while (cursor != null);
    for (final Game(:id) in before.values.where((game) => !game.hasEnded)) {
      found[id] ??= await _readAlone(id);
    }
    for (final MapEntry(key: id, value: game) in found.entries) {
      if (game != null && continues(_known[id], game)) {
        _known[id] = updated(_known[id], game);
      } else if (_known[id] == before[id]) {
        // It was asked for after the state that is held had arrived, so it holds even if it is older.
        game == null ? _known.remove(id) : _known[id] = game;
      }
    }
    _show();
  }

  /// A game that left the list unseen.
  Future<Game?> _readAlone(String id) => _api
      .getGame(id)
      .then<Game?>((game) => game)
      .onError<Refused>((_, _) => null, test: (error) => error.code == 'not_found');

  void _show() {
    final (open, told) = (_known.values.where((game) => !game.hasEnded).toList()..sort(_byUrgency), _told);
    if (told == null || told.length != open.length || !told.toSet().containsAll(open)) {
      tell(_told = List.unmodifiable(open));
    }
  }
}

int _byUrgency(Game one, Game other) {
  if ((one.action == null) != (other.action == null)) return one.action == null ? 1 : -1;
  final order = (one.deadline ?? one.createdAt).compareTo(other.deadline ?? other.createdAt);
  return order == 0 ? one.id.compareTo(other.id) : order;
}
