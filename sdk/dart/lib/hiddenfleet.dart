/// The client of a HiddenFleet Battleship server. Start with [HiddenFleet].
library;

export 'src/api/models.dart';
export 'src/api/routes.dart';
export 'src/client.dart';
export 'src/live/game.dart' show GameUpdate;
export 'src/net/call.dart' show Call, newKey;
export 'src/net/errors.dart';
export 'src/net/events.dart' show ServerEvent;
export 'src/net/http.dart';
export 'src/rules/cells.dart';
export 'src/rules/fleets.dart';
export 'src/session/storage.dart';
