// Generated from openapi/openapi.json by `tests/e2e/run types_dart`. Do not edit.

import '../net/call.dart';
import '../net/events.dart';
import 'models.dart';

/// Every route of the API, named after its `operationId`.
abstract class Routes {
  /// Makes any call, with the client's session and retries. [parse] gets the answer's JSON, which is empty for a 204.
  Future<T> send<T>(Call call, T Function(Map<String, dynamic> json) parse);

  /// Reads one connection to an event stream. Unlike a watch, it neither reconnects nor catches up.
  Stream<ServerEvent> listen(Call call);

  /// List a game's shots
  ///
  /// Both players' shots, in order.
  ///
  /// - `id`: The game's id.
  /// - `after`: Leave out the shots up to this number.
  ///
  /// `GET /v1/games/{id}/shots`
  Future<ShotList> listShots(String id, {int? after}) =>
      send(Call('GET', '/v1/games/${segment(id)}/shots', query: {'after': after}), ShotList.fromJson);

  /// Fire a shot
  ///
  /// Safe to retry: the cell is the idempotency key, so firing at it again gives the first shot with
  /// `repeated`, whoever's turn it is. A refusal costs no turn.
  ///
  /// - `id`: The game's id.
  ///
  /// `POST /v1/games/{id}/shots`
  Future<ShotAnswer> fire(String id, ShotRequest body) =>
      send(Call('POST', '/v1/games/${segment(id)}/shots', body: body.toJson()), ShotAnswer.fromJson);

  /// Fire ahead
  ///
  /// Fires without waiting for the turn, and gives the result at once. The server plays the shot when the
  /// turn comes, and until then the opponent can learn nothing of it. On the caller's own turn it is a plain
  /// shot. It cannot be taken back, and is void if the game ends first. The cell is the idempotency key.
  ///
  /// - `id`: The game's id.
  ///
  /// `POST /v1/games/{id}/shots/ahead`
  Future<AheadAnswer> fireAhead(String id, ShotRequest body) =>
      send(Call('POST', '/v1/games/${segment(id)}/shots/ahead', body: body.toJson()), AheadAnswer.fromJson);

  /// Get a game
  ///
  /// The game as the caller may see it. To anyone who is not in it, it does not exist.
  ///
  /// - `id`: The game's id.
  ///
  /// `GET /v1/games/{id}`
  Future<Game> getGame(String id) => send(Call('GET', '/v1/games/${segment(id)}'), Game.fromJson);

  /// List the caller's games
  ///
  /// Without `order`, the open ones come first, newest first, and then those that ended, latest first.
  ///
  /// - `rules`: `all`, or the names of rule sets, separated by commas; `classic` by default.
  /// - `tournaments`: Also the games of tournaments.
  /// - `status`: Only the games with this status.
  /// - `needsYou`: Only the games that have an `action` for the caller.
  /// - `open`: Only the games that have not ended.
  /// - `opponent`: Only the games against this person, by id or username. Ended ones are then in the order of `updated_at`.
  /// - `order`: `deadline` lists open games alone: those that need the caller first, then the nearest deadline.
  /// - `cursor`: The `next_cursor` of the page before.
  /// - `limit`: The size of a page; 20 by default.
  ///
  /// `GET /v1/games`
  Future<GameList> listGames({
    String? rules,
    bool? tournaments,
    GameStatus? status,
    bool? needsYou,
    bool? open,
    String? opponent,
    String? order,
    String? cursor,
    int? limit,
  }) => send(
    Call(
      'GET',
      '/v1/games',
      query: {
        'rules': rules,
        'tournaments': tournaments,
        'status': status,
        'needs_you': needsYou,
        'open': open,
        'opponent': opponent,
        'order': order,
        'cursor': cursor,
        'limit': limit,
      },
    ),
    GameList.fromJson,
  );

  /// Create a game
  ///
  /// With `bot` it is ready for the fleet at once. With `opponent` it is a challenge, which waits for
  /// that player to accept. With neither it has an `invite_code` for anyone to accept. A wait expires
  /// after 7 days.
  ///
  /// - `idempotencyKey`: Any text of the client's choice, such as a UUID. The same key gives the same game, and is refused with a different request.
  ///
  /// `POST /v1/games`
  Future<Game> createGame(GameRequest body, {String? idempotencyKey}) => send(
    Call('POST', '/v1/games', headers: {'Idempotency-Key': idempotencyKey ?? newKey()}, body: body.toJson()),
    Game.fromJson,
  );

  /// Resign
  ///
  /// Loses the battle. Before the battle it cancels the game, and after the end it changes nothing.
  ///
  /// - `id`: The game's id.
  ///
  /// `POST /v1/games/{id}/resign`
  Future<Game> resignGame(String id) => send(Call('POST', '/v1/games/${segment(id)}/resign'), Game.fromJson);

  /// Cancel a game
  ///
  /// Leaves a game before its battle, as resigning does. Once the battle has begun it is refused, and
  /// nothing changes. Cancelling again changes nothing. For a wait that was `matched`, this and
  /// resigning act on its `matched_game_id`, and give that game.
  ///
  /// - `id`: The game's id.
  ///
  /// `POST /v1/games/{id}/cancel`
  Future<Game> cancelGame(String id, CancelRequest body) =>
      send(Call('POST', '/v1/games/${segment(id)}/cancel', body: body.toJson()), Game.fromJson);

  /// Fire at a day's fleet
  ///
  /// Safe to retry: the cell is the idempotency key. A refusal is no miss.
  ///
  /// - `day`: The player's own date. It is open while it is that date anywhere on Earth, and `not_found` before.
  ///
  /// `POST /v1/daily/{day}/shots`
  Future<DailyShotAnswer> fireDaily(String day, DailyShotRequest body) =>
      send(Call('POST', '/v1/daily/${segment(day)}/shots', body: body.toJson()), DailyShotAnswer.fromJson);

  /// Get a day's fleet
  ///
  /// Everybody shoots at the same hidden fleet, alone, and has one try. Strangers are not ranked, since a
  /// second account could look first.
  ///
  /// - `day`: The player's own date. It is open while it is that date anywhere on Earth, and `not_found` before.
  ///
  /// `GET /v1/daily/{day}`
  Future<Daily> getDaily(String day) => send(Call('GET', '/v1/daily/${segment(day)}'), Daily.fromJson);

  /// List friends' results of a day
  ///
  /// Those who are done, with the fewest misses first. It is empty until the caller is done.
  ///
  /// - `day`: The player's own date. It is open while it is that date anywhere on Earth, and `not_found` before.
  ///
  /// `GET /v1/daily/{day}/friends`
  Future<DailyResultList> listDailyFriends(String day) =>
      send(Call('GET', '/v1/daily/${segment(day)}/friends'), DailyResultList.fromJson);

  /// Place the caller's fleet
  ///
  /// The creator may place while still waiting. A fleet can be replaced until the battle starts, which
  /// is when both are in. The same fleet again, or `auto` after `auto`, is a retry and changes nothing.
  ///
  /// - `id`: The game's id.
  ///
  /// `PUT /v1/games/{id}/fleet`
  Future<Game> placeFleet(String id, FleetRequest body) =>
      send(Call('PUT', '/v1/games/${segment(id)}/fleet', body: body.toJson()), Game.fromJson);

  /// Draw a random fleet
  ///
  /// Every legal fleet is equally likely. To shuffle, draw until one pleases and then place it.
  ///
  /// - `rules`: The `name` of one of `GET /v1/rule-sets`; `classic` by default.
  ///
  /// `GET /v1/fleets/random`
  Future<Fleet> getRandomFleet({String? rules}) =>
      send(Call('GET', '/v1/fleets/random', query: {'rules': rules}), Fleet.fromJson);

  /// Check a fleet
  ///
  /// A fleet that breaks the rules is refused with every fault and its cells.
  ///
  /// `POST /v1/fleets/check`
  Future<Fleet> checkFleet(FleetCheck body) =>
      send(Call('POST', '/v1/fleets/check', body: body.toJson()), Fleet.fromJson);

  /// Accept a challenge
  ///
  /// For the challenged player. Accepting again changes nothing.
  ///
  /// - `id`: The game's id.
  ///
  /// `POST /v1/games/{id}/accept`
  Future<Game> acceptChallenge(String id, Acceptance body) =>
      send(Call('POST', '/v1/games/${segment(id)}/accept', body: body.toJson()), Game.fromJson);

  /// Decline a challenge
  ///
  /// For the challenged player. Declining again changes nothing.
  ///
  /// - `id`: The game's id.
  ///
  /// `POST /v1/games/{id}/decline`
  Future<Game> declineChallenge(String id) => send(Call('POST', '/v1/games/${segment(id)}/decline'), Game.fromJson);

  /// Ask for a rematch
  ///
  /// Both players get the same new game. The first to ask challenges the other, whose asking accepts.
  /// The player who shot second starts. It keeps the rules, and is never rated. If it is cancelled, asking again gives
  /// that same game, unless `after` names it.
  ///
  /// - `id`: The game's id.
  ///
  /// `POST /v1/games/{id}/rematch`
  Future<Game> askRematch(String id, RematchRequest body) =>
      send(Call('POST', '/v1/games/${segment(id)}/rematch', body: body.toJson()), Game.fromJson);

  /// Find an opponent
  ///
  /// Joins the game that has waited longest on equal terms, or makes one that waits. Asking again while
  /// it waits gives the same game. A wait lasts 7 days, but for the 30-second clock a minute from the
  /// last asking: ask again with the same `Idempotency-Key`. Cancelling the game ends the
  /// wait, and so does the end of the player's last session.
  ///
  /// A wait that is made with `bot_after_seconds` lasts until its `bot_at`, and needs no renewing. Asking
  /// again neither adds, moves nor removes that bot.
  ///
  /// With five matches that wait for the caller's fleet, this is `too_many_games`, with the reason
  /// `place_first`. On the 30-second clock a match counts until its battle begins.
  ///
  /// Both players' wishes must hold. Once two waits come to suit each other, one that has wishes is
  /// cancelled as `matched`, and its player joins the other: `matched_game_id` and its key give that game.
  ///
  /// - `idempotencyKey`: Any text of the client's choice, such as a UUID. The same key gives the same game, and is refused with a different request.
  ///
  /// `POST /v1/matchmaking`
  Future<Game> findMatch(MatchRequest body, {String? idempotencyKey}) => send(
    Call('POST', '/v1/matchmaking', headers: {'Idempotency-Key': idempotencyKey ?? newKey()}, body: body.toJson()),
    Game.fromJson,
  );

  /// List where somebody waits
  ///
  /// Asking for a match on these terms gives an opponent at once, unless a wish or a block keeps the two apart.
  ///
  /// `GET /v1/queues`
  Future<QueueList> listQueues() => send(Call('GET', '/v1/queues'), QueueList.fromJson);

  /// Preview an invite
  ///
  /// For the page that a shared link opens.
  ///
  /// - `inviteCode`: In any letter case.
  ///
  /// `GET /v1/invites/{invite_code}`
  Future<Invite> getInvite(String inviteCode) =>
      send(Call('GET', '/v1/invites/${segment(inviteCode)}', isPublic: true), Invite.fromJson);

  /// Accept an invite
  ///
  /// The first to accept gets the seat. Accepting again changes nothing.
  ///
  /// - `inviteCode`: In any letter case.
  ///
  /// `POST /v1/invites/{invite_code}/accept`
  Future<Game> acceptInvite(String inviteCode, Acceptance body) =>
      send(Call('POST', '/v1/invites/${segment(inviteCode)}/accept', body: body.toJson()), Game.fromJson);

  /// Follow a game
  ///
  /// The events are `joined`, `ready`, `started`, `shot`, and at the end `finished` or `cancelled`;
  /// later versions may add more. Each comes once, in order. The data of `shot` is a Shot, and that of
  /// the others a GameEvent. When the deadline moves with no other event, `deadline` comes, with no id.
  /// So does `reaction`, whose data is a Reaction, and in a game with `finish_by`, `deadline_near`. The stream closes after the last event, or when the session ends.
  ///
  /// - `id`: The game's id.
  /// - `ticket`: In place of the `Authorization` header.
  /// - `lastEventId`: In place of the `Last-Event-ID` header, which wins if both are given. So does `lastEventId`, which stream libraries add when they reconnect.
  ///
  /// `GET /v1/games/{id}/events`
  Stream<ServerEvent> streamGameEvents(String id, {String? ticket, String? lastEventId}) =>
      listen(Call('GET', '/v1/games/${segment(id)}/events', query: {'ticket': ticket, 'last_event_id': lastEventId}));

  /// Follow all the caller's games
  ///
  /// Each change is the event `game`, whose data is a Game without `you.ships`. The stream opens with
  /// one for each game that is open or that ended since `Last-Event-ID`. It may repeat itself or skip
  /// to the newest state, so go by `version`. The events `friend`, with a FriendEvent, and `reaction`, with a
  /// Reaction, have no id and are not sent again: read their lists after a reconnection. The same goes for
  /// `deadline_near`, with a GameEvent, in a game that has `finish_by`. Later versions may add more.
  ///
  /// - `ticket`: In place of the `Authorization` header.
  /// - `lastEventId`: In place of the `Last-Event-ID` header, which wins if both are given. So does `lastEventId`, which stream libraries add when they reconnect.
  /// - `rules`: `all`, or the names of rule sets with commas; `classic` by default.
  /// - `tournaments`: Also the games of tournaments.
  ///
  /// `GET /v1/me/events`
  Stream<ServerEvent> streamMyEvents({String? ticket, String? lastEventId, String? rules, bool? tournaments}) => listen(
    Call(
      'GET',
      '/v1/me/events',
      query: {'ticket': ticket, 'last_event_id': lastEventId, 'rules': rules, 'tournaments': tournaments},
    ),
  );

  /// Get a ticket for streams
  ///
  /// A browser's `EventSource` cannot send a token, so it sends this as `?ticket=`.
  ///
  /// `POST /v1/event-tickets`
  Future<EventTicket> createEventTicket() => send(Call('POST', '/v1/event-tickets'), EventTicket.fromJson);

  /// Get a finished game's record
  ///
  /// The one place where the opponent's fleet is revealed.
  ///
  /// - `id`: The game's id.
  ///
  /// `GET /v1/games/{id}/record`
  Future<GameRecord> getRecord(String id) => send(Call('GET', '/v1/games/${segment(id)}/record'), GameRecord.fromJson);

  /// Review a finished game
  ///
  /// Each shot's chance beside the best on the board, and both players' luck and skill. The same game
  /// always gets the same review.
  ///
  /// - `id`: The game's id.
  /// - `before`: Add the `heat_map` from before the shot of this number.
  ///
  /// `GET /v1/games/{id}/review`
  Future<Review> getReview(String id, {int? before}) =>
      send(Call('GET', '/v1/games/${segment(id)}/review', query: {'before': before}), Review.fromJson);

  /// Get the caller's share code
  ///
  /// It makes none, and does not tell whether the opponent has one.
  ///
  /// - `id`: The game's id.
  ///
  /// `GET /v1/games/{id}/share`
  Future<Sharing> getSharing(String id) => send(Call('GET', '/v1/games/${segment(id)}/share'), Sharing.fromJson);

  /// Share a finished game
  ///
  /// Anyone who has the code can read the caller's record of it, with both players' names. Asking again
  /// gives the same code. It ends when it is withdrawn, or the caller is deleted or suspended.
  ///
  /// - `id`: The game's id.
  ///
  /// `POST /v1/games/{id}/share`
  Future<Share> shareGame(String id) => send(Call('POST', '/v1/games/${segment(id)}/share'), Share.fromJson);

  /// Withdraw a share code
  ///
  /// The opponent's own code, if they have one, goes on. Sharing again makes a new code.
  ///
  /// - `id`: The game's id.
  ///
  /// `DELETE /v1/games/{id}/share`
  Future<void> unshareGame(String id) => send(Call('DELETE', '/v1/games/${segment(id)}/share'), (_) {});

  /// Get a shared game
  ///
  /// The record of the player who shared it, who is its `you`. It needs no token.
  ///
  /// `GET /v1/shared/{share_code}`
  Future<GameRecord> getSharedGame(String shareCode) =>
      send(Call('GET', '/v1/shared/${segment(shareCode)}', isPublic: true), GameRecord.fromJson);

  /// List tournaments
  ///
  /// The public ones, and the private ones that the caller has made or entered. The one that was made last is first.
  ///
  /// - `entered`: Only those that the caller has entered.
  /// - `inviteCode`: Only the private tournament that has this code, for one that was typed. An empty one finds nothing.
  /// - `cursor`: The `next_cursor` of the page before.
  /// - `limit`: The size of a page; 20 by default.
  ///
  /// `GET /v1/tournaments`
  Future<TournamentList> listTournaments({
    TournamentStatus? status,
    bool? entered,
    String? inviteCode,
    String? cursor,
    int? limit,
  }) => send(
    Call(
      'GET',
      '/v1/tournaments',
      query: {'status': status, 'entered': entered, 'invite_code': inviteCode, 'cursor': cursor, 'limit': limit},
    ),
    TournamentList.fromJson,
  );

  /// Make a tournament for friends
  ///
  /// Up to 64 enter by its `invite_code`, and the caller has entered. It is cancelled unless the caller
  /// starts it within seven days.
  ///
  /// - `idempotencyKey`: Any text of the client's choice. The same key gives the same tournament.
  ///
  /// `POST /v1/tournaments`
  Future<Tournament> createTournament(CupRequest body, {String? idempotencyKey}) => send(
    Call('POST', '/v1/tournaments', headers: {'Idempotency-Key': idempotencyKey ?? newKey()}, body: body.toJson()),
    Tournament.fromJson,
  );

  /// Get a tournament
  ///
  /// - `id`: The tournament's id.
  /// - `inviteCode`: Opens a private tournament to someone who has not entered it.
  ///
  /// `GET /v1/tournaments/{id}`
  Future<Tournament> getTournament(String id, {String? inviteCode}) =>
      send(Call('GET', '/v1/tournaments/${segment(id)}', query: {'invite_code': inviteCode}), Tournament.fromJson);

  /// List a tournament's standings
  ///
  /// By score, in a Swiss then by the opponents' scores, and then by seed. Before the start it lists the
  /// entrants. A result shows within a second of its game's end.
  ///
  /// - `id`: The tournament's id.
  /// - `around`: `me` centres the first page on the caller, or gives the top if they have not entered.
  /// - `inviteCode`: Opens a private tournament to someone who has not entered it.
  /// - `cursor`: The `next_cursor` of the page before.
  /// - `limit`: The size of a page; 20 by default.
  ///
  /// `GET /v1/tournaments/{id}/standings`
  Future<StandingList> listStandings(String id, {String? around, String? inviteCode, String? cursor, int? limit}) =>
      send(
        Call(
          'GET',
          '/v1/tournaments/${segment(id)}/standings',
          query: {'around': around, 'invite_code': inviteCode, 'cursor': cursor, 'limit': limit},
        ),
        StandingList.fromJson,
      );

  /// List a tournament's pairings
  ///
  /// In the order of rounds and places. An arena's are all of round 1, in the order in which they began.
  ///
  /// - `id`: The tournament's id.
  /// - `round`: Only those of this round.
  /// - `inviteCode`: Opens a private tournament to someone who has not entered it.
  /// - `cursor`: The `next_cursor` of the page before.
  /// - `limit`: The size of a page; 20 by default.
  ///
  /// `GET /v1/tournaments/{id}/pairings`
  Future<PairingList> listPairings(String id, {int? round, String? inviteCode, String? cursor, int? limit}) => send(
    Call(
      'GET',
      '/v1/tournaments/${segment(id)}/pairings',
      query: {'round': round, 'invite_code': inviteCode, 'cursor': cursor, 'limit': limit},
    ),
    PairingList.fromJson,
  );

  /// Start one's own tournament
  ///
  /// Its first round begins at once. With under two entrants it is cancelled. Doing it again changes nothing.
  ///
  /// - `id`: The tournament's id.
  ///
  /// `POST /v1/tournaments/{id}/start`
  Future<Tournament> startTournament(String id) =>
      send(Call('POST', '/v1/tournaments/${segment(id)}/start'), Tournament.fromJson);

  /// Cancel one's own tournament
  ///
  /// Only before its start. For one that has ended it changes nothing.
  ///
  /// - `id`: The tournament's id.
  ///
  /// `POST /v1/tournaments/{id}/cancel`
  Future<Tournament> cancelTournament(String id) =>
      send(Call('POST', '/v1/tournaments/${segment(id)}/cancel'), Tournament.fromJson);

  /// Enter a tournament, or set the next fleet
  ///
  /// A fleet serves for one game, and without one a game gets a random fleet. An entrant can send the next
  /// at any time; sending none leaves the one that waits. An arena takes entries until its time is up. A guest
  /// is refused with the reason `account_required` if the tournament is `accounts_only`.
  ///
  /// - `id`: The tournament's id.
  /// - `idempotencyKey`: Any text of the client's choice. Send one with a fleet: if a round takes the fleet before a retry arrives, the retry then does not set it again for the next.
  ///
  /// `PUT /v1/tournaments/{id}/entry`
  Future<Tournament> enterTournament(String id, EntryRequest body, {String? idempotencyKey}) => send(
    Call(
      'PUT',
      '/v1/tournaments/${segment(id)}/entry',
      headers: {'Idempotency-Key': idempotencyKey ?? newKey()},
      body: body.toJson(),
    ),
    Tournament.fromJson,
  );

  /// Withdraw from a tournament
  ///
  /// After the start it is a forfeit: the caller's game is resigned, and they are not paired again. Only an
  /// arena can be entered again, with the same score. It changes nothing for someone who is not in it.
  ///
  /// - `id`: The tournament's id.
  ///
  /// `DELETE /v1/tournaments/{id}/entry`
  Future<void> withdrawFromTournament(String id) =>
      send(Call('DELETE', '/v1/tournaments/${segment(id)}/entry'), (_) {});

  /// Ask for the next game of an arena
  ///
  /// It gives a game that is `playing`, or one that is `waiting` and begins when another player asks. A
  /// wait lasts a minute. Asking again gives the same open game, and renews a wait. Once the arena's time
  /// is up, it is `entry_closed`.
  ///
  /// - `id`: The tournament's id.
  ///
  /// `POST /v1/tournaments/{id}/next`
  Future<Game> nextArenaGame(String id) => send(Call('POST', '/v1/tournaments/${segment(id)}/next'), Game.fromJson);

  /// Get a code for spectators
  ///
  /// A game has one code, the same for both players and in their friends' lists. It is `not_watchable`
  /// once either has closed the game to spectators, and while either is `hidden`, but for a
  /// public tournament's game.
  ///
  /// - `id`: The game's id.
  ///
  /// `POST /v1/games/{id}/watch`
  Future<WatchLink> openToSpectators(String id) =>
      send(Call('POST', '/v1/games/${segment(id)}/watch'), WatchLink.fromJson);

  /// Close a game to spectators
  ///
  /// Either player can, and it is for good. The streams of those who watch end. A public tournament's
  /// game cannot be closed.
  ///
  /// - `id`: The game's id.
  ///
  /// `DELETE /v1/games/{id}/watch`
  Future<void> closeToSpectators(String id) => send(Call('DELETE', '/v1/games/${segment(id)}/watch'), (_) {});

  /// Get a game as a spectator
  ///
  /// It needs no token. A game that may not be watched is `not_found`.
  ///
  /// `GET /v1/watch/{watch_code}`
  Future<WatchedGame> getWatchedGame(String watchCode) =>
      send(Call('GET', '/v1/watch/${segment(watchCode)}', isPublic: true), WatchedGame.fromJson);

  /// Follow a game as a spectator
  ///
  /// It needs no token. The stream opens with the event `game`, whose data is a WatchedGame and whose id
  /// is its `version`, and sends another after each change. It may skip to the newest. It closes after
  /// the game's end, or when the game may no longer be watched.
  ///
  /// `GET /v1/watch/{watch_code}/events`
  Stream<ServerEvent> streamWatchedGame(String watchCode) =>
      listen(Call('GET', '/v1/watch/${segment(watchCode)}/events', isPublic: true));

  /// List the reactions on offer
  ///
  /// `GET /v1/reactions`
  Future<ReactionKeyList> listReactionKeys() =>
      send(Call('GET', '/v1/reactions', isPublic: true), ReactionKeyList.fromJson);

  /// List a game's reactions
  ///
  /// The last twenty, oldest first. Each is kept for 30 days.
  ///
  /// - `id`: The game's id.
  ///
  /// `GET /v1/games/{id}/reactions`
  Future<ReactionList> listReactions(String id) =>
      send(Call('GET', '/v1/games/${segment(id)}/reactions'), ReactionList.fromJson);

  /// Send a reaction
  ///
  /// Both players' streams get the event `reaction`. It moves no `version` and sends no push. A player can
  /// react from the moment that the opponent has joined, and three times after the game has finished.
  /// Across a block it looks sent, and never arrives.
  ///
  /// - `id`: The game's id.
  /// - `idempotencyKey`: Any text of the client's choice. With the same key in the same game, a retry is not sent twice.
  ///
  /// `POST /v1/games/{id}/reactions`
  Future<void> react(String id, NewReaction body, {String? idempotencyKey}) => send(
    Call(
      'POST',
      '/v1/games/${segment(id)}/reactions',
      headers: {'Idempotency-Key': idempotencyKey ?? newKey()},
      body: body.toJson(),
    ),
    (_) {},
  );

  /// List friends and requests
  ///
  /// The requests to answer come first, then the friends, then the requests that the caller sent. The event
  /// `friend` tells of a change to this list, but not of `online` or `watch_code`: read it again for those.
  ///
  /// - `cursor`: The `next_cursor` of the page before.
  /// - `limit`: The size of a page; 20 by default.
  ///
  /// `GET /v1/me/friends`
  Future<FriendList> listFriends({String? cursor, int? limit}) =>
      send(Call('GET', '/v1/me/friends', query: {'cursor': cursor, 'limit': limit}), FriendList.fromJson);

  /// Ask to be friends, or accept
  ///
  /// It accepts if the other has asked, and is safe to retry. A request to someone who has blocked the
  /// caller looks sent, and never arrives. A player may have 200 friends, 50 sent requests that wait and
  /// 100 received ones. Of requests that are not accepted they may send 50 a day, and three a week to one player.
  ///
  /// - `player`: The player's id, or username in any letter case.
  ///
  /// `PUT /v1/me/friends/{player}`
  Future<Friend> addFriend(String player) => send(Call('PUT', '/v1/me/friends/${segment(player)}'), Friend.fromJson);

  /// Withdraw, decline or end a friendship
  ///
  /// It changes nothing if there was none. A block does the same.
  ///
  /// - `player`: The player's id, or username in any letter case.
  ///
  /// `DELETE /v1/me/friends/{player}`
  Future<void> removeFriend(String player) => send(Call('DELETE', '/v1/me/friends/${segment(player)}'), (_) {});

  /// Get a player's record
  ///
  /// Rating, rank, wins, losses and accuracy.
  ///
  /// - `username`: The player's id, or username in any letter case.
  /// - `rules`: The `name` of one of `GET /v1/rule-sets`; `classic` by default.
  ///
  /// `GET /v1/players/{username}`
  Future<Profile> getPlayer(String username, {String? rules}) =>
      send(Call('GET', '/v1/players/${segment(username)}', query: {'rules': rules}), Profile.fromJson);

  /// Get the leaderboard
  ///
  /// Everyone who has played a rated game, best first. Those who are `provisional` come after all others.
  ///
  /// - `rules`: The `name` of one of `GET /v1/rule-sets`; `classic` by default.
  /// - `around`: `me` centres the first page on the caller, or gives the top if they are unrated.
  /// - `cursor`: The `next_cursor` of the page before.
  /// - `limit`: The size of a page; 20 by default.
  ///
  /// `GET /v1/leaderboard`
  Future<Leaderboard> getLeaderboard({String? rules, String? around, String? cursor, int? limit}) => send(
    Call('GET', '/v1/leaderboard', query: {'rules': rules, 'around': around, 'cursor': cursor, 'limit': limit}),
    Leaderboard.fromJson,
  );

  /// Get the top of the leaderboard
  ///
  /// The first twenty, for a visitor who has no session. It has no next page.
  ///
  /// - `rules`: The `name` of one of `GET /v1/rule-sets`; `classic` by default.
  ///
  /// `GET /v1/leaderboard/top`
  Future<Leaderboard> getLeaders({String? rules}) =>
      send(Call('GET', '/v1/leaderboard/top', query: {'rules': rules}, isPublic: true), Leaderboard.fromJson);

  /// List recent opponents
  ///
  /// The people of the caller's last 250 finished games, the latest first.
  ///
  /// - `cursor`: The `next_cursor` of the page before.
  /// - `limit`: The size of a page; 20 by default.
  ///
  /// `GET /v1/me/opponents`
  Future<OpponentList> listOpponents({String? cursor, int? limit}) =>
      send(Call('GET', '/v1/me/opponents', query: {'cursor': cursor, 'limit': limit}), OpponentList.fromJson);

  /// List blocked players
  ///
  /// Those whom the caller has blocked.
  ///
  /// - `cursor`: The `next_cursor` of the page before.
  /// - `limit`: The size of a page; 20 by default.
  ///
  /// `GET /v1/me/blocks`
  Future<BlockList> listBlocks({String? cursor, int? limit}) =>
      send(Call('GET', '/v1/me/blocks', query: {'cursor': cursor, 'limit': limit}), BlockList.fromJson);

  /// Block a player
  ///
  /// Open challenges between the two are cancelled, their new ones never arrive, and matchmaking keeps
  /// the two apart. They are not told. Games under way go on, and an invite is for whoever has its code.
  ///
  /// - `username`: The player's id, or username in any letter case.
  ///
  /// `PUT /v1/me/blocks/{username}`
  Future<void> blockPlayer(String username) => send(Call('PUT', '/v1/me/blocks/${segment(username)}'), (_) {});

  /// Unblock a player
  ///
  /// It changes nothing if they were not blocked.
  ///
  /// - `username`: The player's id, or username in any letter case.
  ///
  /// `DELETE /v1/me/blocks/{username}`
  Future<void> unblockPlayer(String username) => send(Call('DELETE', '/v1/me/blocks/${segment(username)}'), (_) {});

  /// Get a week's or a month's board
  ///
  /// By wins, and then by fewer losses. Guests count, so it is not safe for prizes. A game counts if it is
  /// from matchmaking or a public tournament, between people, and at least one fired ten shots. In one day at most three count between
  /// two players, at most 20 of a player's wins count, and at most three of those are over players under a
  /// day old. A game beyond those limits counts for neither.
  ///
  /// - `period`: `week` or `month` for the present one, or a name such as `2027-W03` or `2027-01`. A week is that of ISO 8601, and both begin in UTC.
  /// - `rules`: The `name` of one of `GET /v1/rule-sets`; `classic` by default.
  /// - `around`: `me` centres the first page on the caller, or gives the top if they are not on the board.
  /// - `friends`: Only the caller and their friends, ranked among themselves.
  /// - `cursor`: The `next_cursor` of the page before.
  /// - `limit`: The size of a page; 20 by default.
  ///
  /// `GET /v1/leaderboards/{period}`
  Future<PeriodBoard> getPeriodBoard(
    String period, {
    String? rules,
    String? around,
    bool? friends,
    String? cursor,
    int? limit,
  }) => send(
    Call(
      'GET',
      '/v1/leaderboards/${segment(period)}',
      query: {'rules': rules, 'around': around, 'friends': friends, 'cursor': cursor, 'limit': limit},
    ),
    PeriodBoard.fromJson,
  );

  /// List the caller's values
  ///
  /// `GET /v1/me/data`
  Future<DataList> listData() => send(Call('GET', '/v1/me/data'), DataList.fromJson);

  /// Get a value
  ///
  /// - `key`: 1 to 64 ASCII letters, digits, `.`, `_` or `-`. Letter case counts.
  ///
  /// `GET /v1/me/data/{key}`
  Future<DataValue> getData(String key) => send(Call('GET', '/v1/me/data/${segment(key)}'), DataValue.fromJson);

  /// Set a value
  ///
  /// A player has up to 20 keys, which no other player can read. The player can write them freely, so
  /// trust nothing in them. Setting the value that is already there succeeds whatever the conditions,
  /// which makes a retry safe.
  ///
  /// - `key`: 1 to 64 ASCII letters, digits, `.`, `_` or `-`. Letter case counts.
  /// - `ifMatch`: Refuse with `stale` unless the value has this `ETag`.
  /// - `ifNoneMatch`: With `*`, refuse with `stale` if the key has a value.
  ///
  /// `PUT /v1/me/data/{key}`
  Future<DataValue> setData(String key, DataValue body, {String? ifMatch, String? ifNoneMatch}) => send(
    Call(
      'PUT',
      '/v1/me/data/${segment(key)}',
      headers: {'If-Match': ifMatch, 'If-None-Match': ifNoneMatch},
      body: body.toJson(),
    ),
    DataValue.fromJson,
  );

  /// Delete a value
  ///
  /// It changes nothing if there was none.
  ///
  /// - `key`: 1 to 64 ASCII letters, digits, `.`, `_` or `-`. Letter case counts.
  /// - `ifMatch`: Refuse with `stale` if the value has another `ETag`.
  ///
  /// `DELETE /v1/me/data/{key}`
  Future<void> deleteData(String key, {String? ifMatch}) =>
      send(Call('DELETE', '/v1/me/data/${segment(key)}', headers: {'If-Match': ifMatch}), (_) {});

  /// Report a player
  ///
  /// The report keeps the names that the player has now, and the player is not told. While it is open,
  /// one with the same player, reason and game gives the same id. A new note is added to the earlier
  /// ones, up to 5,000 characters in all.
  ///
  /// `POST /v1/reports`
  Future<FiledReport> reportPlayer(ReportRequest body) =>
      send(Call('POST', '/v1/reports', body: body.toJson()), FiledReport.fromJson);

  /// Register
  ///
  /// Creates an account and logs it in.
  ///
  /// `POST /v1/accounts`
  Future<Session> createAccount(Credentials body) =>
      send(Call('POST', '/v1/accounts', body: body.toJson(), isPublic: true), Session.fromJson);

  /// Play as a guest
  ///
  /// Creates a player with a made-up username and no password.
  ///
  /// `POST /v1/guests`
  Future<Session> createGuest() => send(Call('POST', '/v1/guests', isPublic: true), Session.fromJson);

  /// Get the caller
  ///
  /// The player that the token belongs to.
  ///
  /// `GET /v1/me`
  Future<Player> getMe() => send(Call('GET', '/v1/me'), Player.fromJson);

  /// Delete the caller
  ///
  /// Open games are resigned and every session ends. Opponents keep their games, in which the caller
  /// becomes "Anonymous player", with `deleted`. Nobody can take the username for 30 days.
  ///
  /// `DELETE /v1/me`
  Future<void> deleteMe() => send(Call('DELETE', '/v1/me'), (_) {});

  /// Set the username and password
  ///
  /// A guest becomes an account and keeps its id and games. For a player who had a password, every
  /// session ends and the answer is a new one. If the password is a different one, the player's identities
  /// and recovery code are void too: see `link_again` and `recovery_code` in the answer.
  ///
  /// An account with no password must have signed in within the last ten minutes. Otherwise this is
  /// `invalid_credentials`, with the reason `sign_in_again`.
  ///
  /// `PUT /v1/me/credentials`
  Future<Session> setCredentials(CredentialsChange body) =>
      send(Call('PUT', '/v1/me/credentials', body: body.toJson()), Session.fromJson);

  /// Change the username
  ///
  /// For any account, also one with no password. Sessions go on, and the old name is held for 30 days.
  /// For a guest it is `invalid_request`, with the reason `account_required`.
  ///
  /// `PUT /v1/me/username`
  Future<Player> setUsername(UsernameChange body) =>
      send(Call('PUT', '/v1/me/username', body: body.toJson()), Player.fromJson);

  /// Make a recovery code
  ///
  /// It sets a new password once, and replaces any earlier code. The server holds no mail address, so
  /// this is the way back into an account.
  ///
  /// `POST /v1/me/recovery-code`
  Future<NewRecoveryCode> createRecoveryCode(RecoveryCodeRequest body) =>
      send(Call('POST', '/v1/me/recovery-code', body: body.toJson()), NewRecoveryCode.fromJson);

  /// Recover an account
  ///
  /// Spends the recovery code on a new password, ends all earlier sessions and voids the player's
  /// identities. The answer has a new `recovery_code`, and the providers to `link_again`.
  ///
  /// `POST /v1/recoveries`
  Future<Session> recoverAccount(RecoveryRequest body) =>
      send(Call('POST', '/v1/recoveries', body: body.toJson(), isPublic: true), Session.fromJson);

  /// Set the caller's profile
  ///
  /// The display name and the avatar appear wherever the player does. A challenge that `challenges`
  /// keeps out behaves as one from a blocked player; `played_before` means a friend, or a finished game together.
  ///
  /// `PUT /v1/me/profile`
  Future<Player> setProfile(ProfileChange body) =>
      send(Call('PUT', '/v1/me/profile', body: body.toJson()), Player.fromJson);

  /// Change part of the caller's profile
  ///
  /// Only what is sent changes, so two devices that edit different fields do not undo each other.
  ///
  /// `PATCH /v1/me/profile`
  Future<Player> patchProfile(ProfilePatch body) =>
      send(Call('PATCH', '/v1/me/profile', body: body.toJson()), Player.fromJson);

  /// Export the caller's data
  ///
  /// One JSON document, sent piece by piece.
  ///
  /// `GET /v1/me/export`
  Future<DataExport> exportMe() => send(Call('GET', '/v1/me/export'), DataExport.fromJson);

  /// List the caller's sessions
  ///
  /// Those that are live, newest first.
  ///
  /// - `cursor`: The `next_cursor` of the page before.
  /// - `limit`: The size of a page; 20 by default.
  ///
  /// `GET /v1/sessions`
  Future<SessionList> listSessions({String? cursor, int? limit}) =>
      send(Call('GET', '/v1/sessions', query: {'cursor': cursor, 'limit': limit}), SessionList.fromJson);

  /// Log in
  ///
  /// An unknown username gets the same answer as a wrong password.
  ///
  /// `POST /v1/sessions`
  Future<Session> logIn(Credentials body) =>
      send(Call('POST', '/v1/sessions', body: body.toJson(), isPublic: true), Session.fromJson);

  /// Refresh a session
  ///
  /// Gives a new access token and a new refresh token. The old refresh token keeps giving that same
  /// successor until the successor is used, so this is safe to retry. Used after that, it is refused
  /// and ends the session. A guest's old tokens go on working, since a guest has no other way in.
  ///
  /// While the player is suspended this is `suspended`. Keep a guest's token: it works again afterwards.
  ///
  /// `POST /v1/sessions/refresh`
  Future<Session> refreshSession(RefreshRequest body) =>
      send(Call('POST', '/v1/sessions/refresh', body: body.toJson(), isPublic: true), Session.fromJson);

  /// Log out
  ///
  /// Ends the caller's session. Its tokens, tickets and streams stop within 5 seconds.
  ///
  /// `DELETE /v1/sessions/current`
  Future<void> logOut() => send(Call('DELETE', '/v1/sessions/current'), (_) {});

  /// End a session
  ///
  /// Logs one of the caller's devices out.
  ///
  /// - `id`: The session's id.
  ///
  /// `DELETE /v1/sessions/{id}`
  Future<void> endSession(String id) => send(Call('DELETE', '/v1/sessions/${segment(id)}'), (_) {});

  /// Register this device
  ///
  /// It gets the caller's pushes, and webhooks list it, until the session ends or another session
  /// registers the same token. Call this at each start of the app, since tokens change. A browser's
  /// endpoint must be at Google's, Mozilla's, Apple's or Microsoft's push service, or at an origin that
  /// the team allows. It is never sent out again, so webhooks do not list a `web` device.
  ///
  /// `PUT /v1/sessions/current/device`
  Future<void> setDevice(DeviceRegistration body) =>
      send(Call('PUT', '/v1/sessions/current/device', body: body.toJson()), (_) {});

  /// Unregister this device
  ///
  /// It gets no more pushes, and webhooks no longer list it.
  ///
  /// `DELETE /v1/sessions/current/device`
  Future<void> removeDevice() => send(Call('DELETE', '/v1/sessions/current/device'), (_) {});

  /// Get the key for Web Push
  ///
  /// It is `not_found` on a server that sends no Web Push.
  ///
  /// `GET /v1/push-key`
  Future<PushKey> getPushKey() => send(Call('GET', '/v1/push-key', isPublic: true), PushKey.fromJson);

  /// Get the caller's muted pushes
  ///
  /// `GET /v1/me/notifications`
  Future<Notifications> getNotifications() => send(Call('GET', '/v1/me/notifications'), Notifications.fromJson);

  /// Mute types of push
  ///
  /// The list replaces the one before. It also holds for pushes that are waiting to be sent.
  ///
  /// `PUT /v1/me/notifications`
  Future<Notifications> setNotifications(Notifications body) =>
      send(Call('PUT', '/v1/me/notifications', body: body.toJson()), Notifications.fromJson);

  /// Sign in with an identity provider
  ///
  /// The first time makes an account with a made-up username and no password. A 401 with `field` is
  /// about `guest_token`, and a 503 can mean that the provider's keys cannot be had.
  ///
  /// An identity that a new password has voided is `invalid_identity`, with the reason `link_again`: the
  /// player logs in with the password, and links it again.
  ///
  /// `POST /v1/sessions/identity`
  Future<Session> signInWithIdentity(IdentitySignIn body) =>
      send(Call('POST', '/v1/sessions/identity', body: body.toJson(), isPublic: true), Session.fromJson);

  /// List the caller's identities
  ///
  /// The providers through which the caller can sign in.
  ///
  /// `GET /v1/me/identities`
  Future<IdentityList> listIdentities() => send(Call('GET', '/v1/me/identities'), IdentityList.fromJson);

  /// Link an identity
  ///
  /// A player has one of each provider at most. A guest becomes an account, and keeps its session.
  ///
  /// An account with no password must have signed in within the last ten minutes. Otherwise this is
  /// `invalid_credentials`, with the reason `sign_in_again`.
  ///
  /// - `provider`: The provider's name in the server's settings.
  ///
  /// `PUT /v1/me/identities/{provider}`
  Future<void> linkIdentity(String provider, IdentityLink body) =>
      send(Call('PUT', '/v1/me/identities/${segment(provider)}', body: body.toJson()), (_) {});

  /// Unlink an identity
  ///
  /// The other sessions that it signed in end. It changes nothing if the provider was not linked. The
  /// caller must have signed in within the last ten minutes. Otherwise this is `invalid_credentials`, with the reason `sign_in_again`.
  ///
  /// - `provider`: The provider's name in the server's settings.
  ///
  /// `DELETE /v1/me/identities/{provider}`
  Future<void> unlinkIdentity(String provider) =>
      send(Call('DELETE', '/v1/me/identities/${segment(provider)}'), (_) {});

  /// Get the rules
  ///
  /// The board, the fleet and the limits of a game.
  ///
  /// - `rules`: The `name` of one of `GET /v1/rule-sets`; `classic` by default.
  ///
  /// `GET /v1/rules`
  Future<Rules> getRules({String? rules}) =>
      send(Call('GET', '/v1/rules', query: {'rules': rules}, isPublic: true), Rules.fromJson);

  /// List the rule sets
  ///
  /// `classic`, `five_ships` and `quick`. Later versions may add more.
  ///
  /// `GET /v1/rule-sets`
  Future<RuleSetList> listRuleSets() => send(Call('GET', '/v1/rule-sets', isPublic: true), RuleSetList.fromJson);

  /// Check that the process is up
  ///
  /// It does not touch the database.
  ///
  /// `GET /healthz`
  Future<Health> checkHealth() => send(Call('GET', '/healthz', isPublic: true), Health.fromJson);

  /// Check that games can be served
  ///
  /// It fails while the database does not answer.
  ///
  /// `GET /readyz`
  Future<Health> checkReadiness() => send(Call('GET', '/readyz', isPublic: true), Health.fromJson);
}
