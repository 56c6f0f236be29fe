// A cell is its name, such as `B-4`. Rows and columns count from 0.

import '../api/models.dart';

typedef CellPosition = ({int row, int column});

String cellAt(int row, int column) => '${String.fromCharCode(65 + row)}-${column + 1}';

/// Of a cell as the server writes it, or as people type it.
CellPosition positionOf(String cell) {
  final parts = RegExp(r'^\s*([A-Z])\W*(\d{1,2})\s*$').firstMatch(cell.toUpperCase());
  if (parts == null) throw FormatException('A cell is a letter and a number, such as B-4.', cell);
  return (row: parts[1]!.codeUnitAt(0) - 65, column: int.parse(parts[2]!) - 1);
}

/// The cells of a grid that hold any of these marks, in reading order.
List<String> cellsMarked(List<String> grid, String marks) => [
  for (final (row, line) in grid.indexed)
    for (final (column, mark) in line.split('').indexed)
      if (marks.contains(mark)) cellAt(row, column),
];

extension GameState on Game {
  bool get hasEnded => status == GameStatus.finished || status == GameStatus.cancelled;

  /// The cells at which the player may still fire. Shots ahead are counted.
  List<String> get unknownCells => cellsMarked(ahead?.grid ?? opponent?.grid ?? [], '.');
}
