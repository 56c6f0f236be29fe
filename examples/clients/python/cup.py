"""Runs one game of a cup as a team's backend would, through generated clients. See docs/clients.md."""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import TypeVar
from urllib.parse import urlsplit

from standardwebhooks import Webhook

from generated import AuthenticatedClient as PlayerClient
from generated.api.fleets import place_fleet
from generated.api.games import resign_game
from generated.models import FleetRequest
from generated_admin import AuthenticatedClient
from generated_admin.api.games import arrange_game, get_game
from generated_admin.api.sessions import create_session
from generated_admin.models import AdminGame, ArrangeRequest, ResultWebhook, Session, SessionRequest

T = TypeVar("T")
TAG = "winter-cup/final"

results: list[AdminGame] = []


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["content-length"]))
        Webhook(os.environ["HIDDENFLEET_WEBHOOK_SECRET"]).verify(body, dict(self.headers))
        event = json.loads(body)
        if event["type"] == "game.result" and event["data"]["game"].get("tag") == TAG:
            results.append(ResultWebhook.from_dict(event).data.game)
        self.send_response(204)
        self.end_headers()


def expect(kind: type[T], answer: object) -> T:
    if not isinstance(answer, kind):
        raise SystemExit(answer)
    return answer


def run(url: str) -> None:
    address = urlsplit(os.environ["HIDDENFLEET_WEBHOOK_URL"])
    receiver = HTTPServer((address.hostname or "", address.port or 80), Receiver)
    team = AuthenticatedClient(url, os.environ["HIDDENFLEET_ADMIN_KEY"])

    sessions = [expect(Session, create_session.sync(client=team, body=SessionRequest(id))) for id in ("ana", "ben")]
    players = [session.player.id for session in sessions]
    request = ArrangeRequest(players, first_player=players[0], tag=TAG)
    game = expect(AdminGame, arrange_game.sync(client=team, body=request))

    # The two apps do this.
    for session in sessions:
        place_fleet.sync(game.id, client=PlayerClient(url, session.access_token), body=FleetRequest(auto=True))

    game = expect(AdminGame, get_game.sync(game.id, client=team))
    print(f"Following: {game.status}, after {game.shot_count} shots")

    # Ana's app ends the game. Otherwise the last shot or the clock would.
    resign_game.sync(game.id, client=PlayerClient(url, sessions[0].access_token))

    while game.id not in [result.id for result in results]:
        receiver.handle_request()
    for result in results:
        winner = next(player for player in result.players if player.id == result.winner_id)
        print(f"Result of {result.tag}: {winner.external_id} wins ({result.reason})")


if __name__ == "__main__":
    run(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8080")
