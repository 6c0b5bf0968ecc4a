"""The routes of the Playtest tab."""

from dataclasses import asdict

from flask import Blueprint, Response, jsonify, request

from generator import limits
from generator.diagnostics import Fault
from generator.edit.playtest_log import read_log, write_log
from generator.games import BotStyle
from generator.naming import digest
from generator.playtest import BOT_STYLES
from generator.web import tasks
from generator.web.answers import session, workspace

playtest_routes = Blueprint("playtests", __name__)

_NOT_KEPT = "This playtest could not be saved in the deck's folder, so the next one cannot be compared with it."


@playtest_routes.get("/playtest")
def playtest() -> Response:
    """The figures with their margins of error. It keeps nothing."""
    return jsonify(session().run_in_worker(tasks.playtest, workspace().location, *_players_and_bots()))


@playtest_routes.get("/playtests")
def latest_playtest() -> Response:
    shown = read_log(workspace()).shown
    return jsonify(playtest=shown, is_current=shown is not None and shown.get("deck") == _deck_digest())


@playtest_routes.post("/playtests")
def new_playtest() -> Response:
    """One that errors stop gives only its problems, and leaves the earlier ones as they are."""
    players, bots = _players_and_bots()
    deck = _deck_digest()
    shown, record = session().run_in_worker(tasks.plain_playtest, workspace().location, players, bots)
    if record is None:
        return jsonify(playtest=None, problems=shown["problems"])
    problems = shown.pop("problems")
    with workspace().lock:
        log = read_log(workspace())
        since = log.add(record)
        log.shown = shown | {
            "deck": deck,
            "settings": {"players": str(players or ""), "bots": bots},
            "since": since and {"time": since.time, **asdict(since.changes)},
        }
        try:
            write_log(workspace(), log)
        except Fault as fault:
            problems.append({"severity": "warning", "code": fault.code, "message": _NOT_KEPT, "hint": ""})
    return jsonify(playtest=log.shown, problems=problems)


def _players_and_bots() -> tuple[int | None, BotStyle]:
    players = request.args.get("players", type=int)
    bots = request.args.get("bots", "sensible")
    if bots not in BOT_STYLES or not 0 <= (players or 0) <= limits.PLAYERS:
        hint = f"choose 1 to {limits.PLAYERS} players, and bots from the menu"
        raise Fault("bad-options", "a playtest cannot use those players or bots", hint)
    return players, bots


def _deck_digest() -> str:
    """Unlike the deck's version, it is the same after a restart or an Undo."""
    snapshot = workspace().current()
    cards = [(pile.id, card.name, card.count, card.fields) for pile, card in snapshot.cards.values()]
    deck_file = workspace().read(workspace().name_of(workspace().location.file))
    return digest(repr(cards), repr(deck_file))
