// Answers and events can arrive out of order, and a server can be restored to an earlier state.

import 'dart:convert';

import '../api/models.dart';
import '../rules/cells.dart';

/// Whether [arrived] can have come from [held] by playing on. If not, it is either a late answer, or the server has
/// gone back in time. Only a new reading can tell which.
bool continues(Game? held, Game arrived) {
  if (held == null) return true;
  int ahead(Game game) => game.ahead?.shots.length ?? 0;
  return (arrived.version == held.version ? ahead(arrived) >= ahead(held) : arrived.version > held.version) &&
      (!held.hasEnded || arrived.status == held.status) &&
      arrived.shotCount >= held.shotCount &&
      (arrived.shotCount > held.shotCount || arrived.lastShot?.at == held.lastShot?.at) &&
      _shotCells(arrived.you.grid).containsAll(_shotCells(held.you.grid)) &&
      _shotCells(arrived.opponent?.grid).containsAll(_shotCells(held.opponent?.grid));
}

Set<String> _shotCells(List<String>? grid) => cellsMarked(grid ?? [], 'oxX').toSet();

/// A state that [continues] the one held, with the player's ships. It is [held] itself if nothing has changed.
Game updated(Game? held, Game arrived) {
  // Lists and streams leave the player's ships out. A new commitment means that they were replaced.
  final kept = arrived.you.commitment == held?.you.commitment ? held?.you.ships : null;
  final sunk = cellsMarked(arrived.you.grid, 'X');
  final ships = arrived.you.ships ?? kept?.map((ship) => ship.copyWith(sunk: sunk.contains(ship.at))).toList();
  final whole = arrived.copyWith(you: arrived.you.copyWith(ships: ships));
  return held != null && jsonEncode(whole) == jsonEncode(held) ? held : whole;
}
