// Generated from openapi/openapi.json by `tests/e2e/run types_dart`. Do not edit.

/// The rules that the caller agrees to.
class Acceptance {
  /// The game's `rules`; `classic` by default, so that no app is handed a game that it cannot
  /// show.
  final String? rules;

  Acceptance({this.rules});

  Acceptance copyWith({String? rules}) => Acceptance(rules: rules ?? this.rules);

  factory Acceptance.fromJson(Map<String, dynamic> json) => Acceptance(rules: json["rules"]);

  Map<String, dynamic> toJson() => {"rules": rules};
}

/// What a shot has found, played or not, and the game after it.
class AheadAnswer {
  final String at;
  final Game game;

  /// The caller had fired at this cell before, and nothing changed.
  final bool repeated;

  /// As for a plain shot. A shot that waits has none.
  final List<Shot> replies;
  final ShotResult result;

  /// The ship that the shot sinks.
  final Ship? ship;

  /// The cells that a sinking newly marks as water.
  final List<String> water;

  AheadAnswer({
    required this.at,
    required this.game,
    required this.repeated,
    required this.replies,
    required this.result,
    this.ship,
    required this.water,
  });

  AheadAnswer copyWith({
    String? at,
    Game? game,
    bool? repeated,
    List<Shot>? replies,
    ShotResult? result,
    Ship? ship,
    List<String>? water,
  }) => AheadAnswer(
    at: at ?? this.at,
    game: game ?? this.game,
    repeated: repeated ?? this.repeated,
    replies: replies ?? this.replies,
    result: result ?? this.result,
    ship: ship ?? this.ship,
    water: water ?? this.water,
  );

  factory AheadAnswer.fromJson(Map<String, dynamic> json) => AheadAnswer(
    at: json["at"],
    game: Game.fromJson(json["game"]),
    repeated: json["repeated"],
    replies: List<Shot>.from(json["replies"].map((x) => Shot.fromJson(x))),
    result: json["result"] as ShotResult,
    ship: json["ship"] == null ? null : Ship.fromJson(json["ship"]),
    water: List<String>.from(json["water"].map((x) => x)),
  );

  Map<String, dynamic> toJson() => {
    "at": at,
    "game": game.toJson(),
    "repeated": repeated,
    "replies": List<dynamic>.from(replies.map((x) => x.toJson())),
    "result": result.value,
    "ship": ship?.toJson(),
    "water": List<dynamic>.from(water.map((x) => x)),
  };
}

/// A game as the caller may see it.
class Game {
  final GameAction? action;
  final Ahead? ahead;
  final BotLevel? bot;

  /// In a wait that was made with `bot_after_seconds`: when a bot joins, unless a person has.
  final DateTime? botAt;

  /// With `bot_at`: the hash that binds that bot to its fleet. It becomes
  /// `opponent.commitment`.
  final String? botCommitment;

  /// Why the game was cancelled: `resigned`, `declined`, `expired`, `timeout` or `matched`.
  /// Later versions may add reasons.
  final String? cancelReason;
  final DateTime createdAt;

  /// When the wait, the placing or the turn runs out. An ended game has none.
  final DateTime? deadline;

  /// In an open game that has one deadline and no clock for a turn: that deadline. Whoever is
  /// on turn then loses, so the player must fire ahead until they have sunk every ship.
  final DateTime? finishBy;
  final String id;

  /// What another player needs to join, while the game is waiting.
  final String? inviteCode;
  final Shot? lastShot;

  /// With `matched`: the game into which the server has put the caller, in place of this wait.
  final String? matchedGameId;
  final OpponentSide? opponent;
  final Origin origin;
  final Outcome? outcome;

  /// Whether the game counts for the players' ratings.
  final bool rated;

  /// What a finished rated game did to the caller's rating.
  final int? ratingChange;

  /// The game that follows this one, once either player has asked for it; of several, the
  /// newest.
  final String? rematchId;

  /// The `name` of one of `GET /v1/rule-sets`.
  final String rules;
  final int shotCount;
  final GameStatus status;

  /// The team's label, on a game that it arranged.
  final String? tag;

  /// The tournament that the game is part of.
  final String? tournamentId;

  /// The time for each shot. With `finish_by`, it is the time that the whole game was given.
  final int turnSeconds;
  final DateTime updatedAt;

  /// Grows with every change, but for a shot ahead.
  final int version;
  final OwnSide you;

  /// Whether the caller may fire a plain shot.
  final bool yourTurn;

  Game({
    this.action,
    this.ahead,
    this.bot,
    this.botAt,
    this.botCommitment,
    this.cancelReason,
    required this.createdAt,
    this.deadline,
    this.finishBy,
    required this.id,
    this.inviteCode,
    this.lastShot,
    this.matchedGameId,
    this.opponent,
    required this.origin,
    this.outcome,
    required this.rated,
    this.ratingChange,
    this.rematchId,
    required this.rules,
    required this.shotCount,
    required this.status,
    this.tag,
    this.tournamentId,
    required this.turnSeconds,
    required this.updatedAt,
    required this.version,
    required this.you,
    required this.yourTurn,
  });

  Game copyWith({
    GameAction? action,
    Ahead? ahead,
    BotLevel? bot,
    DateTime? botAt,
    String? botCommitment,
    String? cancelReason,
    DateTime? createdAt,
    DateTime? deadline,
    DateTime? finishBy,
    String? id,
    String? inviteCode,
    Shot? lastShot,
    String? matchedGameId,
    OpponentSide? opponent,
    Origin? origin,
    Outcome? outcome,
    bool? rated,
    int? ratingChange,
    String? rematchId,
    String? rules,
    int? shotCount,
    GameStatus? status,
    String? tag,
    String? tournamentId,
    int? turnSeconds,
    DateTime? updatedAt,
    int? version,
    OwnSide? you,
    bool? yourTurn,
  }) => Game(
    action: action ?? this.action,
    ahead: ahead ?? this.ahead,
    bot: bot ?? this.bot,
    botAt: botAt ?? this.botAt,
    botCommitment: botCommitment ?? this.botCommitment,
    cancelReason: cancelReason ?? this.cancelReason,
    createdAt: createdAt ?? this.createdAt,
    deadline: deadline ?? this.deadline,
    finishBy: finishBy ?? this.finishBy,
    id: id ?? this.id,
    inviteCode: inviteCode ?? this.inviteCode,
    lastShot: lastShot ?? this.lastShot,
    matchedGameId: matchedGameId ?? this.matchedGameId,
    opponent: opponent ?? this.opponent,
    origin: origin ?? this.origin,
    outcome: outcome ?? this.outcome,
    rated: rated ?? this.rated,
    ratingChange: ratingChange ?? this.ratingChange,
    rematchId: rematchId ?? this.rematchId,
    rules: rules ?? this.rules,
    shotCount: shotCount ?? this.shotCount,
    status: status ?? this.status,
    tag: tag ?? this.tag,
    tournamentId: tournamentId ?? this.tournamentId,
    turnSeconds: turnSeconds ?? this.turnSeconds,
    updatedAt: updatedAt ?? this.updatedAt,
    version: version ?? this.version,
    you: you ?? this.you,
    yourTurn: yourTurn ?? this.yourTurn,
  );

  factory Game.fromJson(Map<String, dynamic> json) => Game(
    action: json["action"] as GameAction?,
    ahead: json["ahead"] == null ? null : Ahead.fromJson(json["ahead"]),
    bot: json["bot"] as BotLevel?,
    botAt: json["bot_at"] == null ? null : DateTime.parse(json["bot_at"]),
    botCommitment: json["bot_commitment"],
    cancelReason: json["cancel_reason"],
    createdAt: DateTime.parse(json["created_at"]),
    deadline: json["deadline"] == null ? null : DateTime.parse(json["deadline"]),
    finishBy: json["finish_by"] == null ? null : DateTime.parse(json["finish_by"]),
    id: json["id"],
    inviteCode: json["invite_code"],
    lastShot: json["last_shot"] == null ? null : Shot.fromJson(json["last_shot"]),
    matchedGameId: json["matched_game_id"],
    opponent: json["opponent"] == null ? null : OpponentSide.fromJson(json["opponent"]),
    origin: json["origin"] as Origin,
    outcome: json["outcome"] == null ? null : Outcome.fromJson(json["outcome"]),
    rated: json["rated"],
    ratingChange: json["rating_change"],
    rematchId: json["rematch_id"],
    rules: json["rules"],
    shotCount: json["shot_count"],
    status: json["status"] as GameStatus,
    tag: json["tag"],
    tournamentId: json["tournament_id"],
    turnSeconds: json["turn_seconds"],
    updatedAt: DateTime.parse(json["updated_at"]),
    version: json["version"],
    you: OwnSide.fromJson(json["you"]),
    yourTurn: json["your_turn"],
  );

  Map<String, dynamic> toJson() => {
    "action": action?.value,
    "ahead": ahead?.toJson(),
    "bot": bot?.value,
    "bot_at": botAt?.toIso8601String(),
    "bot_commitment": botCommitment,
    "cancel_reason": cancelReason,
    "created_at": createdAt.toIso8601String(),
    "deadline": deadline?.toIso8601String(),
    "finish_by": finishBy?.toIso8601String(),
    "id": id,
    "invite_code": inviteCode,
    "last_shot": lastShot?.toJson(),
    "matched_game_id": matchedGameId,
    "opponent": opponent?.toJson(),
    "origin": origin.value,
    "outcome": outcome?.toJson(),
    "rated": rated,
    "rating_change": ratingChange,
    "rematch_id": rematchId,
    "rules": rules,
    "shot_count": shotCount,
    "status": status.value,
    "tag": tag,
    "tournament_id": tournamentId,
    "turn_seconds": turnSeconds,
    "updated_at": updatedAt.toIso8601String(),
    "version": version,
    "you": you.toJson(),
    "your_turn": yourTurn,
  };
}

/// What a game needs from a player.
extension type const GameAction(String value) {
  static const accept = GameAction("accept");
  static const place = GameAction("place");
  static const shoot = GameAction("shoot");
}

/// The caller's shots that are not yet played, and the opponent's waters as the caller now
/// knows them. Of two Games with one `version`, the one with more shots here is newer.
class Ahead {
  /// Empty once the caller has nothing left to do but wait.
  final List<int> afloat;

  /// As `opponent.grid`, with these shots too.
  final List<String> grid;

  /// In the order in which they will be played.
  final List<ShotAhead> shots;
  final List<Ship> sunk;

  Ahead({required this.afloat, required this.grid, required this.shots, required this.sunk});

  Ahead copyWith({List<int>? afloat, List<String>? grid, List<ShotAhead>? shots, List<Ship>? sunk}) => Ahead(
    afloat: afloat ?? this.afloat,
    grid: grid ?? this.grid,
    shots: shots ?? this.shots,
    sunk: sunk ?? this.sunk,
  );

  factory Ahead.fromJson(Map<String, dynamic> json) => Ahead(
    afloat: List<int>.from(json["afloat"].map((x) => x)),
    grid: List<String>.from(json["grid"].map((x) => x)),
    shots: List<ShotAhead>.from(json["shots"].map((x) => ShotAhead.fromJson(x))),
    sunk: List<Ship>.from(json["sunk"].map((x) => Ship.fromJson(x))),
  );

  Map<String, dynamic> toJson() => {
    "afloat": List<dynamic>.from(afloat.map((x) => x)),
    "grid": List<dynamic>.from(grid.map((x) => x)),
    "shots": List<dynamic>.from(shots.map((x) => x.toJson())),
    "sunk": List<dynamic>.from(sunk.map((x) => x.toJson())),
  };
}

/// A shot that waits for its turn.
class ShotAhead {
  final String at;
  final ShotResult result;

  /// The ship that the shot sinks.
  final Ship? ship;

  /// The cells that a sinking newly marks as water.
  final List<String> water;

  ShotAhead({required this.at, required this.result, this.ship, required this.water});

  ShotAhead copyWith({String? at, ShotResult? result, Ship? ship, List<String>? water}) =>
      ShotAhead(at: at ?? this.at, result: result ?? this.result, ship: ship ?? this.ship, water: water ?? this.water);

  factory ShotAhead.fromJson(Map<String, dynamic> json) => ShotAhead(
    at: json["at"],
    result: json["result"] as ShotResult,
    ship: json["ship"] == null ? null : Ship.fromJson(json["ship"]),
    water: List<String>.from(json["water"].map((x) => x)),
  );

  Map<String, dynamic> toJson() => {
    "at": at,
    "result": result.value,
    "ship": ship?.toJson(),
    "water": List<dynamic>.from(water.map((x) => x)),
  };
}

/// A miss passes the turn. After a hit or a sinking the player shoots again, if the rules
/// have `hit_keeps_turn`.
extension type const ShotResult(String value) {
  static const miss = ShotResult("miss");
  static const hit = ShotResult("hit");
  static const sunk = ShotResult("sunk");
}

/// The ship that the shot sinks.
///
/// A ship that the caller may see. It can be sent back as it is.
///
/// The ship that the shot sank.
///
/// The ship that it sank.
class Ship {
  /// The top or left end.
  final String at;
  final List<String> cells;
  final Direction direction;
  final ShipKind kind;
  final int size;

  /// Only in a game.
  final bool? sunk;

  Ship({
    required this.at,
    required this.cells,
    required this.direction,
    required this.kind,
    required this.size,
    this.sunk,
  });

  Ship copyWith({String? at, List<String>? cells, Direction? direction, ShipKind? kind, int? size, bool? sunk}) => Ship(
    at: at ?? this.at,
    cells: cells ?? this.cells,
    direction: direction ?? this.direction,
    kind: kind ?? this.kind,
    size: size ?? this.size,
    sunk: sunk ?? this.sunk,
  );

  factory Ship.fromJson(Map<String, dynamic> json) => Ship(
    at: json["at"],
    cells: List<String>.from(json["cells"].map((x) => x)),
    direction: json["direction"] as Direction,
    kind: json["kind"] as ShipKind,
    size: json["size"],
    sunk: json["sunk"],
  );

  Map<String, dynamic> toJson() => {
    "at": at,
    "cells": List<dynamic>.from(cells.map((x) => x)),
    "direction": direction.value,
    "kind": kind.value,
    "size": size,
    "sunk": sunk,
  };
}

/// Which way a ship runs from its top or left end.
///
/// A one-cell ship needs none.
extension type const Direction(String value) {
  static const horizontal = Direction("horizontal");
  static const vertical = Direction("vertical");
}

/// A ship's name, which follows from its size: 4 or 5, 3, 2 or 1.
///
/// Accepted, if it agrees, so that a ship that came back can be sent again.
extension type const ShipKind(String value) {
  static const battleship = ShipKind("battleship");
  static const cruiser = ShipKind("cruiser");
  static const destroyer = ShipKind("destroyer");
  static const frigate = ShipKind("frigate");
}

/// How well a bot plays.
///
/// That bot's level. By default it follows the caller's last ten games.
extension type const BotLevel(String value) {
  static const easy = BotLevel("easy");
  static const medium = BotLevel("medium");
  static const hard = BotLevel("hard");
}

/// One shot. A plain hit says nothing of the ship.
class Shot {
  final String at;
  final Who by;

  /// Beside `version`, in an open game.
  final DateTime? deadline;
  final DateTime firedAt;

  /// Counted from 1, over both players.
  final int number;
  final ShotResult result;

  /// The ship that the shot sank.
  final Ship? ship;

  /// On the newest event that a stream sends: the game's version.
  final int? version;

  /// The cells that a sinking newly marked as water.
  final List<String> water;

  /// Beside `version`: whether the caller may shoot now.
  final bool? yourTurn;

  Shot({
    required this.at,
    required this.by,
    this.deadline,
    required this.firedAt,
    required this.number,
    required this.result,
    this.ship,
    this.version,
    required this.water,
    this.yourTurn,
  });

  Shot copyWith({
    String? at,
    Who? by,
    DateTime? deadline,
    DateTime? firedAt,
    int? number,
    ShotResult? result,
    Ship? ship,
    int? version,
    List<String>? water,
    bool? yourTurn,
  }) => Shot(
    at: at ?? this.at,
    by: by ?? this.by,
    deadline: deadline ?? this.deadline,
    firedAt: firedAt ?? this.firedAt,
    number: number ?? this.number,
    result: result ?? this.result,
    ship: ship ?? this.ship,
    version: version ?? this.version,
    water: water ?? this.water,
    yourTurn: yourTurn ?? this.yourTurn,
  );

  factory Shot.fromJson(Map<String, dynamic> json) => Shot(
    at: json["at"],
    by: json["by"] as Who,
    deadline: json["deadline"] == null ? null : DateTime.parse(json["deadline"]),
    firedAt: DateTime.parse(json["fired_at"]),
    number: json["number"],
    result: json["result"] as ShotResult,
    ship: json["ship"] == null ? null : Ship.fromJson(json["ship"]),
    version: json["version"],
    water: List<String>.from(json["water"].map((x) => x)),
    yourTurn: json["your_turn"],
  );

  Map<String, dynamic> toJson() => {
    "at": at,
    "by": by.value,
    "deadline": deadline?.toIso8601String(),
    "fired_at": firedAt.toIso8601String(),
    "number": number,
    "result": result.value,
    "ship": ship?.toJson(),
    "version": version,
    "water": List<dynamic>.from(water.map((x) => x)),
    "your_turn": yourTurn,
  };
}

/// One of the two players, as the caller sees them.
///
/// With `started`.
extension type const Who(String value) {
  static const you = Who("you");
  static const opponent = Who("opponent");
}

/// What the caller knows of the opponent's side. It is absent until an opponent is known.
class OpponentSide {
  /// The sizes not yet sunk, largest first.
  final List<int> afloat;

  /// The hash that binds the opponent to a fleet, from the start of the battle; a bot's from
  /// the creation of the game. Keep it, to check against the record.
  final String? commitment;

  /// The opponent's waters, in the symbols of the caller's. `.` is unknown, and `#` never
  /// appears.
  final List<String> grid;
  final PlayerName player;

  /// Whether the fleet is in.
  final bool ready;
  final List<Ship> sunk;

  OpponentSide({
    required this.afloat,
    this.commitment,
    required this.grid,
    required this.player,
    required this.ready,
    required this.sunk,
  });

  OpponentSide copyWith({
    List<int>? afloat,
    String? commitment,
    List<String>? grid,
    PlayerName? player,
    bool? ready,
    List<Ship>? sunk,
  }) => OpponentSide(
    afloat: afloat ?? this.afloat,
    commitment: commitment ?? this.commitment,
    grid: grid ?? this.grid,
    player: player ?? this.player,
    ready: ready ?? this.ready,
    sunk: sunk ?? this.sunk,
  );

  factory OpponentSide.fromJson(Map<String, dynamic> json) => OpponentSide(
    afloat: List<int>.from(json["afloat"].map((x) => x)),
    commitment: json["commitment"],
    grid: List<String>.from(json["grid"].map((x) => x)),
    player: PlayerName.fromJson(json["player"]),
    ready: json["ready"],
    sunk: List<Ship>.from(json["sunk"].map((x) => Ship.fromJson(x))),
  );

  Map<String, dynamic> toJson() => {
    "afloat": List<dynamic>.from(afloat.map((x) => x)),
    "commitment": commitment,
    "grid": List<dynamic>.from(grid.map((x) => x)),
    "player": player.toJson(),
    "ready": ready,
    "sunk": List<dynamic>.from(sunk.map((x) => x.toJson())),
  };
}

/// A player as others see them.
///
/// With `joined`.
///
/// In a shared record alone.
class PlayerName {
  /// The app's own key for the player's picture.
  final String? avatar;

  /// Present, and true, once the player has been deleted. Show your own words for the name
  /// then.
  final bool? deleted;

  /// The name to show, if the player has chosen one. It may be in any script, and need not be
  /// unique.
  final String? displayName;
  final String id;

  /// For an opponent who has played a rated game.
  final int? rating;
  final String username;

  PlayerName({this.avatar, this.deleted, this.displayName, required this.id, this.rating, required this.username});

  PlayerName copyWith({
    String? avatar,
    bool? deleted,
    String? displayName,
    String? id,
    int? rating,
    String? username,
  }) => PlayerName(
    avatar: avatar ?? this.avatar,
    deleted: deleted ?? this.deleted,
    displayName: displayName ?? this.displayName,
    id: id ?? this.id,
    rating: rating ?? this.rating,
    username: username ?? this.username,
  );

  factory PlayerName.fromJson(Map<String, dynamic> json) => PlayerName(
    avatar: json["avatar"],
    deleted: json["deleted"],
    displayName: json["display_name"],
    id: json["id"],
    rating: json["rating"],
    username: json["username"],
  );

  Map<String, dynamic> toJson() => {
    "avatar": avatar,
    "deleted": deleted,
    "display_name": displayName,
    "id": id,
    "rating": rating,
    "username": username,
  };
}

/// How the players met.
extension type const Origin(String value) {
  static const invite = Origin("invite");
  static const challenge = Origin("challenge");
  static const matchmaking = Origin("matchmaking");
  static const bot = Origin("bot");
  static const rematch = Origin("rematch");
}

/// How a finished game ended.
///
/// With `finished`.
class Outcome {
  final WinReason reason;
  final Who winner;

  Outcome({required this.reason, required this.winner});

  Outcome copyWith({WinReason? reason, Who? winner}) =>
      Outcome(reason: reason ?? this.reason, winner: winner ?? this.winner);

  factory Outcome.fromJson(Map<String, dynamic> json) =>
      Outcome(reason: json["reason"] as WinReason, winner: json["winner"] as Who);

  Map<String, dynamic> toJson() => {"reason": reason.value, "winner": winner.value};
}

/// How a game was won.
extension type const WinReason(String value) {
  static const allSunk = WinReason("all_sunk");
  static const resigned = WinReason("resigned");
  static const timeout = WinReason("timeout");
}

/// Where a game stands. `waiting` is for an opponent, and `placing` for the fleets.
extension type const GameStatus(String value) {
  static const waiting = GameStatus("waiting");
  static const placing = GameStatus("placing");
  static const playing = GameStatus("playing");
  static const finished = GameStatus("finished");
  static const cancelled = GameStatus("cancelled");
}

/// The caller's side.
class OwnSide {
  /// The hash that binds the caller to this fleet.
  final String? commitment;

  /// The caller's waters, row A first: `.` nothing, `#` ship, `o` miss, `~` marked water, `x`
  /// hit, `X` sunk.
  final List<String> grid;
  final PlayerName player;

  /// Whether the fleet is in.
  final bool ready;

  /// Left out of lists.
  final List<Ship>? ships;

  OwnSide({this.commitment, required this.grid, required this.player, required this.ready, this.ships});

  OwnSide copyWith({String? commitment, List<String>? grid, PlayerName? player, bool? ready, List<Ship>? ships}) =>
      OwnSide(
        commitment: commitment ?? this.commitment,
        grid: grid ?? this.grid,
        player: player ?? this.player,
        ready: ready ?? this.ready,
        ships: ships ?? this.ships,
      );

  factory OwnSide.fromJson(Map<String, dynamic> json) => OwnSide(
    commitment: json["commitment"],
    grid: List<String>.from(json["grid"].map((x) => x)),
    player: PlayerName.fromJson(json["player"]),
    ready: json["ready"],
    ships: json["ships"] == null ? null : List<Ship>.from(json["ships"]!.map((x) => Ship.fromJson(x))),
  );

  Map<String, dynamic> toJson() => {
    "commitment": commitment,
    "grid": List<dynamic>.from(grid.map((x) => x)),
    "player": player.toJson(),
    "ready": ready,
    "ships": ships == null ? null : List<dynamic>.from(ships!.map((x) => x.toJson())),
  };
}

/// A page of blocked players.
class BlockList {
  final List<PlayerName> items;

  /// The `cursor` of the next page. The last page has none.
  final String? nextCursor;

  BlockList({required this.items, this.nextCursor});

  BlockList copyWith({List<PlayerName>? items, String? nextCursor}) =>
      BlockList(items: items ?? this.items, nextCursor: nextCursor ?? this.nextCursor);

  factory BlockList.fromJson(Map<String, dynamic> json) => BlockList(
    items: List<PlayerName>.from(json["items"].map((x) => PlayerName.fromJson(x))),
    nextCursor: json["next_cursor"],
  );

  Map<String, dynamic> toJson() => {
    "items": List<dynamic>.from(items.map((x) => x.toJson())),
    "next_cursor": nextCursor,
  };
}

/// What the caller takes the game to be.
class CancelRequest {
  /// Refuse with `stale` if the game is at another version, unless it is cancelled already.
  /// Send it for a wait, so that a match which has just been made is not cancelled unseen.
  final int? expectedVersion;

  CancelRequest({this.expectedVersion});

  CancelRequest copyWith({int? expectedVersion}) =>
      CancelRequest(expectedVersion: expectedVersion ?? this.expectedVersion);

  factory CancelRequest.fromJson(Map<String, dynamic> json) => CancelRequest(expectedVersion: json["expected_version"]);

  Map<String, dynamic> toJson() => {"expected_version": expectedVersion};
}

/// A username and a password.
class Credentials {
  /// 8 to 128 characters of any kind.
  final String password;

  /// 3 to 24 Latin letters, digits, `_` or `-`. Case and accents make no new name. Those that
  /// pass for staff, a bot or a guest are reserved, and one that a player gave up, or was
  /// deleted with, is held for 30 days.
  final String username;

  Credentials({required this.password, required this.username});

  Credentials copyWith({String? password, String? username}) =>
      Credentials(password: password ?? this.password, username: username ?? this.username);

  factory Credentials.fromJson(Map<String, dynamic> json) =>
      Credentials(password: json["password"], username: json["username"]);

  Map<String, dynamic> toJson() => {"password": password, "username": username};
}

/// The username and password to have from now on.
class CredentialsChange {
  /// A player who has a password must give it.
  final String? currentPassword;
  final String password;
  final String username;

  CredentialsChange({this.currentPassword, required this.password, required this.username});

  CredentialsChange copyWith({String? currentPassword, String? password, String? username}) => CredentialsChange(
    currentPassword: currentPassword ?? this.currentPassword,
    password: password ?? this.password,
    username: username ?? this.username,
  );

  factory CredentialsChange.fromJson(Map<String, dynamic> json) => CredentialsChange(
    currentPassword: json["current_password"],
    password: json["password"],
    username: json["username"],
  );

  Map<String, dynamic> toJson() => {"current_password": currentPassword, "password": password, "username": username};
}

/// The terms of a private tournament: a `knockout` or a `swiss`.
class CupRequest {
  final TournamentFormat format;

  /// The time for each round; a day by default.
  final int? roundSeconds;

  /// Of a Swiss. By default, the base-2 logarithm of the field, rounded up.
  final int? rounds;

  /// The `name` of one of `GET /v1/rule-sets`; `classic` by default.
  final String? rules;

  CupRequest({required this.format, this.roundSeconds, this.rounds, this.rules});

  CupRequest copyWith({TournamentFormat? format, int? roundSeconds, int? rounds, String? rules}) => CupRequest(
    format: format ?? this.format,
    roundSeconds: roundSeconds ?? this.roundSeconds,
    rounds: rounds ?? this.rounds,
    rules: rules ?? this.rules,
  );

  factory CupRequest.fromJson(Map<String, dynamic> json) => CupRequest(
    format: json["format"] as TournamentFormat,
    roundSeconds: json["round_seconds"],
    rounds: json["rounds"],
    rules: json["rules"],
  );

  Map<String, dynamic> toJson() => {
    "format": format.value,
    "round_seconds": roundSeconds,
    "rounds": rounds,
    "rules": rules,
  };
}

/// In a `knockout` the loser is out. In a `swiss` everybody plays each round, against
/// someone of a like score. In an `arena` players ask for one live game after another.
extension type const TournamentFormat(String value) {
  static const knockout = TournamentFormat("knockout");
  static const swiss = TournamentFormat("swiss");
  static const arena = TournamentFormat("arena");
}

/// Friends' results, all in one page.
class DailyResultList {
  final List<DailyResult> items;

  DailyResultList({required this.items});

  DailyResultList copyWith({List<DailyResult>? items}) => DailyResultList(items: items ?? this.items);

  factory DailyResultList.fromJson(Map<String, dynamic> json) =>
      DailyResultList(items: List<DailyResult>.from(json["items"].map((x) => DailyResult.fromJson(x))));

  Map<String, dynamic> toJson() => {"items": List<dynamic>.from(items.map((x) => x.toJson()))};
}

class DailyResult {
  final int misses;
  final PlayerName player;

  DailyResult({required this.misses, required this.player});

  DailyResult copyWith({int? misses, PlayerName? player}) =>
      DailyResult(misses: misses ?? this.misses, player: player ?? this.player);

  factory DailyResult.fromJson(Map<String, dynamic> json) =>
      DailyResult(misses: json["misses"], player: PlayerName.fromJson(json["player"]));

  Map<String, dynamic> toJson() => {"misses": misses, "player": player.toJson()};
}

/// What a shot has found, and the day after it.
class DailyShotAnswer {
  final String at;
  final Daily daily;

  /// The caller had fired at this cell before, and nothing changed.
  final bool repeated;
  final ShotResult result;

  /// The ship that the shot sank.
  final Ship? ship;

  /// The cells that a sinking newly marked as water.
  final List<String> water;

  DailyShotAnswer({
    required this.at,
    required this.daily,
    required this.repeated,
    required this.result,
    this.ship,
    required this.water,
  });

  DailyShotAnswer copyWith({
    String? at,
    Daily? daily,
    bool? repeated,
    ShotResult? result,
    Ship? ship,
    List<String>? water,
  }) => DailyShotAnswer(
    at: at ?? this.at,
    daily: daily ?? this.daily,
    repeated: repeated ?? this.repeated,
    result: result ?? this.result,
    ship: ship ?? this.ship,
    water: water ?? this.water,
  );

  factory DailyShotAnswer.fromJson(Map<String, dynamic> json) => DailyShotAnswer(
    at: json["at"],
    daily: Daily.fromJson(json["daily"]),
    repeated: json["repeated"],
    result: json["result"] as ShotResult,
    ship: json["ship"] == null ? null : Ship.fromJson(json["ship"]),
    water: List<String>.from(json["water"].map((x) => x)),
  );

  Map<String, dynamic> toJson() => {
    "at": at,
    "daily": daily.toJson(),
    "repeated": repeated,
    "result": result.value,
    "ship": ship?.toJson(),
    "water": List<dynamic>.from(water.map((x) => x)),
  };
}

/// A day's classic fleet, as far as the caller has found it.
class Daily {
  /// The sizes not yet sunk, largest first.
  final List<int> afloat;
  final int bestStreak;

  /// Once done: the share of all who are done so far that missed more, from 0 to 1.
  final double? betterThan;

  /// The SHA-256 of `hiddenfleet:daily:1:DAY:GRID:SALT`, where GRID is the rows of `fleet`
  /// joined.
  final String commitment;
  final String day;

  /// Whether the caller has sunk every ship.
  final bool done;

  /// When the date has passed everywhere.
  final DateTime endsAt;

  /// Once the day is over: its rows, with `#` for a ship and `.` for water.
  final List<String>? fleet;

  /// Row A first: `.` unknown, `o` miss, `~` marked water, `x` hit, `X` sunk.
  final List<String> grid;

  /// The score: fewer are better.
  final int misses;

  /// Once done: the misses of the `hard` bot at this fleet.
  final int? par;

  /// Once the day is over, in hexadecimal.
  final String? salt;

  /// Once done: a few lines for a chat, by `Accept-Language`. They give away no cell.
  final String? shareText;

  /// Once done: the chances taken as a share of the best that there were, from 0 to 1, as in a
  /// review.
  final double? skill;

  /// How many dates in a row the caller has done, ending at this one or the one before.
  final int streak;
  final List<Ship> sunk;

  Daily({
    required this.afloat,
    required this.bestStreak,
    this.betterThan,
    required this.commitment,
    required this.day,
    required this.done,
    required this.endsAt,
    this.fleet,
    required this.grid,
    required this.misses,
    this.par,
    this.salt,
    this.shareText,
    this.skill,
    required this.streak,
    required this.sunk,
  });

  Daily copyWith({
    List<int>? afloat,
    int? bestStreak,
    double? betterThan,
    String? commitment,
    String? day,
    bool? done,
    DateTime? endsAt,
    List<String>? fleet,
    List<String>? grid,
    int? misses,
    int? par,
    String? salt,
    String? shareText,
    double? skill,
    int? streak,
    List<Ship>? sunk,
  }) => Daily(
    afloat: afloat ?? this.afloat,
    bestStreak: bestStreak ?? this.bestStreak,
    betterThan: betterThan ?? this.betterThan,
    commitment: commitment ?? this.commitment,
    day: day ?? this.day,
    done: done ?? this.done,
    endsAt: endsAt ?? this.endsAt,
    fleet: fleet ?? this.fleet,
    grid: grid ?? this.grid,
    misses: misses ?? this.misses,
    par: par ?? this.par,
    salt: salt ?? this.salt,
    shareText: shareText ?? this.shareText,
    skill: skill ?? this.skill,
    streak: streak ?? this.streak,
    sunk: sunk ?? this.sunk,
  );

  factory Daily.fromJson(Map<String, dynamic> json) => Daily(
    afloat: List<int>.from(json["afloat"].map((x) => x)),
    bestStreak: json["best_streak"],
    betterThan: json["better_than"]?.toDouble(),
    commitment: json["commitment"],
    day: json["day"],
    done: json["done"],
    endsAt: DateTime.parse(json["ends_at"]),
    fleet: json["fleet"] == null ? null : List<String>.from(json["fleet"]!.map((x) => x)),
    grid: List<String>.from(json["grid"].map((x) => x)),
    misses: json["misses"],
    par: json["par"],
    salt: json["salt"],
    shareText: json["share_text"],
    skill: json["skill"]?.toDouble(),
    streak: json["streak"],
    sunk: List<Ship>.from(json["sunk"].map((x) => Ship.fromJson(x))),
  );

  Map<String, dynamic> toJson() => {
    "afloat": List<dynamic>.from(afloat.map((x) => x)),
    "best_streak": bestStreak,
    "better_than": betterThan,
    "commitment": commitment,
    "day": day,
    "done": done,
    "ends_at": endsAt.toIso8601String(),
    "fleet": fleet == null ? null : List<dynamic>.from(fleet!.map((x) => x)),
    "grid": List<dynamic>.from(grid.map((x) => x)),
    "misses": misses,
    "par": par,
    "salt": salt,
    "share_text": shareText,
    "skill": skill,
    "streak": streak,
    "sunk": List<dynamic>.from(sunk.map((x) => x.toJson())),
  };
}

/// Where to fire.
class DailyShotRequest {
  /// A row's letter and a column's number, as people type them: `B-4`, `b4` or `4B`.
  final String at;

  DailyShotRequest({required this.at});

  DailyShotRequest copyWith({String? at}) => DailyShotRequest(at: at ?? this.at);

  factory DailyShotRequest.fromJson(Map<String, dynamic> json) => DailyShotRequest(at: json["at"]);

  Map<String, dynamic> toJson() => {"at": at};
}

/// All that is kept about a player, but for the hashes of secrets, and for what is the
/// team's to hand out: others' reports of them, and the audit.
class DataExport {
  final List<PlayerName> blocks;
  final List<BoardResult> boards;
  final DateTime createdAt;
  final List<DailyTry> daily;

  /// The player's games that are missing from `games`, because the server cannot read their
  /// data.
  final List<String> damagedGames;
  final List<DataEntry> data;

  /// The team's own id for the player.
  final String? externalId;

  /// The usernames that the player gave up, for as long as they are held.
  final List<String> formerUsernames;
  final List<Friend> friends;
  final List<ExportedGame> games;
  final bool hasRecoveryCode;
  final List<ExportedIdentity> identities;

  /// When the player last made a request, to within half a minute.
  final DateTime? lastSeenAt;

  /// The types of push that the player does not want.
  final List<String> muted;

  /// As `profile`, under each other rule set in which the player has finished a game.
  final List<Profile> otherProfiles;
  final Player player;
  final Profile profile;

  /// Those that the player has sent, for as long as they are kept.
  final List<Reaction> reactions;

  /// Those that the player has filed.
  final List<Report> reports;
  final List<SessionInfo> sessions;
  final List<Share> shares;
  final List<ExportedEntry> tournaments;
  final List<MatchWishes> wishes;

  DataExport({
    required this.blocks,
    required this.boards,
    required this.createdAt,
    required this.daily,
    required this.damagedGames,
    required this.data,
    this.externalId,
    required this.formerUsernames,
    required this.friends,
    required this.games,
    required this.hasRecoveryCode,
    required this.identities,
    this.lastSeenAt,
    required this.muted,
    required this.otherProfiles,
    required this.player,
    required this.profile,
    required this.reactions,
    required this.reports,
    required this.sessions,
    required this.shares,
    required this.tournaments,
    required this.wishes,
  });

  DataExport copyWith({
    List<PlayerName>? blocks,
    List<BoardResult>? boards,
    DateTime? createdAt,
    List<DailyTry>? daily,
    List<String>? damagedGames,
    List<DataEntry>? data,
    String? externalId,
    List<String>? formerUsernames,
    List<Friend>? friends,
    List<ExportedGame>? games,
    bool? hasRecoveryCode,
    List<ExportedIdentity>? identities,
    DateTime? lastSeenAt,
    List<String>? muted,
    List<Profile>? otherProfiles,
    Player? player,
    Profile? profile,
    List<Reaction>? reactions,
    List<Report>? reports,
    List<SessionInfo>? sessions,
    List<Share>? shares,
    List<ExportedEntry>? tournaments,
    List<MatchWishes>? wishes,
  }) => DataExport(
    blocks: blocks ?? this.blocks,
    boards: boards ?? this.boards,
    createdAt: createdAt ?? this.createdAt,
    daily: daily ?? this.daily,
    damagedGames: damagedGames ?? this.damagedGames,
    data: data ?? this.data,
    externalId: externalId ?? this.externalId,
    formerUsernames: formerUsernames ?? this.formerUsernames,
    friends: friends ?? this.friends,
    games: games ?? this.games,
    hasRecoveryCode: hasRecoveryCode ?? this.hasRecoveryCode,
    identities: identities ?? this.identities,
    lastSeenAt: lastSeenAt ?? this.lastSeenAt,
    muted: muted ?? this.muted,
    otherProfiles: otherProfiles ?? this.otherProfiles,
    player: player ?? this.player,
    profile: profile ?? this.profile,
    reactions: reactions ?? this.reactions,
    reports: reports ?? this.reports,
    sessions: sessions ?? this.sessions,
    shares: shares ?? this.shares,
    tournaments: tournaments ?? this.tournaments,
    wishes: wishes ?? this.wishes,
  );

  factory DataExport.fromJson(Map<String, dynamic> json) => DataExport(
    blocks: List<PlayerName>.from(json["blocks"].map((x) => PlayerName.fromJson(x))),
    boards: List<BoardResult>.from(json["boards"].map((x) => BoardResult.fromJson(x))),
    createdAt: DateTime.parse(json["created_at"]),
    daily: List<DailyTry>.from(json["daily"].map((x) => DailyTry.fromJson(x))),
    damagedGames: List<String>.from(json["damaged_games"].map((x) => x)),
    data: List<DataEntry>.from(json["data"].map((x) => DataEntry.fromJson(x))),
    externalId: json["external_id"],
    formerUsernames: List<String>.from(json["former_usernames"].map((x) => x)),
    friends: List<Friend>.from(json["friends"].map((x) => Friend.fromJson(x))),
    games: List<ExportedGame>.from(json["games"].map((x) => ExportedGame.fromJson(x))),
    hasRecoveryCode: json["has_recovery_code"],
    identities: List<ExportedIdentity>.from(json["identities"].map((x) => ExportedIdentity.fromJson(x))),
    lastSeenAt: json["last_seen_at"] == null ? null : DateTime.parse(json["last_seen_at"]),
    muted: List<String>.from(json["muted"].map((x) => x)),
    otherProfiles: List<Profile>.from(json["other_profiles"].map((x) => Profile.fromJson(x))),
    player: Player.fromJson(json["player"]),
    profile: Profile.fromJson(json["profile"]),
    reactions: List<Reaction>.from(json["reactions"].map((x) => Reaction.fromJson(x))),
    reports: List<Report>.from(json["reports"].map((x) => Report.fromJson(x))),
    sessions: List<SessionInfo>.from(json["sessions"].map((x) => SessionInfo.fromJson(x))),
    shares: List<Share>.from(json["shares"].map((x) => Share.fromJson(x))),
    tournaments: List<ExportedEntry>.from(json["tournaments"].map((x) => ExportedEntry.fromJson(x))),
    wishes: List<MatchWishes>.from(json["wishes"].map((x) => MatchWishes.fromJson(x))),
  );

  Map<String, dynamic> toJson() => {
    "blocks": List<dynamic>.from(blocks.map((x) => x.toJson())),
    "boards": List<dynamic>.from(boards.map((x) => x.toJson())),
    "created_at": createdAt.toIso8601String(),
    "daily": List<dynamic>.from(daily.map((x) => x.toJson())),
    "damaged_games": List<dynamic>.from(damagedGames.map((x) => x)),
    "data": List<dynamic>.from(data.map((x) => x.toJson())),
    "external_id": externalId,
    "former_usernames": List<dynamic>.from(formerUsernames.map((x) => x)),
    "friends": List<dynamic>.from(friends.map((x) => x.toJson())),
    "games": List<dynamic>.from(games.map((x) => x.toJson())),
    "has_recovery_code": hasRecoveryCode,
    "identities": List<dynamic>.from(identities.map((x) => x.toJson())),
    "last_seen_at": lastSeenAt?.toIso8601String(),
    "muted": List<dynamic>.from(muted.map((x) => x)),
    "other_profiles": List<dynamic>.from(otherProfiles.map((x) => x.toJson())),
    "player": player.toJson(),
    "profile": profile.toJson(),
    "reactions": List<dynamic>.from(reactions.map((x) => x.toJson())),
    "reports": List<dynamic>.from(reports.map((x) => x.toJson())),
    "sessions": List<dynamic>.from(sessions.map((x) => x.toJson())),
    "shares": List<dynamic>.from(shares.map((x) => x.toJson())),
    "tournaments": List<dynamic>.from(tournaments.map((x) => x.toJson())),
    "wishes": List<dynamic>.from(wishes.map((x) => x.toJson())),
  };
}

/// The player's row on a week's or a month's board.
class BoardResult {
  final int losses;
  final String period;
  final String rules;
  final int wins;

  BoardResult({required this.losses, required this.period, required this.rules, required this.wins});

  BoardResult copyWith({int? losses, String? period, String? rules, int? wins}) => BoardResult(
    losses: losses ?? this.losses,
    period: period ?? this.period,
    rules: rules ?? this.rules,
    wins: wins ?? this.wins,
  );

  factory BoardResult.fromJson(Map<String, dynamic> json) =>
      BoardResult(losses: json["losses"], period: json["period"], rules: json["rules"], wins: json["wins"]);

  Map<String, dynamic> toJson() => {"losses": losses, "period": period, "rules": rules, "wins": wins};
}

/// The player's try at a day's fleet.
class DailyTry {
  final String day;
  final bool done;

  /// The cells, in order. The team's export lacks them while the day is open.
  final List<String>? shots;

  DailyTry({required this.day, required this.done, this.shots});

  DailyTry copyWith({String? day, bool? done, List<String>? shots}) =>
      DailyTry(day: day ?? this.day, done: done ?? this.done, shots: shots ?? this.shots);

  factory DailyTry.fromJson(Map<String, dynamic> json) => DailyTry(
    day: json["day"],
    done: json["done"],
    shots: json["shots"] == null ? null : List<String>.from(json["shots"]!.map((x) => x)),
  );

  Map<String, dynamic> toJson() => {
    "day": day,
    "done": done,
    "shots": shots == null ? null : List<dynamic>.from(shots!.map((x) => x)),
  };
}

/// One of a player's own values.
class DataEntry {
  /// For `If-Match`.
  final String etag;
  final String key;
  final String value;

  DataEntry({required this.etag, required this.key, required this.value});

  DataEntry copyWith({String? etag, String? key, String? value}) =>
      DataEntry(etag: etag ?? this.etag, key: key ?? this.key, value: value ?? this.value);

  factory DataEntry.fromJson(Map<String, dynamic> json) =>
      DataEntry(etag: json["etag"], key: json["key"], value: json["value"]);

  Map<String, dynamic> toJson() => {"etag": etag, "key": key, "value": value};
}

/// How the caller stands with another player.
class Friend {
  /// For a friend in the list: whether they made a request within 90 s, or have a stream open.
  /// It is false for one who is `hidden`.
  final bool? online;
  final PlayerName player;
  final FriendState state;

  /// For a friend in the list who is in a battle that the caller may watch: that of their
  /// latest.
  final String? watchCode;

  Friend({this.online, required this.player, required this.state, this.watchCode});

  Friend copyWith({bool? online, PlayerName? player, FriendState? state, String? watchCode}) => Friend(
    online: online ?? this.online,
    player: player ?? this.player,
    state: state ?? this.state,
    watchCode: watchCode ?? this.watchCode,
  );

  factory Friend.fromJson(Map<String, dynamic> json) => Friend(
    online: json["online"],
    player: PlayerName.fromJson(json["player"]),
    state: json["state"] as FriendState,
    watchCode: json["watch_code"],
  );

  Map<String, dynamic> toJson() => {
    "online": online,
    "player": player.toJson(),
    "state": state.value,
    "watch_code": watchCode,
  };
}

/// `sent` and `received` are requests that wait for an answer.
extension type const FriendState(String value) {
  static const sent = FriendState("sent");
  static const received = FriendState("received");
  static const friends = FriendState("friends");
}

/// A game as the player may see it, with its history.
class ExportedGame {
  final Game game;
  final List<Shot> shots;

  ExportedGame({required this.game, required this.shots});

  ExportedGame copyWith({Game? game, List<Shot>? shots}) =>
      ExportedGame(game: game ?? this.game, shots: shots ?? this.shots);

  factory ExportedGame.fromJson(Map<String, dynamic> json) => ExportedGame(
    game: Game.fromJson(json["game"]),
    shots: List<Shot>.from(json["shots"].map((x) => Shot.fromJson(x))),
  );

  Map<String, dynamic> toJson() => {"game": game.toJson(), "shots": List<dynamic>.from(shots.map((x) => x.toJson()))};
}

/// All that is kept of a link to a provider.
class ExportedIdentity {
  final String issuer;
  final DateTime linkedAt;
  final String provider;

  /// The provider's id for the person.
  final String subject;

  /// When a new password or a reset made it stop signing the player in.
  final DateTime? voidedAt;

  ExportedIdentity({
    required this.issuer,
    required this.linkedAt,
    required this.provider,
    required this.subject,
    this.voidedAt,
  });

  ExportedIdentity copyWith({
    String? issuer,
    DateTime? linkedAt,
    String? provider,
    String? subject,
    DateTime? voidedAt,
  }) => ExportedIdentity(
    issuer: issuer ?? this.issuer,
    linkedAt: linkedAt ?? this.linkedAt,
    provider: provider ?? this.provider,
    subject: subject ?? this.subject,
    voidedAt: voidedAt ?? this.voidedAt,
  );

  factory ExportedIdentity.fromJson(Map<String, dynamic> json) => ExportedIdentity(
    issuer: json["issuer"],
    linkedAt: DateTime.parse(json["linked_at"]),
    provider: json["provider"],
    subject: json["subject"],
    voidedAt: json["voided_at"] == null ? null : DateTime.parse(json["voided_at"]),
  );

  Map<String, dynamic> toJson() => {
    "issuer": issuer,
    "linked_at": linkedAt.toIso8601String(),
    "provider": provider,
    "subject": subject,
    "voided_at": voidedAt?.toIso8601String(),
  };
}

/// A player's record over all finished games against people.
class Profile {
  /// The share of shots that hit, from 0 to 1.
  final double accuracy;
  final String? avatar;

  /// In one player's record alone: present, and true, if the caller has blocked them.
  final bool? blocked;
  final String? displayName;
  final String id;
  final int losses;

  /// Present, and true, below five real rated games: those in which either player fired ten
  /// shots. Such players rank after all others.
  final bool? provisional;

  /// The rank on the leaderboard, from 1, of a rated player. Equal ratings share one. It can
  /// be a minute old.
  final int? rank;
  final int ratedGames;
  final int ratedLosses;
  final int ratedWins;

  /// Glicko-2, from rated games alone. It starts at 1500, and only a real game raises it.
  final int rating;

  /// How uncertain the rating was after the last rated game. It starts at 350.
  final int ratingDeviation;

  /// The rule set whose games are counted.
  final String rules;
  final String username;

  /// Rated or not.
  final int wins;

  Profile({
    required this.accuracy,
    this.avatar,
    this.blocked,
    this.displayName,
    required this.id,
    required this.losses,
    this.provisional,
    this.rank,
    required this.ratedGames,
    required this.ratedLosses,
    required this.ratedWins,
    required this.rating,
    required this.ratingDeviation,
    required this.rules,
    required this.username,
    required this.wins,
  });

  Profile copyWith({
    double? accuracy,
    String? avatar,
    bool? blocked,
    String? displayName,
    String? id,
    int? losses,
    bool? provisional,
    int? rank,
    int? ratedGames,
    int? ratedLosses,
    int? ratedWins,
    int? rating,
    int? ratingDeviation,
    String? rules,
    String? username,
    int? wins,
  }) => Profile(
    accuracy: accuracy ?? this.accuracy,
    avatar: avatar ?? this.avatar,
    blocked: blocked ?? this.blocked,
    displayName: displayName ?? this.displayName,
    id: id ?? this.id,
    losses: losses ?? this.losses,
    provisional: provisional ?? this.provisional,
    rank: rank ?? this.rank,
    ratedGames: ratedGames ?? this.ratedGames,
    ratedLosses: ratedLosses ?? this.ratedLosses,
    ratedWins: ratedWins ?? this.ratedWins,
    rating: rating ?? this.rating,
    ratingDeviation: ratingDeviation ?? this.ratingDeviation,
    rules: rules ?? this.rules,
    username: username ?? this.username,
    wins: wins ?? this.wins,
  );

  factory Profile.fromJson(Map<String, dynamic> json) => Profile(
    accuracy: json["accuracy"]?.toDouble(),
    avatar: json["avatar"],
    blocked: json["blocked"],
    displayName: json["display_name"],
    id: json["id"],
    losses: json["losses"],
    provisional: json["provisional"],
    rank: json["rank"],
    ratedGames: json["rated_games"],
    ratedLosses: json["rated_losses"],
    ratedWins: json["rated_wins"],
    rating: json["rating"],
    ratingDeviation: json["rating_deviation"],
    rules: json["rules"],
    username: json["username"],
    wins: json["wins"],
  );

  Map<String, dynamic> toJson() => {
    "accuracy": accuracy,
    "avatar": avatar,
    "blocked": blocked,
    "display_name": displayName,
    "id": id,
    "losses": losses,
    "provisional": provisional,
    "rank": rank,
    "rated_games": ratedGames,
    "rated_losses": ratedLosses,
    "rated_wins": ratedWins,
    "rating": rating,
    "rating_deviation": ratingDeviation,
    "rules": rules,
    "username": username,
    "wins": wins,
  };
}

/// The caller.
class Player {
  final String? avatar;
  final Challengers challenges;
  final String? displayName;

  /// A guest has no password, so the refresh token is the only way back in.
  final bool guest;

  /// Whether a change to the ways in needs `current_password`.
  final bool hasPassword;

  /// Friends do not see the player online, and nobody can watch their games.
  final bool hidden;
  final String id;
  final String username;

  Player({
    this.avatar,
    required this.challenges,
    this.displayName,
    required this.guest,
    required this.hasPassword,
    required this.hidden,
    required this.id,
    required this.username,
  });

  Player copyWith({
    String? avatar,
    Challengers? challenges,
    String? displayName,
    bool? guest,
    bool? hasPassword,
    bool? hidden,
    String? id,
    String? username,
  }) => Player(
    avatar: avatar ?? this.avatar,
    challenges: challenges ?? this.challenges,
    displayName: displayName ?? this.displayName,
    guest: guest ?? this.guest,
    hasPassword: hasPassword ?? this.hasPassword,
    hidden: hidden ?? this.hidden,
    id: id ?? this.id,
    username: username ?? this.username,
  );

  factory Player.fromJson(Map<String, dynamic> json) => Player(
    avatar: json["avatar"],
    challenges: json["challenges"] as Challengers,
    displayName: json["display_name"],
    guest: json["guest"],
    hasPassword: json["has_password"],
    hidden: json["hidden"],
    id: json["id"],
    username: json["username"],
  );

  Map<String, dynamic> toJson() => {
    "avatar": avatar,
    "challenges": challenges.value,
    "display_name": displayName,
    "guest": guest,
    "has_password": hasPassword,
    "hidden": hidden,
    "id": id,
    "username": username,
  };
}

/// Whose challenges reach a player. The others are not told that theirs do not.
extension type const Challengers(String value) {
  static const anyone = Challengers("anyone");
  static const playedBefore = Challengers("played_before");
  static const nobody = Challengers("nobody");
}

/// An item of a game's list, and the data of the event `reaction`.
class Reaction {
  final Who by;
  final String gameId;

  /// A key of `GET /v1/reactions`. Pass over one that the app does not know.
  final String reaction;
  final DateTime sentAt;

  Reaction({required this.by, required this.gameId, required this.reaction, required this.sentAt});

  Reaction copyWith({Who? by, String? gameId, String? reaction, DateTime? sentAt}) => Reaction(
    by: by ?? this.by,
    gameId: gameId ?? this.gameId,
    reaction: reaction ?? this.reaction,
    sentAt: sentAt ?? this.sentAt,
  );

  factory Reaction.fromJson(Map<String, dynamic> json) => Reaction(
    by: json["by"] as Who,
    gameId: json["game_id"],
    reaction: json["reaction"],
    sentAt: DateTime.parse(json["sent_at"]),
  );

  Map<String, dynamic> toJson() => {
    "by": by.value,
    "game_id": gameId,
    "reaction": reaction,
    "sent_at": sentAt.toIso8601String(),
  };
}

/// One player's report of another. `player` has the names and the avatar of the time of the
/// report.
class Report {
  final DateTime createdAt;
  final String? gameId;
  final String id;

  /// The reporter's own words. Show them as text.
  final String? note;
  final PlayerName player;

  /// `name`, `cheating`, `harassment` or `other`. Later versions may add more.
  final String reason;
  final PlayerName reporter;
  final bool resolved;
  final DateTime? resolvedAt;

  Report({
    required this.createdAt,
    this.gameId,
    required this.id,
    this.note,
    required this.player,
    required this.reason,
    required this.reporter,
    required this.resolved,
    this.resolvedAt,
  });

  Report copyWith({
    DateTime? createdAt,
    String? gameId,
    String? id,
    String? note,
    PlayerName? player,
    String? reason,
    PlayerName? reporter,
    bool? resolved,
    DateTime? resolvedAt,
  }) => Report(
    createdAt: createdAt ?? this.createdAt,
    gameId: gameId ?? this.gameId,
    id: id ?? this.id,
    note: note ?? this.note,
    player: player ?? this.player,
    reason: reason ?? this.reason,
    reporter: reporter ?? this.reporter,
    resolved: resolved ?? this.resolved,
    resolvedAt: resolvedAt ?? this.resolvedAt,
  );

  factory Report.fromJson(Map<String, dynamic> json) => Report(
    createdAt: DateTime.parse(json["created_at"]),
    gameId: json["game_id"],
    id: json["id"],
    note: json["note"],
    player: PlayerName.fromJson(json["player"]),
    reason: json["reason"],
    reporter: PlayerName.fromJson(json["reporter"]),
    resolved: json["resolved"],
    resolvedAt: json["resolved_at"] == null ? null : DateTime.parse(json["resolved_at"]),
  );

  Map<String, dynamic> toJson() => {
    "created_at": createdAt.toIso8601String(),
    "game_id": gameId,
    "id": id,
    "note": note,
    "player": player.toJson(),
    "reason": reason,
    "reporter": reporter.toJson(),
    "resolved": resolved,
    "resolved_at": resolvedAt?.toIso8601String(),
  };
}

/// A live session.
class SessionInfo {
  final DateTime createdAt;

  /// Whether it is the caller's.
  final bool current;
  final Device? device;
  final String id;
  final PushTarget? push;
  final DateTime refreshedAt;

  SessionInfo({
    required this.createdAt,
    required this.current,
    this.device,
    required this.id,
    this.push,
    required this.refreshedAt,
  });

  SessionInfo copyWith({
    DateTime? createdAt,
    bool? current,
    Device? device,
    String? id,
    PushTarget? push,
    DateTime? refreshedAt,
  }) => SessionInfo(
    createdAt: createdAt ?? this.createdAt,
    current: current ?? this.current,
    device: device ?? this.device,
    id: id ?? this.id,
    push: push ?? this.push,
    refreshedAt: refreshedAt ?? this.refreshedAt,
  );

  factory SessionInfo.fromJson(Map<String, dynamic> json) => SessionInfo(
    createdAt: DateTime.parse(json["created_at"]),
    current: json["current"],
    device: json["device"] == null ? null : Device.fromJson(json["device"]),
    id: json["id"],
    push: json["push"] == null ? null : PushTarget.fromJson(json["push"]),
    refreshedAt: DateTime.parse(json["refreshed_at"]),
  );

  Map<String, dynamic> toJson() => {
    "created_at": createdAt.toIso8601String(),
    "current": current,
    "device": device?.toJson(),
    "id": id,
    "push": push?.toJson(),
    "refreshed_at": refreshedAt.toIso8601String(),
  };
}

/// A device that can be sent push notifications.
class Device {
  /// The language to notify in.
  final String? locale;

  /// A name of the app's choice, such as `ios`, `android` or `web`.
  final String platform;

  /// Whatever the webhook's receiver needs to reach the device.
  final String pushToken;

  Device({this.locale, required this.platform, required this.pushToken});

  Device copyWith({String? locale, String? platform, String? pushToken}) => Device(
    locale: locale ?? this.locale,
    platform: platform ?? this.platform,
    pushToken: pushToken ?? this.pushToken,
  );

  factory Device.fromJson(Map<String, dynamic> json) =>
      Device(locale: json["locale"], platform: json["platform"], pushToken: json["push_token"]);

  Map<String, dynamic> toJson() => {"locale": locale, "platform": platform, "push_token": pushToken};
}

/// Where a session's pushes go. For `web` there is no `device` beside it.
class PushTarget {
  final String? locale;
  final String platform;

  /// `fcm`, `apns`, `apns_sandbox` or `web`.
  final String service;

  /// Present, and true, if the device is told of tournaments.
  final bool? tournaments;

  PushTarget({this.locale, required this.platform, required this.service, this.tournaments});

  PushTarget copyWith({String? locale, String? platform, String? service, bool? tournaments}) => PushTarget(
    locale: locale ?? this.locale,
    platform: platform ?? this.platform,
    service: service ?? this.service,
    tournaments: tournaments ?? this.tournaments,
  );

  factory PushTarget.fromJson(Map<String, dynamic> json) => PushTarget(
    locale: json["locale"],
    platform: json["platform"],
    service: json["service"],
    tournaments: json["tournaments"],
  );

  Map<String, dynamic> toJson() => {
    "locale": locale,
    "platform": platform,
    "service": service,
    "tournaments": tournaments,
  };
}

/// A code with which anyone can read a game's record, at `GET /v1/shared/{share_code}`.
class Share {
  final String gameId;
  final String shareCode;

  Share({required this.gameId, required this.shareCode});

  Share copyWith({String? gameId, String? shareCode}) =>
      Share(gameId: gameId ?? this.gameId, shareCode: shareCode ?? this.shareCode);

  factory Share.fromJson(Map<String, dynamic> json) => Share(gameId: json["game_id"], shareCode: json["share_code"]);

  Map<String, dynamic> toJson() => {"game_id": gameId, "share_code": shareCode};
}

/// The player's entry in a tournament.
class ExportedEntry {
  /// The fleet that waits for the next game. The team's export lacks it.
  final List<Ship>? fleet;
  final int score;
  final String tournamentId;

  ExportedEntry({this.fleet, required this.score, required this.tournamentId});

  ExportedEntry copyWith({List<Ship>? fleet, int? score, String? tournamentId}) => ExportedEntry(
    fleet: fleet ?? this.fleet,
    score: score ?? this.score,
    tournamentId: tournamentId ?? this.tournamentId,
  );

  factory ExportedEntry.fromJson(Map<String, dynamic> json) => ExportedEntry(
    fleet: json["fleet"] == null ? null : List<Ship>.from(json["fleet"]!.map((x) => Ship.fromJson(x))),
    score: json["score"],
    tournamentId: json["tournament_id"],
  );

  Map<String, dynamic> toJson() => {
    "fleet": fleet == null ? null : List<dynamic>.from(fleet!.map((x) => x.toJson())),
    "score": score,
    "tournament_id": tournamentId,
  };
}

/// What the player asks of an opponent, in a wait in matchmaking.
class MatchWishes {
  final String gameId;
  final bool newOpponent;
  final int? ratingRange;

  MatchWishes({required this.gameId, required this.newOpponent, this.ratingRange});

  MatchWishes copyWith({String? gameId, bool? newOpponent, int? ratingRange}) => MatchWishes(
    gameId: gameId ?? this.gameId,
    newOpponent: newOpponent ?? this.newOpponent,
    ratingRange: ratingRange ?? this.ratingRange,
  );

  factory MatchWishes.fromJson(Map<String, dynamic> json) =>
      MatchWishes(gameId: json["game_id"], newOpponent: json["new_opponent"], ratingRange: json["rating_range"]);

  Map<String, dynamic> toJson() => {"game_id": gameId, "new_opponent": newOpponent, "rating_range": ratingRange};
}

/// All of the caller's values, in one page.
class DataList {
  final List<DataEntry> items;

  DataList({required this.items});

  DataList copyWith({List<DataEntry>? items}) => DataList(items: items ?? this.items);

  factory DataList.fromJson(Map<String, dynamic> json) =>
      DataList(items: List<DataEntry>.from(json["items"].map((x) => DataEntry.fromJson(x))));

  Map<String, dynamic> toJson() => {"items": List<dynamic>.from(items.map((x) => x.toJson()))};
}

class DataValue {
  /// Any text of up to 8 KiB in UTF-8, such as JSON of the app's own. It is kept exactly.
  final String value;

  DataValue({required this.value});

  DataValue copyWith({String? value}) => DataValue(value: value ?? this.value);

  factory DataValue.fromJson(Map<String, dynamic> json) => DataValue(value: json["value"]);

  Map<String, dynamic> toJson() => {"value": value};
}

/// How to reach a device.
class DeviceRegistration {
  final SubscriptionKeys? keys;

  /// The language to notify in.
  final String? locale;

  /// A name of the app's choice, such as `ios`, `android` or `web`.
  final String platform;

  /// FCM's registration token, APNs's device token in hexadecimal, or a browser subscription's
  /// `endpoint`.
  final String pushToken;
  final DeviceService? service;

  /// Whether the app plays tournaments. Only then is the device told of their games, which
  /// also count in its badge.
  final bool? tournaments;

  DeviceRegistration({
    this.keys,
    this.locale,
    required this.platform,
    required this.pushToken,
    this.service,
    this.tournaments,
  });

  DeviceRegistration copyWith({
    SubscriptionKeys? keys,
    String? locale,
    String? platform,
    String? pushToken,
    DeviceService? service,
    bool? tournaments,
  }) => DeviceRegistration(
    keys: keys ?? this.keys,
    locale: locale ?? this.locale,
    platform: platform ?? this.platform,
    pushToken: pushToken ?? this.pushToken,
    service: service ?? this.service,
    tournaments: tournaments ?? this.tournaments,
  );

  factory DeviceRegistration.fromJson(Map<String, dynamic> json) => DeviceRegistration(
    keys: json["keys"] == null ? null : SubscriptionKeys.fromJson(json["keys"]),
    locale: json["locale"],
    platform: json["platform"],
    pushToken: json["push_token"],
    service: json["service"] as DeviceService?,
    tournaments: json["tournaments"],
  );

  Map<String, dynamic> toJson() => {
    "keys": keys?.toJson(),
    "locale": locale,
    "platform": platform,
    "push_token": pushToken,
    "service": service?.value,
    "tournaments": tournaments,
  };
}

/// For `web` alone: the `keys` of the subscription's `toJSON()`.
class SubscriptionKeys {
  final String auth;
  final String p256Dh;

  SubscriptionKeys({required this.auth, required this.p256Dh});

  SubscriptionKeys copyWith({String? auth, String? p256Dh}) =>
      SubscriptionKeys(auth: auth ?? this.auth, p256Dh: p256Dh ?? this.p256Dh);

  factory SubscriptionKeys.fromJson(Map<String, dynamic> json) =>
      SubscriptionKeys(auth: json["auth"], p256Dh: json["p256dh"]);

  Map<String, dynamic> toJson() => {"auth": auth, "p256dh": p256Dh};
}

/// Whose token it is; `fcm` by default. An app that is run from Xcode gets its token from
/// `apns_sandbox`.
extension type const DeviceService(String value) {
  static const fcm = DeviceService("fcm");
  static const apns = DeviceService("apns");
  static const apnsSandbox = DeviceService("apns_sandbox");
  static const web = DeviceService("web");
}

class EntryRequest {
  final EntryFleet? fleet;

  /// To enter a private tournament.
  final String? inviteCode;

  EntryRequest({this.fleet, this.inviteCode});

  EntryRequest copyWith({EntryFleet? fleet, String? inviteCode}) =>
      EntryRequest(fleet: fleet ?? this.fleet, inviteCode: inviteCode ?? this.inviteCode);

  factory EntryRequest.fromJson(Map<String, dynamic> json) => EntryRequest(
    fleet: json["fleet"] == null ? null : EntryFleet.fromJson(json["fleet"]),
    inviteCode: json["invite_code"],
  );

  Map<String, dynamic> toJson() => {"fleet": fleet?.toJson(), "invite_code": inviteCode};
}

/// The fleet for the caller's next game: `ships` or `grid`, as for placing one.
class EntryFleet {
  /// Take back the fleet that waits, so that the next game gets a random one.
  final bool? auto;
  final List<String>? grid;
  final List<ShipInput>? ships;

  EntryFleet({this.auto, this.grid, this.ships});

  EntryFleet copyWith({bool? auto, List<String>? grid, List<ShipInput>? ships}) =>
      EntryFleet(auto: auto ?? this.auto, grid: grid ?? this.grid, ships: ships ?? this.ships);

  factory EntryFleet.fromJson(Map<String, dynamic> json) => EntryFleet(
    auto: json["auto"],
    grid: json["grid"] == null ? null : List<String>.from(json["grid"]!.map((x) => x)),
    ships: json["ships"] == null ? null : List<ShipInput>.from(json["ships"]!.map((x) => ShipInput.fromJson(x))),
  );

  Map<String, dynamic> toJson() => {
    "auto": auto,
    "grid": grid == null ? null : List<dynamic>.from(grid!.map((x) => x)),
    "ships": ships == null ? null : List<dynamic>.from(ships!.map((x) => x.toJson())),
  };
}

/// A ship to place.
class ShipInput {
  /// The top or left end, as people type it: `B-4`, `b4` or `4B`.
  final String at;

  /// Accepted, if they agree, so that a ship that came back can be sent again.
  final List<String>? cells;

  /// A one-cell ship needs none.
  final Direction? direction;

  /// Accepted, if it agrees, so that a ship that came back can be sent again.
  final ShipKind? kind;
  final int size;

  /// Ignored.
  final bool? sunk;

  ShipInput({required this.at, this.cells, this.direction, this.kind, required this.size, this.sunk});

  ShipInput copyWith({String? at, List<String>? cells, Direction? direction, ShipKind? kind, int? size, bool? sunk}) =>
      ShipInput(
        at: at ?? this.at,
        cells: cells ?? this.cells,
        direction: direction ?? this.direction,
        kind: kind ?? this.kind,
        size: size ?? this.size,
        sunk: sunk ?? this.sunk,
      );

  factory ShipInput.fromJson(Map<String, dynamic> json) => ShipInput(
    at: json["at"],
    cells: json["cells"] == null ? null : List<String>.from(json["cells"]!.map((x) => x)),
    direction: json["direction"] as Direction?,
    kind: json["kind"] as ShipKind?,
    size: json["size"],
    sunk: json["sunk"],
  );

  Map<String, dynamic> toJson() => {
    "at": at,
    "cells": cells == null ? null : List<dynamic>.from(cells!.map((x) => x)),
    "direction": direction?.value,
    "kind": kind?.value,
    "size": size,
    "sunk": sunk,
  };
}

/// Opens event streams, and nothing else.
class EventTicket {
  /// Seconds for which it can be used, any number of times.
  final int expiresIn;
  final String ticket;

  EventTicket({required this.expiresIn, required this.ticket});

  EventTicket copyWith({int? expiresIn, String? ticket}) =>
      EventTicket(expiresIn: expiresIn ?? this.expiresIn, ticket: ticket ?? this.ticket);

  factory EventTicket.fromJson(Map<String, dynamic> json) =>
      EventTicket(expiresIn: json["expires_in"], ticket: json["ticket"]);

  Map<String, dynamic> toJson() => {"expires_in": expiresIn, "ticket": ticket};
}

/// A report that the team will see.
class FiledReport {
  final String id;

  FiledReport({required this.id});

  FiledReport copyWith({String? id}) => FiledReport(id: id ?? this.id);

  factory FiledReport.fromJson(Map<String, dynamic> json) => FiledReport(id: json["id"]);

  Map<String, dynamic> toJson() => {"id": id};
}

/// A legal fleet in both forms. It can be sent back as it is.
class Fleet {
  /// Row A first: `#` ship, `.` water.
  final List<String> grid;
  final List<Ship> ships;

  Fleet({required this.grid, required this.ships});

  Fleet copyWith({List<String>? grid, List<Ship>? ships}) => Fleet(grid: grid ?? this.grid, ships: ships ?? this.ships);

  factory Fleet.fromJson(Map<String, dynamic> json) => Fleet(
    grid: List<String>.from(json["grid"].map((x) => x)),
    ships: List<Ship>.from(json["ships"].map((x) => Ship.fromJson(x))),
  );

  Map<String, dynamic> toJson() => {
    "grid": List<dynamic>.from(grid.map((x) => x)),
    "ships": List<dynamic>.from(ships.map((x) => x.toJson())),
  };
}

/// A fleet to check: `ships` or `grid`, or both if they agree.
class FleetCheck {
  /// The board's rows, A first: `#` ship, `.` water. Alone, it does only if no two ships share
  /// a side.
  final List<String>? grid;

  /// The `name` of one of `GET /v1/rule-sets`; `classic` by default.
  final String? rules;
  final List<ShipInput>? ships;

  FleetCheck({this.grid, this.rules, this.ships});

  FleetCheck copyWith({List<String>? grid, String? rules, List<ShipInput>? ships}) =>
      FleetCheck(grid: grid ?? this.grid, rules: rules ?? this.rules, ships: ships ?? this.ships);

  factory FleetCheck.fromJson(Map<String, dynamic> json) => FleetCheck(
    grid: json["grid"] == null ? null : List<String>.from(json["grid"]!.map((x) => x)),
    rules: json["rules"],
    ships: json["ships"] == null ? null : List<ShipInput>.from(json["ships"]!.map((x) => ShipInput.fromJson(x))),
  );

  Map<String, dynamic> toJson() => {
    "grid": grid == null ? null : List<dynamic>.from(grid!.map((x) => x)),
    "rules": rules,
    "ships": ships == null ? null : List<dynamic>.from(ships!.map((x) => x.toJson())),
  };
}

/// A fleet to place: `ships`, `grid` or `auto`.
class FleetRequest {
  /// Have the server place the fleet at random.
  final bool? auto;

  /// Refuse with `stale` if the game is at another version, unless this is a retry.
  final int? expectedVersion;

  /// The board's rows, A first: `#` ship, `.` water. Alone, it does only if no two ships share
  /// a side.
  final List<String>? grid;
  final List<ShipInput>? ships;

  FleetRequest({this.auto, this.expectedVersion, this.grid, this.ships});

  FleetRequest copyWith({bool? auto, int? expectedVersion, List<String>? grid, List<ShipInput>? ships}) => FleetRequest(
    auto: auto ?? this.auto,
    expectedVersion: expectedVersion ?? this.expectedVersion,
    grid: grid ?? this.grid,
    ships: ships ?? this.ships,
  );

  factory FleetRequest.fromJson(Map<String, dynamic> json) => FleetRequest(
    auto: json["auto"],
    expectedVersion: json["expected_version"],
    grid: json["grid"] == null ? null : List<String>.from(json["grid"]!.map((x) => x)),
    ships: json["ships"] == null ? null : List<ShipInput>.from(json["ships"]!.map((x) => ShipInput.fromJson(x))),
  );

  Map<String, dynamic> toJson() => {
    "auto": auto,
    "expected_version": expectedVersion,
    "grid": grid == null ? null : List<dynamic>.from(grid!.map((x) => x)),
    "ships": ships == null ? null : List<dynamic>.from(ships!.map((x) => x.toJson())),
  };
}

/// The data of the event `friend`: how the caller now stands with a player.
class FriendEvent {
  final PlayerName player;

  /// `sent`, `received` or `friends`, or `none` when a request or a friendship has ended.
  final String state;

  FriendEvent({required this.player, required this.state});

  FriendEvent copyWith({PlayerName? player, String? state}) =>
      FriendEvent(player: player ?? this.player, state: state ?? this.state);

  factory FriendEvent.fromJson(Map<String, dynamic> json) =>
      FriendEvent(player: PlayerName.fromJson(json["player"]), state: json["state"]);

  Map<String, dynamic> toJson() => {"player": player.toJson(), "state": state};
}

/// A page of friends and requests.
class FriendList {
  final List<Friend> items;

  /// The `cursor` of the next page. The last page has none.
  final String? nextCursor;

  FriendList({required this.items, this.nextCursor});

  FriendList copyWith({List<Friend>? items, String? nextCursor}) =>
      FriendList(items: items ?? this.items, nextCursor: nextCursor ?? this.nextCursor);

  factory FriendList.fromJson(Map<String, dynamic> json) => FriendList(
    items: List<Friend>.from(json["items"].map((x) => Friend.fromJson(x))),
    nextCursor: json["next_cursor"],
  );

  Map<String, dynamic> toJson() => {
    "items": List<dynamic>.from(items.map((x) => x.toJson())),
    "next_cursor": nextCursor,
  };
}

/// The data of every event on a game's stream but `shot`, whose data is a Shot.
class GameEvent {
  /// With `cancelled`.
  final String? cancelReason;

  /// Beside `version`, in an open game, and with `deadline_near`.
  final DateTime? deadline;

  /// With `started`.
  final Who? firstShot;
  final String gameId;

  /// With `cancelled`, as in a Game.
  final String? matchedGameId;

  /// With `joined`.
  final PlayerName? opponent;

  /// With `finished`.
  final Outcome? outcome;

  /// With `finished`, if the game was rated.
  final int? ratingChange;

  /// On the newest event that a stream sends: the game's version.
  final int? version;

  /// Beside `version`: whether the caller may shoot now.
  final bool? yourTurn;

  GameEvent({
    this.cancelReason,
    this.deadline,
    this.firstShot,
    required this.gameId,
    this.matchedGameId,
    this.opponent,
    this.outcome,
    this.ratingChange,
    this.version,
    this.yourTurn,
  });

  GameEvent copyWith({
    String? cancelReason,
    DateTime? deadline,
    Who? firstShot,
    String? gameId,
    String? matchedGameId,
    PlayerName? opponent,
    Outcome? outcome,
    int? ratingChange,
    int? version,
    bool? yourTurn,
  }) => GameEvent(
    cancelReason: cancelReason ?? this.cancelReason,
    deadline: deadline ?? this.deadline,
    firstShot: firstShot ?? this.firstShot,
    gameId: gameId ?? this.gameId,
    matchedGameId: matchedGameId ?? this.matchedGameId,
    opponent: opponent ?? this.opponent,
    outcome: outcome ?? this.outcome,
    ratingChange: ratingChange ?? this.ratingChange,
    version: version ?? this.version,
    yourTurn: yourTurn ?? this.yourTurn,
  );

  factory GameEvent.fromJson(Map<String, dynamic> json) => GameEvent(
    cancelReason: json["cancel_reason"],
    deadline: json["deadline"] == null ? null : DateTime.parse(json["deadline"]),
    firstShot: json["first_shot"] as Who?,
    gameId: json["game_id"],
    matchedGameId: json["matched_game_id"],
    opponent: json["opponent"] == null ? null : PlayerName.fromJson(json["opponent"]),
    outcome: json["outcome"] == null ? null : Outcome.fromJson(json["outcome"]),
    ratingChange: json["rating_change"],
    version: json["version"],
    yourTurn: json["your_turn"],
  );

  Map<String, dynamic> toJson() => {
    "cancel_reason": cancelReason,
    "deadline": deadline?.toIso8601String(),
    "first_shot": firstShot?.value,
    "game_id": gameId,
    "matched_game_id": matchedGameId,
    "opponent": opponent?.toJson(),
    "outcome": outcome?.toJson(),
    "rating_change": ratingChange,
    "version": version,
    "your_turn": yourTurn,
  };
}

/// A page of games, without `you.ships`.
class GameList {
  final List<Game> items;

  /// The `cursor` of the next page. The last page has none.
  final String? nextCursor;

  GameList({required this.items, this.nextCursor});

  GameList copyWith({List<Game>? items, String? nextCursor}) =>
      GameList(items: items ?? this.items, nextCursor: nextCursor ?? this.nextCursor);

  factory GameList.fromJson(Map<String, dynamic> json) =>
      GameList(items: List<Game>.from(json["items"].map((x) => Game.fromJson(x))), nextCursor: json["next_cursor"]);

  Map<String, dynamic> toJson() => {
    "items": List<dynamic>.from(items.map((x) => x.toJson())),
    "next_cursor": nextCursor,
  };
}

/// A finished game with both fleets. Save it to a file, and `hiddenfleet verify FILE` checks
/// it.
class GameRecord {
  final RecordedBot? bot;
  final Who firstShot;
  final String id;
  final RevealedFleet opponent;
  final Outcome outcome;

  /// A record without it is `classic`.
  final String? rules;
  final int shotCount;
  final List<Shot> shots;
  final RevealedFleet you;

  GameRecord({
    this.bot,
    required this.firstShot,
    required this.id,
    required this.opponent,
    required this.outcome,
    this.rules,
    required this.shotCount,
    required this.shots,
    required this.you,
  });

  GameRecord copyWith({
    RecordedBot? bot,
    Who? firstShot,
    String? id,
    RevealedFleet? opponent,
    Outcome? outcome,
    String? rules,
    int? shotCount,
    List<Shot>? shots,
    RevealedFleet? you,
  }) => GameRecord(
    bot: bot ?? this.bot,
    firstShot: firstShot ?? this.firstShot,
    id: id ?? this.id,
    opponent: opponent ?? this.opponent,
    outcome: outcome ?? this.outcome,
    rules: rules ?? this.rules,
    shotCount: shotCount ?? this.shotCount,
    shots: shots ?? this.shots,
    you: you ?? this.you,
  );

  factory GameRecord.fromJson(Map<String, dynamic> json) => GameRecord(
    bot: json["bot"] == null ? null : RecordedBot.fromJson(json["bot"]),
    firstShot: json["first_shot"] as Who,
    id: json["id"],
    opponent: RevealedFleet.fromJson(json["opponent"]),
    outcome: Outcome.fromJson(json["outcome"]),
    rules: json["rules"],
    shotCount: json["shot_count"],
    shots: List<Shot>.from(json["shots"].map((x) => Shot.fromJson(x))),
    you: RevealedFleet.fromJson(json["you"]),
  );

  Map<String, dynamic> toJson() => {
    "bot": bot?.toJson(),
    "first_shot": firstShot.value,
    "id": id,
    "opponent": opponent.toJson(),
    "outcome": outcome.toJson(),
    "rules": rules,
    "shot_count": shotCount,
    "shots": List<dynamic>.from(shots.map((x) => x.toJson())),
    "you": you.toJson(),
  };
}

/// The bot that was the opponent.
class RecordedBot {
  final BotLevel level;
  final int version;

  RecordedBot({required this.level, required this.version});

  RecordedBot copyWith({BotLevel? level, int? version}) =>
      RecordedBot(level: level ?? this.level, version: version ?? this.version);

  factory RecordedBot.fromJson(Map<String, dynamic> json) =>
      RecordedBot(level: json["level"] as BotLevel, version: json["version"]);

  Map<String, dynamic> toJson() => {"level": level.value, "version": version};
}

/// A fleet, and the proof that it was there from the start.
class RevealedFleet {
  /// The SHA-256, in hex, of `hiddenfleet:1:<game id>:<the grid's 100 characters>:<salt>`; or,
  /// outside `classic`, of `hiddenfleet:2:<game id>:<rules>:<ships>:<salt>`, with the ships in
  /// reading order, each by its two ends: `A1-A5,C3-F3`.
  final String commitment;

  /// Row A first: `#` ship, `.` water.
  final List<String> grid;

  /// In a shared record alone.
  final PlayerName? player;
  final String salt;

  /// Where ships may touch, these alone say which is which.
  final List<Ship>? ships;

  RevealedFleet({required this.commitment, required this.grid, this.player, required this.salt, this.ships});

  RevealedFleet copyWith({
    String? commitment,
    List<String>? grid,
    PlayerName? player,
    String? salt,
    List<Ship>? ships,
  }) => RevealedFleet(
    commitment: commitment ?? this.commitment,
    grid: grid ?? this.grid,
    player: player ?? this.player,
    salt: salt ?? this.salt,
    ships: ships ?? this.ships,
  );

  factory RevealedFleet.fromJson(Map<String, dynamic> json) => RevealedFleet(
    commitment: json["commitment"],
    grid: List<String>.from(json["grid"].map((x) => x)),
    player: json["player"] == null ? null : PlayerName.fromJson(json["player"]),
    salt: json["salt"],
    ships: json["ships"] == null ? null : List<Ship>.from(json["ships"]!.map((x) => Ship.fromJson(x))),
  );

  Map<String, dynamic> toJson() => {
    "commitment": commitment,
    "grid": List<dynamic>.from(grid.map((x) => x)),
    "player": player?.toJson(),
    "salt": salt,
    "ships": ships == null ? null : List<dynamic>.from(ships!.map((x) => x.toJson())),
  };
}

/// The terms of a new game.
class GameRequest {
  final BotLevel? bot;
  final FirstShot? firstShot;

  /// The id or the username of a player to challenge.
  final String? opponent;

  /// The `name` of one of `GET /v1/rule-sets`; `classic` by default.
  final String? rules;

  /// The time for each shot; 3 days by default.
  final int? turnSeconds;

  GameRequest({this.bot, this.firstShot, this.opponent, this.rules, this.turnSeconds});

  GameRequest copyWith({BotLevel? bot, FirstShot? firstShot, String? opponent, String? rules, int? turnSeconds}) =>
      GameRequest(
        bot: bot ?? this.bot,
        firstShot: firstShot ?? this.firstShot,
        opponent: opponent ?? this.opponent,
        rules: rules ?? this.rules,
        turnSeconds: turnSeconds ?? this.turnSeconds,
      );

  factory GameRequest.fromJson(Map<String, dynamic> json) => GameRequest(
    bot: json["bot"] as BotLevel?,
    firstShot: json["first_shot"] as FirstShot?,
    opponent: json["opponent"],
    rules: json["rules"],
    turnSeconds: json["turn_seconds"],
  );

  Map<String, dynamic> toJson() => {
    "bot": bot?.value,
    "first_shot": firstShot?.value,
    "opponent": opponent,
    "rules": rules,
    "turn_seconds": turnSeconds,
  };
}

/// Who fires first, as the game's creator sees it.
extension type const FirstShot(String value) {
  static const random = FirstShot("random");
  static const you = FirstShot("you");
  static const opponent = FirstShot("opponent");
}

/// The answer of a probe that passes.
class Health {
  final String status;

  Health({required this.status});

  Health copyWith({String? status}) => Health(status: status ?? this.status);

  factory Health.fromJson(Map<String, dynamic> json) => Health(status: json["status"]);

  Map<String, dynamic> toJson() => {"status": status};
}

/// An ID token to sign in with from now on.
class IdentityLink {
  /// A player who has a password must give it.
  final String? currentPassword;
  final String idToken;

  /// As for signing in.
  final String? nonce;

  IdentityLink({this.currentPassword, required this.idToken, this.nonce});

  IdentityLink copyWith({String? currentPassword, String? idToken, String? nonce}) => IdentityLink(
    currentPassword: currentPassword ?? this.currentPassword,
    idToken: idToken ?? this.idToken,
    nonce: nonce ?? this.nonce,
  );

  factory IdentityLink.fromJson(Map<String, dynamic> json) =>
      IdentityLink(currentPassword: json["current_password"], idToken: json["id_token"], nonce: json["nonce"]);

  Map<String, dynamic> toJson() => {"current_password": currentPassword, "id_token": idToken, "nonce": nonce};
}

/// All of the caller's identities.
class IdentityList {
  final List<Identity> items;

  IdentityList({required this.items});

  IdentityList copyWith({List<Identity>? items}) => IdentityList(items: items ?? this.items);

  factory IdentityList.fromJson(Map<String, dynamic> json) =>
      IdentityList(items: List<Identity>.from(json["items"].map((x) => Identity.fromJson(x))));

  Map<String, dynamic> toJson() => {"items": List<dynamic>.from(items.map((x) => x.toJson()))};
}

/// A provider through which the player can sign in.
class Identity {
  final DateTime linkedAt;
  final String provider;

  Identity({required this.linkedAt, required this.provider});

  Identity copyWith({DateTime? linkedAt, String? provider}) =>
      Identity(linkedAt: linkedAt ?? this.linkedAt, provider: provider ?? this.provider);

  factory Identity.fromJson(Map<String, dynamic> json) =>
      Identity(linkedAt: DateTime.parse(json["linked_at"]), provider: json["provider"]);

  Map<String, dynamic> toJson() => {"linked_at": linkedAt.toIso8601String(), "provider": provider};
}

/// An ID token that the app has got from a provider.
class IdentitySignIn {
  /// The access token of a guest. If the identity is new, the guest becomes its player and
  /// keeps its id and games. If it is known, this is ignored.
  final String? guestToken;
  final String idToken;

  /// The token's nonce must be this, or its SHA-256 in hex or base64url. For `apple` it must
  /// be the hash, and this is needed whenever the token has a nonce.
  final String? nonce;

  /// The provider's name in the server's settings.
  final String provider;

  IdentitySignIn({this.guestToken, required this.idToken, this.nonce, required this.provider});

  IdentitySignIn copyWith({String? guestToken, String? idToken, String? nonce, String? provider}) => IdentitySignIn(
    guestToken: guestToken ?? this.guestToken,
    idToken: idToken ?? this.idToken,
    nonce: nonce ?? this.nonce,
    provider: provider ?? this.provider,
  );

  factory IdentitySignIn.fromJson(Map<String, dynamic> json) => IdentitySignIn(
    guestToken: json["guest_token"],
    idToken: json["id_token"],
    nonce: json["nonce"],
    provider: json["provider"],
  );

  Map<String, dynamic> toJson() => {
    "guest_token": guestToken,
    "id_token": idToken,
    "nonce": nonce,
    "provider": provider,
  };
}

/// An invite that is open.
class Invite {
  final PlayerName from;
  final String rules;
  final int turnSeconds;

  Invite({required this.from, required this.rules, required this.turnSeconds});

  Invite copyWith({PlayerName? from, String? rules, int? turnSeconds}) =>
      Invite(from: from ?? this.from, rules: rules ?? this.rules, turnSeconds: turnSeconds ?? this.turnSeconds);

  factory Invite.fromJson(Map<String, dynamic> json) =>
      Invite(from: PlayerName.fromJson(json["from"]), rules: json["rules"], turnSeconds: json["turn_seconds"]);

  Map<String, dynamic> toJson() => {"from": from.toJson(), "rules": rules, "turn_seconds": turnSeconds};
}

/// A page of the leaderboard.
class Leaderboard {
  final List<Profile> items;

  /// The `cursor` of the next page. The last page has none.
  final String? nextCursor;

  Leaderboard({required this.items, this.nextCursor});

  Leaderboard copyWith({List<Profile>? items, String? nextCursor}) =>
      Leaderboard(items: items ?? this.items, nextCursor: nextCursor ?? this.nextCursor);

  factory Leaderboard.fromJson(Map<String, dynamic> json) => Leaderboard(
    items: List<Profile>.from(json["items"].map((x) => Profile.fromJson(x))),
    nextCursor: json["next_cursor"],
  );

  Map<String, dynamic> toJson() => {
    "items": List<dynamic>.from(items.map((x) => x.toJson())),
    "next_cursor": nextCursor,
  };
}

/// The terms to be paired on.
class MatchRequest {
  /// That bot's level. By default it follows the caller's last ten games.
  final BotLevel? bot;

  /// If no person has joined a new wait after so long, the same game goes on against a bot,
  /// unrated.
  final int? botAfterSeconds;

  /// Nobody with whom the caller has an open game, or had one in the last ten minutes.
  final bool? newOpponent;

  /// False by default, and refused to guests.
  final bool? rated;

  /// How far the opponent's rating may be from the caller's; an unrated player counts as 1500.
  /// It doubles every 10 seconds on the 30-second clock, and every hour on the others.
  final int? ratingRange;

  /// The `name` of one of `GET /v1/rule-sets`; `classic` by default. Each has its own queue
  /// and ratings.
  final String? rules;

  /// 30, 86400 or 259200, which is the default.
  final int? turnSeconds;

  MatchRequest({
    this.bot,
    this.botAfterSeconds,
    this.newOpponent,
    this.rated,
    this.ratingRange,
    this.rules,
    this.turnSeconds,
  });

  MatchRequest copyWith({
    BotLevel? bot,
    int? botAfterSeconds,
    bool? newOpponent,
    bool? rated,
    int? ratingRange,
    String? rules,
    int? turnSeconds,
  }) => MatchRequest(
    bot: bot ?? this.bot,
    botAfterSeconds: botAfterSeconds ?? this.botAfterSeconds,
    newOpponent: newOpponent ?? this.newOpponent,
    rated: rated ?? this.rated,
    ratingRange: ratingRange ?? this.ratingRange,
    rules: rules ?? this.rules,
    turnSeconds: turnSeconds ?? this.turnSeconds,
  );

  factory MatchRequest.fromJson(Map<String, dynamic> json) => MatchRequest(
    bot: json["bot"] as BotLevel?,
    botAfterSeconds: json["bot_after_seconds"],
    newOpponent: json["new_opponent"],
    rated: json["rated"],
    ratingRange: json["rating_range"],
    rules: json["rules"],
    turnSeconds: json["turn_seconds"],
  );

  Map<String, dynamic> toJson() => {
    "bot": bot?.value,
    "bot_after_seconds": botAfterSeconds,
    "new_opponent": newOpponent,
    "rated": rated,
    "rating_range": ratingRange,
    "rules": rules,
    "turn_seconds": turnSeconds,
  };
}

class NewReaction {
  /// A key of `GET /v1/reactions`.
  final String reaction;

  NewReaction({required this.reaction});

  NewReaction copyWith({String? reaction}) => NewReaction(reaction: reaction ?? this.reaction);

  factory NewReaction.fromJson(Map<String, dynamic> json) => NewReaction(reaction: json["reaction"]);

  Map<String, dynamic> toJson() => {"reaction": reaction};
}

/// A code for the player to write down. It is shown once.
class NewRecoveryCode {
  final String recoveryCode;

  NewRecoveryCode({required this.recoveryCode});

  NewRecoveryCode copyWith({String? recoveryCode}) => NewRecoveryCode(recoveryCode: recoveryCode ?? this.recoveryCode);

  factory NewRecoveryCode.fromJson(Map<String, dynamic> json) => NewRecoveryCode(recoveryCode: json["recovery_code"]);

  Map<String, dynamic> toJson() => {"recovery_code": recoveryCode};
}

/// Which pushes a player wants, on all of their devices. It does not change webhooks.
class Notifications {
  /// Any of `game.challenged`, `game.joined`, `game.your_turn`, `game.deadline_near`,
  /// `game.finished`, `game.cancelled`, `friend.requested` and `tournament.round_started`.
  final List<String>? muted;

  Notifications({this.muted});

  Notifications copyWith({List<String>? muted}) => Notifications(muted: muted ?? this.muted);

  factory Notifications.fromJson(Map<String, dynamic> json) =>
      Notifications(muted: json["muted"] == null ? null : List<String>.from(json["muted"]!.map((x) => x)));

  Map<String, dynamic> toJson() => {"muted": muted == null ? null : List<dynamic>.from(muted!.map((x) => x))};
}

/// A page of recent opponents.
class OpponentList {
  final List<RecentOpponent> items;

  /// The `cursor` of the next page. The last page has none.
  final String? nextCursor;

  OpponentList({required this.items, this.nextCursor});

  OpponentList copyWith({List<RecentOpponent>? items, String? nextCursor}) =>
      OpponentList(items: items ?? this.items, nextCursor: nextCursor ?? this.nextCursor);

  factory OpponentList.fromJson(Map<String, dynamic> json) => OpponentList(
    items: List<RecentOpponent>.from(json["items"].map((x) => RecentOpponent.fromJson(x))),
    nextCursor: json["next_cursor"],
  );

  Map<String, dynamic> toJson() => {
    "items": List<dynamic>.from(items.map((x) => x.toJson())),
    "next_cursor": nextCursor,
  };
}

/// Someone whom the caller has played lately, with the fields of a PlayerName.
class RecentOpponent {
  final String? avatar;
  final bool? deleted;
  final String? displayName;
  final String id;

  /// When their last game finished.
  final DateTime lastPlayedAt;
  final int losses;

  /// Under the classic rules.
  final int? rating;
  final String username;

  /// The caller's, in all their games together, whatever the rules.
  final int wins;

  RecentOpponent({
    this.avatar,
    this.deleted,
    this.displayName,
    required this.id,
    required this.lastPlayedAt,
    required this.losses,
    this.rating,
    required this.username,
    required this.wins,
  });

  RecentOpponent copyWith({
    String? avatar,
    bool? deleted,
    String? displayName,
    String? id,
    DateTime? lastPlayedAt,
    int? losses,
    int? rating,
    String? username,
    int? wins,
  }) => RecentOpponent(
    avatar: avatar ?? this.avatar,
    deleted: deleted ?? this.deleted,
    displayName: displayName ?? this.displayName,
    id: id ?? this.id,
    lastPlayedAt: lastPlayedAt ?? this.lastPlayedAt,
    losses: losses ?? this.losses,
    rating: rating ?? this.rating,
    username: username ?? this.username,
    wins: wins ?? this.wins,
  );

  factory RecentOpponent.fromJson(Map<String, dynamic> json) => RecentOpponent(
    avatar: json["avatar"],
    deleted: json["deleted"],
    displayName: json["display_name"],
    id: json["id"],
    lastPlayedAt: DateTime.parse(json["last_played_at"]),
    losses: json["losses"],
    rating: json["rating"],
    username: json["username"],
    wins: json["wins"],
  );

  Map<String, dynamic> toJson() => {
    "avatar": avatar,
    "deleted": deleted,
    "display_name": displayName,
    "id": id,
    "last_played_at": lastPlayedAt.toIso8601String(),
    "losses": losses,
    "rating": rating,
    "username": username,
    "wins": wins,
  };
}

/// A page of a tournament's pairings.
class PairingList {
  final List<TournamentPairing> items;

  /// The `cursor` of the next page. The last page has none.
  final String? nextCursor;

  PairingList({required this.items, this.nextCursor});

  PairingList copyWith({List<TournamentPairing>? items, String? nextCursor}) =>
      PairingList(items: items ?? this.items, nextCursor: nextCursor ?? this.nextCursor);

  factory PairingList.fromJson(Map<String, dynamic> json) => PairingList(
    items: List<TournamentPairing>.from(json["items"].map((x) => TournamentPairing.fromJson(x))),
    nextCursor: json["next_cursor"],
  );

  Map<String, dynamic> toJson() => {
    "items": List<dynamic>.from(items.map((x) => x.toJson())),
    "next_cursor": nextCursor,
  };
}

class TournamentPairing {
  /// From 0. In a knockout, the winners of places 0 and 1 meet at place 0 of the next round,
  /// and so on.
  final int place;

  /// A bye has one.
  final List<PlayerName> players;
  final int round;

  /// If there is a game, and the caller may watch it.
  final String? watchCode;
  final String? winnerId;

  TournamentPairing({required this.place, required this.players, required this.round, this.watchCode, this.winnerId});

  TournamentPairing copyWith({
    int? place,
    List<PlayerName>? players,
    int? round,
    String? watchCode,
    String? winnerId,
  }) => TournamentPairing(
    place: place ?? this.place,
    players: players ?? this.players,
    round: round ?? this.round,
    watchCode: watchCode ?? this.watchCode,
    winnerId: winnerId ?? this.winnerId,
  );

  factory TournamentPairing.fromJson(Map<String, dynamic> json) => TournamentPairing(
    place: json["place"],
    players: List<PlayerName>.from(json["players"].map((x) => PlayerName.fromJson(x))),
    round: json["round"],
    watchCode: json["watch_code"],
    winnerId: json["winner_id"],
  );

  Map<String, dynamic> toJson() => {
    "place": place,
    "players": List<dynamic>.from(players.map((x) => x.toJson())),
    "round": round,
    "watch_code": watchCode,
    "winner_id": winnerId,
  };
}

/// A page of a week's or a month's board.
class PeriodBoard {
  final DateTime endsAt;
  final List<BoardRow> items;

  /// The `cursor` of the next page. The last page has none.
  final String? nextCursor;

  /// The period's own name, under which it stays readable.
  final String period;

  PeriodBoard({required this.endsAt, required this.items, this.nextCursor, required this.period});

  PeriodBoard copyWith({DateTime? endsAt, List<BoardRow>? items, String? nextCursor, String? period}) => PeriodBoard(
    endsAt: endsAt ?? this.endsAt,
    items: items ?? this.items,
    nextCursor: nextCursor ?? this.nextCursor,
    period: period ?? this.period,
  );

  factory PeriodBoard.fromJson(Map<String, dynamic> json) => PeriodBoard(
    endsAt: DateTime.parse(json["ends_at"]),
    items: List<BoardRow>.from(json["items"].map((x) => BoardRow.fromJson(x))),
    nextCursor: json["next_cursor"],
    period: json["period"],
  );

  Map<String, dynamic> toJson() => {
    "ends_at": endsAt.toIso8601String(),
    "items": List<dynamic>.from(items.map((x) => x.toJson())),
    "next_cursor": nextCursor,
    "period": period,
  };
}

class BoardRow {
  final int losses;
  final PlayerName player;

  /// From 1. Equal wins and losses share one.
  final int rank;
  final int wins;

  BoardRow({required this.losses, required this.player, required this.rank, required this.wins});

  BoardRow copyWith({int? losses, PlayerName? player, int? rank, int? wins}) => BoardRow(
    losses: losses ?? this.losses,
    player: player ?? this.player,
    rank: rank ?? this.rank,
    wins: wins ?? this.wins,
  );

  factory BoardRow.fromJson(Map<String, dynamic> json) => BoardRow(
    losses: json["losses"],
    player: PlayerName.fromJson(json["player"]),
    rank: json["rank"],
    wins: json["wins"],
  );

  Map<String, dynamic> toJson() => {"losses": losses, "player": player.toJson(), "rank": rank, "wins": wins};
}

/// An error. Go by `code`; `title` and `detail` are for people, and follow `Accept-Language`.
class Problem {
  /// Stable. Each response lists the codes that it can have, and later versions may add more.
  final String code;
  final String detail;

  /// The field, parameter or header at fault, such as `ships[2].at`.
  final String? field;

  /// Tells apart the causes that share a `code`: `account_required`, `left_too_often`,
  /// `challenged_too_often`, `asked_too_often`, `place_first`, `wrong_current_password`,
  /// `sign_in_again`, `link_again`, `reserved_name`, `forbidden_name` or `unfit_characters`.
  /// Later versions may add more.
  final String? reason;

  /// The HTTP status.
  final int status;
  final String title;

  /// With `suspended`, when the suspension ends, if it ends by itself.
  final DateTime? until;

  /// With `invalid_fleet`, every fault of the fleet.
  final List<Violation>? violations;

  Problem({
    required this.code,
    required this.detail,
    this.field,
    this.reason,
    required this.status,
    required this.title,
    this.until,
    this.violations,
  });

  Problem copyWith({
    String? code,
    String? detail,
    String? field,
    String? reason,
    int? status,
    String? title,
    DateTime? until,
    List<Violation>? violations,
  }) => Problem(
    code: code ?? this.code,
    detail: detail ?? this.detail,
    field: field ?? this.field,
    reason: reason ?? this.reason,
    status: status ?? this.status,
    title: title ?? this.title,
    until: until ?? this.until,
    violations: violations ?? this.violations,
  );

  factory Problem.fromJson(Map<String, dynamic> json) => Problem(
    code: json["code"],
    detail: json["detail"],
    field: json["field"],
    reason: json["reason"],
    status: json["status"],
    title: json["title"],
    until: json["until"] == null ? null : DateTime.parse(json["until"]),
    violations: json["violations"] == null
        ? null
        : List<Violation>.from(json["violations"]!.map((x) => Violation.fromJson(x))),
  );

  Map<String, dynamic> toJson() => {
    "code": code,
    "detail": detail,
    "field": field,
    "reason": reason,
    "status": status,
    "title": title,
    "until": until?.toIso8601String(),
    "violations": violations == null ? null : List<dynamic>.from(violations!.map((x) => x.toJson())),
  };
}

/// One fault of a fleet.
class Violation {
  /// The cells to highlight.
  final List<String> cells;

  /// `out_of_bounds`, `overlap`, `touching`, `bent_ship`, `wrong_fleet` or `ambiguous_grid`.
  final String code;
  final String detail;

  Violation({required this.cells, required this.code, required this.detail});

  Violation copyWith({List<String>? cells, String? code, String? detail}) =>
      Violation(cells: cells ?? this.cells, code: code ?? this.code, detail: detail ?? this.detail);

  factory Violation.fromJson(Map<String, dynamic> json) =>
      Violation(cells: List<String>.from(json["cells"].map((x) => x)), code: json["code"], detail: json["detail"]);

  Map<String, dynamic> toJson() => {"cells": List<dynamic>.from(cells.map((x) => x)), "code": code, "detail": detail};
}

/// The whole profile. An absent `display_name` or `avatar` is cleared; an absent
/// `challenges` or `hidden` stays.
class ProfileChange {
  /// The app's own key for a picture: ASCII letters, digits, `.`, `_` or `-`.
  final String? avatar;
  final Challengers? challenges;

  /// 1 to 32 visible characters in any script, of at most 128 code points. It need not be
  /// unique.
  final String? displayName;

  /// Friends do not see the caller online, and nobody can watch the caller's games.
  final bool? hidden;

  ProfileChange({this.avatar, this.challenges, this.displayName, this.hidden});

  ProfileChange copyWith({String? avatar, Challengers? challenges, String? displayName, bool? hidden}) => ProfileChange(
    avatar: avatar ?? this.avatar,
    challenges: challenges ?? this.challenges,
    displayName: displayName ?? this.displayName,
    hidden: hidden ?? this.hidden,
  );

  factory ProfileChange.fromJson(Map<String, dynamic> json) => ProfileChange(
    avatar: json["avatar"],
    challenges: json["challenges"] as Challengers?,
    displayName: json["display_name"],
    hidden: json["hidden"],
  );

  Map<String, dynamic> toJson() => {
    "avatar": avatar,
    "challenges": challenges?.value,
    "display_name": displayName,
    "hidden": hidden,
  };
}

/// The parts of the profile to change. What is absent, `null` or empty stays.
class ProfilePatch {
  /// As for setting the profile.
  final String? avatar;
  final Challengers? challenges;

  /// Removes the avatar. Send no `avatar` with it.
  final bool? clearAvatar;

  /// Removes the display name. Send no `display_name` with it.
  final bool? clearDisplayName;

  /// As for setting the profile.
  final String? displayName;

  /// Friends do not see the caller online, and nobody can watch the caller's games.
  final bool? hidden;

  ProfilePatch({this.avatar, this.challenges, this.clearAvatar, this.clearDisplayName, this.displayName, this.hidden});

  ProfilePatch copyWith({
    String? avatar,
    Challengers? challenges,
    bool? clearAvatar,
    bool? clearDisplayName,
    String? displayName,
    bool? hidden,
  }) => ProfilePatch(
    avatar: avatar ?? this.avatar,
    challenges: challenges ?? this.challenges,
    clearAvatar: clearAvatar ?? this.clearAvatar,
    clearDisplayName: clearDisplayName ?? this.clearDisplayName,
    displayName: displayName ?? this.displayName,
    hidden: hidden ?? this.hidden,
  );

  factory ProfilePatch.fromJson(Map<String, dynamic> json) => ProfilePatch(
    avatar: json["avatar"],
    challenges: json["challenges"] as Challengers?,
    clearAvatar: json["clear_avatar"],
    clearDisplayName: json["clear_display_name"],
    displayName: json["display_name"],
    hidden: json["hidden"],
  );

  Map<String, dynamic> toJson() => {
    "avatar": avatar,
    "challenges": challenges?.value,
    "clear_avatar": clearAvatar,
    "clear_display_name": clearDisplayName,
    "display_name": displayName,
    "hidden": hidden,
  };
}

/// The server's key for Web Push.
class PushKey {
  /// The `applicationServerKey` to subscribe with, in base64url.
  final String publicKey;

  PushKey({required this.publicKey});

  PushKey copyWith({String? publicKey}) => PushKey(publicKey: publicKey ?? this.publicKey);

  factory PushKey.fromJson(Map<String, dynamic> json) => PushKey(publicKey: json["public_key"]);

  Map<String, dynamic> toJson() => {"public_key": publicKey};
}

/// Every queue in which somebody waits, in one page.
class QueueList {
  final List<QueueInfo> items;

  QueueList({required this.items});

  QueueList copyWith({List<QueueInfo>? items}) => QueueList(items: items ?? this.items);

  factory QueueList.fromJson(Map<String, dynamic> json) =>
      QueueList(items: List<QueueInfo>.from(json["items"].map((x) => QueueInfo.fromJson(x))));

  Map<String, dynamic> toJson() => {"items": List<dynamic>.from(items.map((x) => x.toJson()))};
}

/// The terms on which somebody waits.
class QueueInfo {
  final bool rated;
  final String rules;
  final int turnSeconds;

  /// How many players wait, besides the caller.
  final int waiting;

  QueueInfo({required this.rated, required this.rules, required this.turnSeconds, required this.waiting});

  QueueInfo copyWith({bool? rated, String? rules, int? turnSeconds, int? waiting}) => QueueInfo(
    rated: rated ?? this.rated,
    rules: rules ?? this.rules,
    turnSeconds: turnSeconds ?? this.turnSeconds,
    waiting: waiting ?? this.waiting,
  );

  factory QueueInfo.fromJson(Map<String, dynamic> json) => QueueInfo(
    rated: json["rated"],
    rules: json["rules"],
    turnSeconds: json["turn_seconds"],
    waiting: json["waiting"],
  );

  Map<String, dynamic> toJson() => {"rated": rated, "rules": rules, "turn_seconds": turnSeconds, "waiting": waiting};
}

/// The reactions on offer, all in one page.
class ReactionKeyList {
  final List<ReactionKey> items;

  ReactionKeyList({required this.items});

  ReactionKeyList copyWith({List<ReactionKey>? items}) => ReactionKeyList(items: items ?? this.items);

  factory ReactionKeyList.fromJson(Map<String, dynamic> json) =>
      ReactionKeyList(items: List<ReactionKey>.from(json["items"].map((x) => ReactionKey.fromJson(x))));

  Map<String, dynamic> toJson() => {"items": List<dynamic>.from(items.map((x) => x.toJson()))};
}

/// The app has its own picture or words for each.
class ReactionKey {
  final String key;

  ReactionKey({required this.key});

  ReactionKey copyWith({String? key}) => ReactionKey(key: key ?? this.key);

  factory ReactionKey.fromJson(Map<String, dynamic> json) => ReactionKey(key: json["key"]);

  Map<String, dynamic> toJson() => {"key": key};
}

/// A game's latest reactions, all in one page.
class ReactionList {
  final List<Reaction> items;

  ReactionList({required this.items});

  ReactionList copyWith({List<Reaction>? items}) => ReactionList(items: items ?? this.items);

  factory ReactionList.fromJson(Map<String, dynamic> json) =>
      ReactionList(items: List<Reaction>.from(json["items"].map((x) => Reaction.fromJson(x))));

  Map<String, dynamic> toJson() => {"items": List<dynamic>.from(items.map((x) => x.toJson()))};
}

/// Proof that the caller owns the account.
class RecoveryCodeRequest {
  final String password;

  RecoveryCodeRequest({required this.password});

  RecoveryCodeRequest copyWith({String? password}) => RecoveryCodeRequest(password: password ?? this.password);

  factory RecoveryCodeRequest.fromJson(Map<String, dynamic> json) => RecoveryCodeRequest(password: json["password"]);

  Map<String, dynamic> toJson() => {"password": password};
}

/// A recovery code, and the password to have from now on.
class RecoveryRequest {
  final String password;

  /// In any letter case, with or without dashes.
  final String recoveryCode;
  final String username;

  RecoveryRequest({required this.password, required this.recoveryCode, required this.username});

  RecoveryRequest copyWith({String? password, String? recoveryCode, String? username}) => RecoveryRequest(
    password: password ?? this.password,
    recoveryCode: recoveryCode ?? this.recoveryCode,
    username: username ?? this.username,
  );

  factory RecoveryRequest.fromJson(Map<String, dynamic> json) =>
      RecoveryRequest(password: json["password"], recoveryCode: json["recovery_code"], username: json["username"]);

  Map<String, dynamic> toJson() => {"password": password, "recovery_code": recoveryCode, "username": username};
}

/// The token to exchange.
class RefreshRequest {
  final String refreshToken;

  RefreshRequest({required this.refreshToken});

  RefreshRequest copyWith({String? refreshToken}) => RefreshRequest(refreshToken: refreshToken ?? this.refreshToken);

  factory RefreshRequest.fromJson(Map<String, dynamic> json) => RefreshRequest(refreshToken: json["refresh_token"]);

  Map<String, dynamic> toJson() => {"refresh_token": refreshToken};
}

/// Which rematch is asked for.
class RematchRequest {
  /// The id of a rematch that was cancelled, to ask for another. All who name it get one new
  /// game.
  final String? after;

  RematchRequest({this.after});

  RematchRequest copyWith({String? after}) => RematchRequest(after: after ?? this.after);

  factory RematchRequest.fromJson(Map<String, dynamic> json) => RematchRequest(after: json["after"]);

  Map<String, dynamic> toJson() => {"after": after};
}

/// Who is reported, and for what.
class ReportRequest {
  /// A game of the caller's against that player.
  final String? gameId;

  /// The caller's own words, for the team.
  final String? note;

  /// The player's id or username.
  final String player;
  final ReportReason reason;

  ReportRequest({this.gameId, this.note, required this.player, required this.reason});

  ReportRequest copyWith({String? gameId, String? note, String? player, ReportReason? reason}) => ReportRequest(
    gameId: gameId ?? this.gameId,
    note: note ?? this.note,
    player: player ?? this.player,
    reason: reason ?? this.reason,
  );

  factory ReportRequest.fromJson(Map<String, dynamic> json) => ReportRequest(
    gameId: json["game_id"],
    note: json["note"],
    player: json["player"],
    reason: json["reason"] as ReportReason,
  );

  Map<String, dynamic> toJson() => {"game_id": gameId, "note": note, "player": player, "reason": reason.value};
}

/// What a player is reported for.
extension type const ReportReason(String value) {
  static const name = ReportReason("name");
  static const cheating = ReportReason("cheating");
  static const harassment = ReportReason("harassment");
  static const other = ReportReason("other");
}

/// Luck and skill, by chances that take every legal fleet as equally likely.
class Review {
  final HeatMap? heatMap;
  final ReviewSummary opponent;
  final List<ReviewedShot> shots;
  final ReviewSummary you;

  Review({this.heatMap, required this.opponent, required this.shots, required this.you});

  Review copyWith({HeatMap? heatMap, ReviewSummary? opponent, List<ReviewedShot>? shots, ReviewSummary? you}) => Review(
    heatMap: heatMap ?? this.heatMap,
    opponent: opponent ?? this.opponent,
    shots: shots ?? this.shots,
    you: you ?? this.you,
  );

  factory Review.fromJson(Map<String, dynamic> json) => Review(
    heatMap: json["heat_map"] == null ? null : HeatMap.fromJson(json["heat_map"]),
    opponent: ReviewSummary.fromJson(json["opponent"]),
    shots: List<ReviewedShot>.from(json["shots"].map((x) => ReviewedShot.fromJson(x))),
    you: ReviewSummary.fromJson(json["you"]),
  );

  Map<String, dynamic> toJson() => {
    "heat_map": heatMap?.toJson(),
    "opponent": opponent.toJson(),
    "shots": List<dynamic>.from(shots.map((x) => x.toJson())),
    "you": you.toJson(),
  };
}

/// What a player could have known before one shot.
class HeatMap {
  /// The number of that shot.
  final int before;
  final Who by;

  /// The board's rows of chances to hit, row A first. A cell that was known has 0.
  final List<List<double>> chances;

  HeatMap({required this.before, required this.by, required this.chances});

  HeatMap copyWith({int? before, Who? by, List<List<double>>? chances}) =>
      HeatMap(before: before ?? this.before, by: by ?? this.by, chances: chances ?? this.chances);

  factory HeatMap.fromJson(Map<String, dynamic> json) => HeatMap(
    before: json["before"],
    by: json["by"] as Who,
    chances: List<List<double>>.from(json["chances"].map((x) => List<double>.from(x.map((x) => x?.toDouble())))),
  );

  Map<String, dynamic> toJson() => {
    "before": before,
    "by": by.value,
    "chances": List<dynamic>.from(chances.map((x) => List<dynamic>.from(x.map((x) => x)))),
  };
}

/// One player's shots in sum.
class ReviewSummary {
  /// The sum of the shots' chances.
  final double expectedHits;
  final int hits;

  /// Hits minus expected hits.
  final double luck;
  final int shots;

  /// The chances taken as a share of the best that there were, from 0 to 1.
  final double skill;

  ReviewSummary({
    required this.expectedHits,
    required this.hits,
    required this.luck,
    required this.shots,
    required this.skill,
  });

  ReviewSummary copyWith({double? expectedHits, int? hits, double? luck, int? shots, double? skill}) => ReviewSummary(
    expectedHits: expectedHits ?? this.expectedHits,
    hits: hits ?? this.hits,
    luck: luck ?? this.luck,
    shots: shots ?? this.shots,
    skill: skill ?? this.skill,
  );

  factory ReviewSummary.fromJson(Map<String, dynamic> json) => ReviewSummary(
    expectedHits: json["expected_hits"]?.toDouble(),
    hits: json["hits"],
    luck: json["luck"]?.toDouble(),
    shots: json["shots"],
    skill: json["skill"]?.toDouble(),
  );

  Map<String, dynamic> toJson() => {
    "expected_hits": expectedHits,
    "hits": hits,
    "luck": luck,
    "shots": shots,
    "skill": skill,
  };
}

/// A shot, with the chances before it.
class ReviewedShot {
  final String at;

  /// The cell with the best chance.
  final String bestAt;
  final double bestChance;
  final Who by;

  /// The chance that this shot had to hit, from 0 to 1.
  final double chance;
  final int number;
  final ShotResult result;

  ReviewedShot({
    required this.at,
    required this.bestAt,
    required this.bestChance,
    required this.by,
    required this.chance,
    required this.number,
    required this.result,
  });

  ReviewedShot copyWith({
    String? at,
    String? bestAt,
    double? bestChance,
    Who? by,
    double? chance,
    int? number,
    ShotResult? result,
  }) => ReviewedShot(
    at: at ?? this.at,
    bestAt: bestAt ?? this.bestAt,
    bestChance: bestChance ?? this.bestChance,
    by: by ?? this.by,
    chance: chance ?? this.chance,
    number: number ?? this.number,
    result: result ?? this.result,
  );

  factory ReviewedShot.fromJson(Map<String, dynamic> json) => ReviewedShot(
    at: json["at"],
    bestAt: json["best_at"],
    bestChance: json["best_chance"]?.toDouble(),
    by: json["by"] as Who,
    chance: json["chance"]?.toDouble(),
    number: json["number"],
    result: json["result"] as ShotResult,
  );

  Map<String, dynamic> toJson() => {
    "at": at,
    "best_at": bestAt,
    "best_chance": bestChance,
    "by": by.value,
    "chance": chance,
    "number": number,
    "result": result.value,
  };
}

/// Every rule set, in one page.
class RuleSetList {
  final List<Rules> items;

  RuleSetList({required this.items});

  RuleSetList copyWith({List<Rules>? items}) => RuleSetList(items: items ?? this.items);

  factory RuleSetList.fromJson(Map<String, dynamic> json) =>
      RuleSetList(items: List<Rules>.from(json["items"].map((x) => Rules.fromJson(x))));

  Map<String, dynamic> toJson() => {"items": List<dynamic>.from(items.map((x) => x.toJson()))};
}

/// The rules, so that a client need not hold a copy.
class Rules {
  /// The columns' numbers, left to right.
  final List<int> columns;
  final List<ShipClass> fleet;

  /// Whether a player shoots again after a hit or a sinking.
  final bool hitKeepsTurn;

  /// The most open games that one player may have.
  final int maxOpenGames;

  /// What a request sends as `rules`.
  final String name;

  /// The rows' letters, top to bottom.
  final List<String> rows;

  /// Whether two ships may share a side or a corner.
  final bool shipsMayTouch;

  /// Whether the cells around a sunk ship are marked as water.
  final bool sinkingMarksWater;
  final TurnSeconds turnSeconds;

  Rules({
    required this.columns,
    required this.fleet,
    required this.hitKeepsTurn,
    required this.maxOpenGames,
    required this.name,
    required this.rows,
    required this.shipsMayTouch,
    required this.sinkingMarksWater,
    required this.turnSeconds,
  });

  Rules copyWith({
    List<int>? columns,
    List<ShipClass>? fleet,
    bool? hitKeepsTurn,
    int? maxOpenGames,
    String? name,
    List<String>? rows,
    bool? shipsMayTouch,
    bool? sinkingMarksWater,
    TurnSeconds? turnSeconds,
  }) => Rules(
    columns: columns ?? this.columns,
    fleet: fleet ?? this.fleet,
    hitKeepsTurn: hitKeepsTurn ?? this.hitKeepsTurn,
    maxOpenGames: maxOpenGames ?? this.maxOpenGames,
    name: name ?? this.name,
    rows: rows ?? this.rows,
    shipsMayTouch: shipsMayTouch ?? this.shipsMayTouch,
    sinkingMarksWater: sinkingMarksWater ?? this.sinkingMarksWater,
    turnSeconds: turnSeconds ?? this.turnSeconds,
  );

  factory Rules.fromJson(Map<String, dynamic> json) => Rules(
    columns: List<int>.from(json["columns"].map((x) => x)),
    fleet: List<ShipClass>.from(json["fleet"].map((x) => ShipClass.fromJson(x))),
    hitKeepsTurn: json["hit_keeps_turn"],
    maxOpenGames: json["max_open_games"],
    name: json["name"],
    rows: List<String>.from(json["rows"].map((x) => x)),
    shipsMayTouch: json["ships_may_touch"],
    sinkingMarksWater: json["sinking_marks_water"],
    turnSeconds: TurnSeconds.fromJson(json["turn_seconds"]),
  );

  Map<String, dynamic> toJson() => {
    "columns": List<dynamic>.from(columns.map((x) => x)),
    "fleet": List<dynamic>.from(fleet.map((x) => x.toJson())),
    "hit_keeps_turn": hitKeepsTurn,
    "max_open_games": maxOpenGames,
    "name": name,
    "rows": List<dynamic>.from(rows.map((x) => x)),
    "ships_may_touch": shipsMayTouch,
    "sinking_marks_water": sinkingMarksWater,
    "turn_seconds": turnSeconds.toJson(),
  };
}

/// The ships of one size.
class ShipClass {
  final int count;
  final ShipKind kind;
  final int size;

  ShipClass({required this.count, required this.kind, required this.size});

  ShipClass copyWith({int? count, ShipKind? kind, int? size}) =>
      ShipClass(count: count ?? this.count, kind: kind ?? this.kind, size: size ?? this.size);

  factory ShipClass.fromJson(Map<String, dynamic> json) =>
      ShipClass(count: json["count"], kind: json["kind"] as ShipKind, size: json["size"]);

  Map<String, dynamic> toJson() => {"count": count, "kind": kind.value, "size": size};
}

/// The clocks that a game may have.
class TurnSeconds {
  /// The clocks that matchmaking offers.
  final List<int> matchmaking;
  final int maximum;
  final int minimum;
  final int standard;

  TurnSeconds({required this.matchmaking, required this.maximum, required this.minimum, required this.standard});

  TurnSeconds copyWith({List<int>? matchmaking, int? maximum, int? minimum, int? standard}) => TurnSeconds(
    matchmaking: matchmaking ?? this.matchmaking,
    maximum: maximum ?? this.maximum,
    minimum: minimum ?? this.minimum,
    standard: standard ?? this.standard,
  );

  factory TurnSeconds.fromJson(Map<String, dynamic> json) => TurnSeconds(
    matchmaking: List<int>.from(json["matchmaking"].map((x) => x)),
    maximum: json["maximum"],
    minimum: json["minimum"],
    standard: json["standard"],
  );

  Map<String, dynamic> toJson() => {
    "matchmaking": List<dynamic>.from(matchmaking.map((x) => x)),
    "maximum": maximum,
    "minimum": minimum,
    "standard": standard,
  };
}

/// A login on one device.
class Session {
  /// Send it as `Authorization: Bearer <access_token>`.
  final String accessToken;

  /// Seconds for which the access token lasts.
  final int expiresIn;

  /// After a recovery or a new password, the providers that no longer sign the player in until
  /// they are linked again.
  final List<String>? linkAgain;
  final Player player;

  /// After a recovery or a new password, the code that replaces the one that the player had.
  /// Show it to them: it is given only once.
  final String? recoveryCode;

  /// Gets the next pair of tokens. Keep the newest.
  final String refreshToken;
  final String tokenType;

  Session({
    required this.accessToken,
    required this.expiresIn,
    this.linkAgain,
    required this.player,
    this.recoveryCode,
    required this.refreshToken,
    required this.tokenType,
  });

  Session copyWith({
    String? accessToken,
    int? expiresIn,
    List<String>? linkAgain,
    Player? player,
    String? recoveryCode,
    String? refreshToken,
    String? tokenType,
  }) => Session(
    accessToken: accessToken ?? this.accessToken,
    expiresIn: expiresIn ?? this.expiresIn,
    linkAgain: linkAgain ?? this.linkAgain,
    player: player ?? this.player,
    recoveryCode: recoveryCode ?? this.recoveryCode,
    refreshToken: refreshToken ?? this.refreshToken,
    tokenType: tokenType ?? this.tokenType,
  );

  factory Session.fromJson(Map<String, dynamic> json) => Session(
    accessToken: json["access_token"],
    expiresIn: json["expires_in"],
    linkAgain: json["link_again"] == null ? null : List<String>.from(json["link_again"]!.map((x) => x)),
    player: Player.fromJson(json["player"]),
    recoveryCode: json["recovery_code"],
    refreshToken: json["refresh_token"],
    tokenType: json["token_type"],
  );

  Map<String, dynamic> toJson() => {
    "access_token": accessToken,
    "expires_in": expiresIn,
    "link_again": linkAgain == null ? null : List<dynamic>.from(linkAgain!.map((x) => x)),
    "player": player.toJson(),
    "recovery_code": recoveryCode,
    "refresh_token": refreshToken,
    "token_type": tokenType,
  };
}

/// A page of sessions.
class SessionList {
  final List<SessionInfo> items;

  /// The `cursor` of the next page. The last page has none.
  final String? nextCursor;

  SessionList({required this.items, this.nextCursor});

  SessionList copyWith({List<SessionInfo>? items, String? nextCursor}) =>
      SessionList(items: items ?? this.items, nextCursor: nextCursor ?? this.nextCursor);

  factory SessionList.fromJson(Map<String, dynamic> json) => SessionList(
    items: List<SessionInfo>.from(json["items"].map((x) => SessionInfo.fromJson(x))),
    nextCursor: json["next_cursor"],
  );

  Map<String, dynamic> toJson() => {
    "items": List<dynamic>.from(items.map((x) => x.toJson())),
    "next_cursor": nextCursor,
  };
}

/// Whether the caller shares a game.
class Sharing {
  /// Absent unless the caller has shared the game.
  final String? shareCode;

  Sharing({this.shareCode});

  Sharing copyWith({String? shareCode}) => Sharing(shareCode: shareCode ?? this.shareCode);

  factory Sharing.fromJson(Map<String, dynamic> json) => Sharing(shareCode: json["share_code"]);

  Map<String, dynamic> toJson() => {"share_code": shareCode};
}

/// A shot, and the game after it.
class ShotAnswer {
  final Game game;

  /// The caller had fired at this cell before: `shot` is that one, and nothing changed.
  final bool repeated;

  /// The opponent's shots that this one set off: a bot's answer, or a person's shots ahead. In
  /// a game between people, it is empty when the same shot is sent again.
  final List<Shot> replies;
  final Shot shot;

  ShotAnswer({required this.game, required this.repeated, required this.replies, required this.shot});

  ShotAnswer copyWith({Game? game, bool? repeated, List<Shot>? replies, Shot? shot}) => ShotAnswer(
    game: game ?? this.game,
    repeated: repeated ?? this.repeated,
    replies: replies ?? this.replies,
    shot: shot ?? this.shot,
  );

  factory ShotAnswer.fromJson(Map<String, dynamic> json) => ShotAnswer(
    game: Game.fromJson(json["game"]),
    repeated: json["repeated"],
    replies: List<Shot>.from(json["replies"].map((x) => Shot.fromJson(x))),
    shot: Shot.fromJson(json["shot"]),
  );

  Map<String, dynamic> toJson() => {
    "game": game.toJson(),
    "repeated": repeated,
    "replies": List<dynamic>.from(replies.map((x) => x.toJson())),
    "shot": shot.toJson(),
  };
}

/// Shots in order, all in one page.
class ShotList {
  final List<Shot> items;

  ShotList({required this.items});

  ShotList copyWith({List<Shot>? items}) => ShotList(items: items ?? this.items);

  factory ShotList.fromJson(Map<String, dynamic> json) =>
      ShotList(items: List<Shot>.from(json["items"].map((x) => Shot.fromJson(x))));

  Map<String, dynamic> toJson() => {"items": List<dynamic>.from(items.map((x) => x.toJson()))};
}

/// Where to fire.
class ShotRequest {
  /// A row's letter and a column's number, as people type them: `B-4`, `b4` or `4B`.
  final String at;

  /// Refuse with `stale` if the game is at another version, unless this is a retry.
  final int? expectedVersion;

  ShotRequest({required this.at, this.expectedVersion});

  ShotRequest copyWith({String? at, int? expectedVersion}) =>
      ShotRequest(at: at ?? this.at, expectedVersion: expectedVersion ?? this.expectedVersion);

  factory ShotRequest.fromJson(Map<String, dynamic> json) =>
      ShotRequest(at: json["at"], expectedVersion: json["expected_version"]);

  Map<String, dynamic> toJson() => {"at": at, "expected_version": expectedVersion};
}

/// A page of a tournament's standings.
class StandingList {
  final List<TournamentStanding> items;

  /// The `cursor` of the next page. The last page has none.
  final String? nextCursor;

  StandingList({required this.items, this.nextCursor});

  StandingList copyWith({List<TournamentStanding>? items, String? nextCursor}) =>
      StandingList(items: items ?? this.items, nextCursor: nextCursor ?? this.nextCursor);

  factory StandingList.fromJson(Map<String, dynamic> json) => StandingList(
    items: List<TournamentStanding>.from(json["items"].map((x) => TournamentStanding.fromJson(x))),
    nextCursor: json["next_cursor"],
  );

  Map<String, dynamic> toJson() => {
    "items": List<dynamic>.from(items.map((x) => x.toJson())),
    "next_cursor": nextCursor,
  };
}

class TournamentStanding {
  /// Present, and true, while the tournament runs on without this player.
  final bool? out;
  final PlayerName player;

  /// From 1. Equal scores share one, unless `tiebreak` parts them.
  final int rank;

  /// A point for each win and each bye. In an arena, only for winning a real game.
  final int score;

  /// In a Swiss: the sum of the opponents' scores when the last round ended.
  final int? tiebreak;

  TournamentStanding({this.out, required this.player, required this.rank, required this.score, this.tiebreak});

  TournamentStanding copyWith({bool? out, PlayerName? player, int? rank, int? score, int? tiebreak}) =>
      TournamentStanding(
        out: out ?? this.out,
        player: player ?? this.player,
        rank: rank ?? this.rank,
        score: score ?? this.score,
        tiebreak: tiebreak ?? this.tiebreak,
      );

  factory TournamentStanding.fromJson(Map<String, dynamic> json) => TournamentStanding(
    out: json["out"],
    player: PlayerName.fromJson(json["player"]),
    rank: json["rank"],
    score: json["score"],
    tiebreak: json["tiebreak"],
  );

  Map<String, dynamic> toJson() => {
    "out": out,
    "player": player.toJson(),
    "rank": rank,
    "score": score,
    "tiebreak": tiebreak,
  };
}

/// A page of tournaments.
class TournamentList {
  final List<Tournament> items;

  /// The `cursor` of the next page. The last page has none.
  final String? nextCursor;

  TournamentList({required this.items, this.nextCursor});

  TournamentList copyWith({List<Tournament>? items, String? nextCursor}) =>
      TournamentList(items: items ?? this.items, nextCursor: nextCursor ?? this.nextCursor);

  factory TournamentList.fromJson(Map<String, dynamic> json) => TournamentList(
    items: List<Tournament>.from(json["items"].map((x) => Tournament.fromJson(x))),
    nextCursor: json["next_cursor"],
  );

  Map<String, dynamic> toJson() => {
    "items": List<dynamic>.from(items.map((x) => x.toJson())),
    "next_cursor": nextCursor,
  };
}

/// A public tournament has a `name` and a `starts_at`, and a private one a `maker`.
class Tournament {
  final bool accountsOnly;

  /// In an arena.
  final int? durationSeconds;
  final TournamentFormat format;
  final String id;

  /// What a player needs to see and enter a private tournament, while it is open. The team is
  /// not shown it.
  final String? inviteCode;
  final PlayerName? maker;
  final int maxPlayers;
  final String? name;

  /// From the start on, it includes those who are out.
  final int playerCount;
  final TournamentRepeat? repeat;

  /// From 1. An arena has one.
  final int? round;

  /// While it runs: the deadline of the round's games, or when an arena stops pairing.
  final DateTime? roundEndsAt;

  /// The time for each round, in a knockout or a Swiss.
  final int? roundSeconds;

  /// As it was asked for, and from the start on, as the field needs. A Swiss can end sooner.
  final int? rounds;

  /// The `name` of one of `GET /v1/rule-sets`. Do not offer a tournament whose rules the app
  /// does not know.
  final String rules;
  final DateTime? startsAt;
  final TournamentStatus status;
  final PlayerName? winner;
  final TournamentEntry? you;

  Tournament({
    required this.accountsOnly,
    this.durationSeconds,
    required this.format,
    required this.id,
    this.inviteCode,
    this.maker,
    required this.maxPlayers,
    this.name,
    required this.playerCount,
    this.repeat,
    this.round,
    this.roundEndsAt,
    this.roundSeconds,
    this.rounds,
    required this.rules,
    this.startsAt,
    required this.status,
    this.winner,
    this.you,
  });

  Tournament copyWith({
    bool? accountsOnly,
    int? durationSeconds,
    TournamentFormat? format,
    String? id,
    String? inviteCode,
    PlayerName? maker,
    int? maxPlayers,
    String? name,
    int? playerCount,
    TournamentRepeat? repeat,
    int? round,
    DateTime? roundEndsAt,
    int? roundSeconds,
    int? rounds,
    String? rules,
    DateTime? startsAt,
    TournamentStatus? status,
    PlayerName? winner,
    TournamentEntry? you,
  }) => Tournament(
    accountsOnly: accountsOnly ?? this.accountsOnly,
    durationSeconds: durationSeconds ?? this.durationSeconds,
    format: format ?? this.format,
    id: id ?? this.id,
    inviteCode: inviteCode ?? this.inviteCode,
    maker: maker ?? this.maker,
    maxPlayers: maxPlayers ?? this.maxPlayers,
    name: name ?? this.name,
    playerCount: playerCount ?? this.playerCount,
    repeat: repeat ?? this.repeat,
    round: round ?? this.round,
    roundEndsAt: roundEndsAt ?? this.roundEndsAt,
    roundSeconds: roundSeconds ?? this.roundSeconds,
    rounds: rounds ?? this.rounds,
    rules: rules ?? this.rules,
    startsAt: startsAt ?? this.startsAt,
    status: status ?? this.status,
    winner: winner ?? this.winner,
    you: you ?? this.you,
  );

  factory Tournament.fromJson(Map<String, dynamic> json) => Tournament(
    accountsOnly: json["accounts_only"],
    durationSeconds: json["duration_seconds"],
    format: json["format"] as TournamentFormat,
    id: json["id"],
    inviteCode: json["invite_code"],
    maker: json["maker"] == null ? null : PlayerName.fromJson(json["maker"]),
    maxPlayers: json["max_players"],
    name: json["name"],
    playerCount: json["player_count"],
    repeat: json["repeat"] as TournamentRepeat?,
    round: json["round"],
    roundEndsAt: json["round_ends_at"] == null ? null : DateTime.parse(json["round_ends_at"]),
    roundSeconds: json["round_seconds"],
    rounds: json["rounds"],
    rules: json["rules"],
    startsAt: json["starts_at"] == null ? null : DateTime.parse(json["starts_at"]),
    status: json["status"] as TournamentStatus,
    winner: json["winner"] == null ? null : PlayerName.fromJson(json["winner"]),
    you: json["you"] == null ? null : TournamentEntry.fromJson(json["you"]),
  );

  Map<String, dynamic> toJson() => {
    "accounts_only": accountsOnly,
    "duration_seconds": durationSeconds,
    "format": format.value,
    "id": id,
    "invite_code": inviteCode,
    "maker": maker?.toJson(),
    "max_players": maxPlayers,
    "name": name,
    "player_count": playerCount,
    "repeat": repeat?.value,
    "round": round,
    "round_ends_at": roundEndsAt?.toIso8601String(),
    "round_seconds": roundSeconds,
    "rounds": rounds,
    "rules": rules,
    "starts_at": startsAt?.toIso8601String(),
    "status": status.value,
    "winner": winner?.toJson(),
    "you": you?.toJson(),
  };
}

/// How often a tournament is held.
extension type const TournamentRepeat(String value) {
  static const daily = TournamentRepeat("daily");
  static const weekly = TournamentRepeat("weekly");
}

/// An `open` tournament takes entries, and has not started.
extension type const TournamentStatus(String value) {
  static const open = TournamentStatus("open");
  static const running = TournamentStatus("running");
  static const finished = TournamentStatus("finished");
  static const cancelled = TournamentStatus("cancelled");
}

/// The caller's part in a tournament that they have entered.
class TournamentEntry {
  /// The caller's game, while it is open.
  final String? gameId;

  /// Whether a fleet waits for the caller's next game. Without one, that game gets a random
  /// fleet.
  final bool hasFleet;

  /// Present, and true, while the tournament runs on without the caller, who has lost or
  /// withdrawn.
  final bool? out;
  final int rank;
  final int score;

  TournamentEntry({this.gameId, required this.hasFleet, this.out, required this.rank, required this.score});

  TournamentEntry copyWith({String? gameId, bool? hasFleet, bool? out, int? rank, int? score}) => TournamentEntry(
    gameId: gameId ?? this.gameId,
    hasFleet: hasFleet ?? this.hasFleet,
    out: out ?? this.out,
    rank: rank ?? this.rank,
    score: score ?? this.score,
  );

  factory TournamentEntry.fromJson(Map<String, dynamic> json) => TournamentEntry(
    gameId: json["game_id"],
    hasFleet: json["has_fleet"],
    out: json["out"],
    rank: json["rank"],
    score: json["score"],
  );

  Map<String, dynamic> toJson() => {"game_id": gameId, "has_fleet": hasFleet, "out": out, "rank": rank, "score": score};
}

/// A new username for an account.
class UsernameChange {
  /// Needed if the player `has_password`.
  final String? currentPassword;

  /// As for signing up.
  final String username;

  UsernameChange({this.currentPassword, required this.username});

  UsernameChange copyWith({String? currentPassword, String? username}) =>
      UsernameChange(currentPassword: currentPassword ?? this.currentPassword, username: username ?? this.username);

  factory UsernameChange.fromJson(Map<String, dynamic> json) =>
      UsernameChange(currentPassword: json["current_password"], username: json["username"]);

  Map<String, dynamic> toJson() => {"current_password": currentPassword, "username": username};
}

/// A code with which anyone can follow a game, at `GET /v1/watch/{watch_code}`.
class WatchLink {
  final String watchCode;

  WatchLink({required this.watchCode});

  WatchLink copyWith({String? watchCode}) => WatchLink(watchCode: watchCode ?? this.watchCode);

  factory WatchLink.fromJson(Map<String, dynamic> json) => WatchLink(watchCode: json["watch_code"]);

  Map<String, dynamic> toJson() => {"watch_code": watchCode};
}

/// The played shots of a game, and what they have found. It never shows a ship that is
/// afloat.
class WatchedGame {
  final DateTime? deadline;
  final WinReason? reason;
  final String rules;
  final List<WatchedShot> shots;

  /// The second is there once a player has joined.
  final List<WatchedSide> sides;
  final GameStatus status;

  /// Whose turn it is, as a place in `sides`: 0 or 1.
  final int? turn;
  final int version;

  /// A place in `sides`.
  final int? winner;

  WatchedGame({
    this.deadline,
    this.reason,
    required this.rules,
    required this.shots,
    required this.sides,
    required this.status,
    this.turn,
    required this.version,
    this.winner,
  });

  WatchedGame copyWith({
    DateTime? deadline,
    WinReason? reason,
    String? rules,
    List<WatchedShot>? shots,
    List<WatchedSide>? sides,
    GameStatus? status,
    int? turn,
    int? version,
    int? winner,
  }) => WatchedGame(
    deadline: deadline ?? this.deadline,
    reason: reason ?? this.reason,
    rules: rules ?? this.rules,
    shots: shots ?? this.shots,
    sides: sides ?? this.sides,
    status: status ?? this.status,
    turn: turn ?? this.turn,
    version: version ?? this.version,
    winner: winner ?? this.winner,
  );

  factory WatchedGame.fromJson(Map<String, dynamic> json) => WatchedGame(
    deadline: json["deadline"] == null ? null : DateTime.parse(json["deadline"]),
    reason: json["reason"] as WinReason?,
    rules: json["rules"],
    shots: List<WatchedShot>.from(json["shots"].map((x) => WatchedShot.fromJson(x))),
    sides: List<WatchedSide>.from(json["sides"].map((x) => WatchedSide.fromJson(x))),
    status: json["status"] as GameStatus,
    turn: json["turn"],
    version: json["version"],
    winner: json["winner"],
  );

  Map<String, dynamic> toJson() => {
    "deadline": deadline?.toIso8601String(),
    "reason": reason?.value,
    "rules": rules,
    "shots": List<dynamic>.from(shots.map((x) => x.toJson())),
    "sides": List<dynamic>.from(sides.map((x) => x.toJson())),
    "status": status.value,
    "turn": turn,
    "version": version,
    "winner": winner,
  };
}

class WatchedShot {
  final String at;

  /// Who fired it, as a place in `sides`.
  final int by;
  final int number;
  final ShotResult result;

  /// The ship that it sank.
  final Ship? ship;

  WatchedShot({required this.at, required this.by, required this.number, required this.result, this.ship});

  WatchedShot copyWith({String? at, int? by, int? number, ShotResult? result, Ship? ship}) => WatchedShot(
    at: at ?? this.at,
    by: by ?? this.by,
    number: number ?? this.number,
    result: result ?? this.result,
    ship: ship ?? this.ship,
  );

  factory WatchedShot.fromJson(Map<String, dynamic> json) => WatchedShot(
    at: json["at"],
    by: json["by"],
    number: json["number"],
    result: json["result"] as ShotResult,
    ship: json["ship"] == null ? null : Ship.fromJson(json["ship"]),
  );

  Map<String, dynamic> toJson() => {
    "at": at,
    "by": by,
    "number": number,
    "result": result.value,
    "ship": ship?.toJson(),
  };
}

/// A player, and their own waters as the opponent knows them.
class WatchedSide {
  /// The sizes not yet sunk, largest first.
  final List<int> afloat;

  /// Row A first: `.` unknown, `o` miss, `~` marked water, `x` hit, `X` sunk.
  final List<String> grid;
  final PlayerName player;
  final List<Ship> sunk;

  WatchedSide({required this.afloat, required this.grid, required this.player, required this.sunk});

  WatchedSide copyWith({List<int>? afloat, List<String>? grid, PlayerName? player, List<Ship>? sunk}) => WatchedSide(
    afloat: afloat ?? this.afloat,
    grid: grid ?? this.grid,
    player: player ?? this.player,
    sunk: sunk ?? this.sunk,
  );

  factory WatchedSide.fromJson(Map<String, dynamic> json) => WatchedSide(
    afloat: List<int>.from(json["afloat"].map((x) => x)),
    grid: List<String>.from(json["grid"].map((x) => x)),
    player: PlayerName.fromJson(json["player"]),
    sunk: List<Ship>.from(json["sunk"].map((x) => Ship.fromJson(x))),
  );

  Map<String, dynamic> toJson() => {
    "afloat": List<dynamic>.from(afloat.map((x) => x)),
    "grid": List<dynamic>.from(grid.map((x) => x)),
    "player": player.toJson(),
    "sunk": List<dynamic>.from(sunk.map((x) => x.toJson())),
  };
}
