// Judges and draws fleets as the server does, at once and with no connection.

import 'dart:math';

import '../api/models.dart';
import 'cells.dart';

/// Its `code` is `out_of_bounds`, `overlap`, `touching` or `wrong_fleet`, and its `cells` are those to highlight.
typedef FleetViolation = ({String code, List<String> cells});

/// What a rule set asks of a fleet.
class FleetRules {
  const FleetRules({required this.side, required this.sizes, required this.shipsMayTouch});

  /// Of one of `listRuleSets`, which may be newer than this package.
  FleetRules.of(Rules rules)
    : side = rules.rows.length,
      sizes = [for (final ships in rules.fleet) ...List.filled(ships.count, ships.size)],
      shipsMayTouch = rules.shipsMayTouch;

  static const classic = FleetRules(side: 10, sizes: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], shipsMayTouch: false);
  static const fiveShips = FleetRules(side: 10, sizes: [5, 4, 3, 3, 2], shipsMayTouch: true);
  static const quick = FleetRules(side: 8, sizes: [4, 3, 3, 3, 2, 2, 2], shipsMayTouch: false);

  /// By the name that a game's `rules` has.
  static const byName = {'classic': classic, 'five_ships': fiveShips, 'quick': quick};

  /// The number of rows, and of columns.
  final int side;

  /// Of the ships, largest first.
  final List<int> sizes;
  final bool shipsMayTouch;

  /// Every fault of a fleet. A legal one has none.
  List<FleetViolation> check(List<ShipInput> ships) {
    final found = <FleetViolation>[];
    void report(String code, Iterable<CellPosition> cells) {
      final order = {for (final (:row, :column) in cells) row * side + column}.toList()..sort();
      found.add((code: code, cells: [for (final index in order) cellAt(index ~/ side, index % side)]));
    }

    final laid = [...ships.map(_cellsOnBoard)];
    for (final (index, cells) in laid.indexed) {
      if (cells.length < ships[index].size) report('out_of_bounds', cells);
      for (final other in laid.take(index)) {
        final (shared, touched) = (_within(0, cells, other), _within(_gap, cells, other));
        if (shared.isNotEmpty) {
          report('overlap', shared);
        } else if (touched.isNotEmpty) {
          report('touching', [...touched, ..._within(_gap, other, cells)]);
        }
      }
    }
    bool isInExcess(int size) =>
        ships.where((ship) => ship.size == size).length > sizes.where((one) => one == size).length;
    final excess = ships.where((ship) => isInExcess(ship.size));
    if (ships.length != sizes.length || excess.isNotEmpty) report('wrong_fleet', excess.expand(_cellsOnBoard));
    return found;
  }

  /// Every legal fleet is equally likely, since all ships are drawn anew when one breaks a rule.
  List<ShipInput> randomFleet([Random? random]) {
    random ??= Random.secure();
    // It takes thousands of tries, on the thread that draws the screen, so a try makes no names or lists of cells.
    final laid = <Rectangle<int>>[];
    while (laid.length < sizes.length) {
      final (down, across) = random.nextBool() ? (sizes[laid.length] - 1, 0) : (0, sizes[laid.length] - 1);
      final (top, left) = (random.nextInt(side - down), random.nextInt(side - across));
      final reach = Rectangle(left - _gap, top - _gap, across + 2 * _gap, down + 2 * _gap);
      laid.any(reach.intersects) ? laid.clear() : laid.add(Rectangle(left, top, across, down));
    }
    return [
      for (final Rectangle(:top, :left, :width, :height) in laid)
        ShipInput(
          at: cellAt(top, left),
          size: width + height + 1,
          direction: height > 0 ? Direction.vertical : Direction.horizontal,
        ),
    ];
  }

  int get _gap => shipsMayTouch ? 0 : 1;

  List<CellPosition> _cellsOnBoard(ShipInput ship) {
    final ((:row, :column), down) = (positionOf(ship.at), ship.direction == Direction.vertical ? 1 : 0);
    return [
      for (var step = 0; step < min(ship.size, side); step++)
        (row: row + step * down, column: column + step * (1 - down)),
    ].where((cell) => cell.row < side && cell.column >= 0 && cell.column < side).toList();
  }
}

/// Those of [cells] that are at most [distance] from one of [others], by side or by corner.
Iterable<CellPosition> _within(int distance, List<CellPosition> cells, List<CellPosition> others) => cells.where(
  (cell) => others.any((other) => max((cell.row - other.row).abs(), (cell.column - other.column).abs()) <= distance),
);
