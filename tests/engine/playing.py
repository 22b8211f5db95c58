"""Setting up a round from a few cards, and playing it."""

from sys_tui import Game, Move, Rules
from sys_tui.engine.cards import SUITS, stacked_deck
from sys_tui.engine.events import Showdown
from sys_tui.engine.record import Script, ScriptedGame


def names(seats):
    return [f"P{seat}" for seat in range(seats)]


def deck_of(ranks):
    """A deck that starts with these ranks, such as "3 9 K K", in whichever suits are free."""
    ranks = ranks.split()
    return stacked_deck(
        " ".join(rank + SUITS[ranks[:place].count(rank)] for place, rank in enumerate(ranks))
    )


def play(game, moves):
    for code in moves:
        game.play(Move(code))
    return game


def dealt(hands, top="", moves="", **options):
    """A game whose last seat has dealt `hands`, leaving `top` on the deck, after `moves`."""
    seats = len(hands.split())
    deck = deck_of(f"{hands} {top}")
    return play(Game(names(seats), Rules(**options), seed=0, dealer=seats - 1, deck=deck), moves)


def stood_through(*deals, **options):
    """The finished rounds and the game, once everyone has stood on each deal in turn.

    A deal gives the ranks from the dealer's left. The last seat deals first.
    """
    seats = len(deals[0].split())
    script = Script(seats - 1, tuple(map(deck_of, deals)))
    game = ScriptedGame(names(seats), Rules(**options), script, seed=0)
    while len(game.record()["rounds"]) < len(deals):
        game.play(Move.STAND)
    return game.record()["rounds"], game


def first_round(game):
    return game.record()["rounds"][0]


def final_ranks(game):
    return " ".join(code[0] for code in first_round(game)["final"])


def story(game):
    """The first round up to its showdown as a spectator saw it, such as "Asked 0, Stood 0"."""
    steps = []
    for event in game.view(None).events[1:]:
        if isinstance(event, Showdown):
            break
        steps.append(f"{type(event).__name__} {event.seat}")
    return ", ".join(steps)
