"""`sys-tui review`."""

import json
from typing import TYPE_CHECKING, Any

import click

from sys_tui.cli.options import Refusal, json_option
from sys_tui.cli.replay import find_games
from sys_tui.store.saved_game import SavedGame
from sys_tui.store.skill import Skill

if TYPE_CHECKING:
    from sys_tui.ai.review import Review


@click.command()
@click.argument("file_or_id")
@json_option
def review(file_or_id: str, as_json: bool) -> None:
    """Grade every decision of a finished game, or of each game in a record file."""
    from sys_tui.table.analysis import review_now

    try:
        for game in find_games(file_or_id):
            seats = range(len(game.players))
            if as_json:
                players = [_as_json(game, seat, review_now(game, seat)) for seat in seats]
                click.echo(json.dumps({"players": players}))
            else:
                for seat in game.people or seats:
                    _print(game.players[seat].name, review_now(game, seat))
    except ValueError as error:  # a long file's later records are checked as they are taken
        raise Refusal(str(error)) from None


def _as_json(game: SavedGame, seat: int, review: "Review") -> dict[str, Any]:
    skill = Skill().with_costs([decision.true_cost for decision in review.decisions])
    return {
        "name": game.players[seat].name,
        "skill": skill.figure if skill.decisions else None,
        "skill_margin": skill.margin if skill.decisions else None,
        "decisions": [
            {"round": d.view.round, "move": d.move.value, "grade": d.grade, "cost": d.true_cost}
            for d in review.decisions
        ],
    }


def _print(name: str, review: "Review") -> None:
    from sys_tui.plain.stdio import StdioConsole
    from sys_tui.words.coaching import review_in_words

    StdioConsole(force_ascii=False).say(
        f"The review of {name}:", *review_in_words(review, name), ""
    )
