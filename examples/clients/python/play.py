"""Plays a whole game against a bot through openapi-python-client. See docs/clients.md."""

import sys
from typing import TypeVar

from generated import AuthenticatedClient, Client
from generated.api.accounts import create_guest
from generated.api.fleets import place_fleet
from generated.api.lobby import create_game
from generated.api.sessions import refresh_session
from generated.api.shots import fire
from generated.models import BotLevel, FleetRequest, GameRequest, Problem, RefreshRequest, ShotRequest

T = TypeVar("T")


def answer(result: T | Problem | None) -> T:
    if result is None or isinstance(result, Problem):
        raise SystemExit(result)
    return result


def play(url: str) -> None:
    anonymous = Client(url)
    guest = answer(create_guest.sync(client=anonymous))

    # An app does this whenever it gets a 401.
    session = answer(refresh_session.sync(client=anonymous, body=RefreshRequest(guest.refresh_token)))
    api = AuthenticatedClient(url, session.access_token)

    game = answer(create_game.sync(client=api, body=GameRequest(bot=BotLevel.EASY)))
    refusal = fire.sync(game.id, client=api, body=ShotRequest("A-1"))
    if isinstance(refusal, Problem):
        print(f"Too early: {refusal.code}")

    game = answer(place_fleet.sync(game.id, client=api, body=FleetRequest(auto=True)))
    while game.opponent and game.your_turn:
        row, column = divmod("".join(game.opponent.grid).index("."), 10)
        shot = ShotRequest(f"{'ABCDEFGHIJ'[row]}-{column + 1}")
        game = answer(fire.sync(game.id, client=api, body=shot)).game
    if game.outcome:
        print(f"Winner: {game.outcome.winner}, after {game.shot_count} shots")


if __name__ == "__main__":
    play(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8080")
