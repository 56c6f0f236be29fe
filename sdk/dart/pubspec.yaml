name: hiddenfleet
description: The client of a HiddenFleet Battleship server, for Flutter's mobile, desktop and web targets and for plain Dart.
version: 0.3.0

environment:
  sdk: ^3.8.0
