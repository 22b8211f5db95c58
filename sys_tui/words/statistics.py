"""An account's statistics in words, for the screen and the command alike."""

from collections.abc import Iterator

from sys_tui.ai.bots import REGULARS
from sys_tui.engine.card_names import with_article
from sys_tui.engine.players import bot_label
from sys_tui.store.db.summaries import Record, Stats
from sys_tui.store.ladder import LADDER
from sys_tui.store.skill import FORGETTING, Habit
from sys_tui.words.narration import Line, ordinal

WIDTH = 36
_HABITS_NAMED = 4
_SITUATIONS = {
    "first": "when you play first",
    "middle": "before the dealer's turn",
    "dealer": "as dealer",
    "swapped": "after a swap",
}


def stats_lines(stats: Stats) -> list[Line]:
    """Headed sections of rows of WIDTH cells, and a few sentences. Trends are left to charts."""
    return list(_lines(stats))


def _lines(stats: Stats) -> Iterator[Line]:
    yield Line(stats.name + " (bot)" * stats.is_bot, "heading")
    yield _row("Rating", f"{stats.rating:.0f}")
    if stats.skill.decisions:
        yield _row("Skill", skill_in_words(stats))
    if stats.accuracy is not None:
        yield _row("Accuracy", f"{stats.accuracy:.0f}%")
    yield _row("Games", str(stats.games))
    yield _share("Wins", stats.wins, stats.games)
    yield _row("Fair share", f"{stats.fair_wins:.1f} {_percent(stats.fair_wins, stats.games)}")
    yield _row("Wins in a row", str(stats.streak))
    yield _row("Best streak", str(stats.best_streak))
    if stats.rungs:
        yield _row("Ladder", f"{stats.rungs} of {len(LADDER)}")
    if habits := named_habits(stats):
        yield Line("Habits, and what they cost", "heading")
        for name, habit in habits:
            yield Line(habit_in_words(name, habit))
            rounds = (f"game {game} round {number}" for game, number in habit.rounds)
            yield Line(f"See {', '.join(rounds)}.", "rule")
    if stats.places:
        yield Line("Places", "heading")
        for place, times in sorted(stats.places.items()):
            yield _share(ordinal(place), times, stats.games)
    if stats.against:
        yield Line("Finished ahead of", "heading")
        for level, (ahead, meetings) in sorted(stats.against.items()):
            yield _row(bot_label(level), f"{ahead} of {meetings} {_percent(ahead, meetings)}")
    if rivals := rival_records(stats):
        yield Line("Ahead of and behind your rivals", "heading")
        yield from (_row(name, f"{each.ahead} to {each.behind}") for name, each in rivals)
    if changes := sum(stats.changes):
        yield Line("Changes", "heading")
        labels = ("Better card", "Same or blocked", "Worse card")
        for label, times in zip(labels, stats.changes, strict=True):
            yield _share(label, times, changes)


def skill_in_words(stats: Stats) -> str:
    skill = stats.skill
    return f"{skill.figure:.0f} ± {skill.margin:.0f}" if skill.decisions else ""


def named_habits(stats: Stats) -> list[tuple[str, Habit]]:
    """Once is no habit."""
    return [each for each in stats.habits.items() if each[1].times > 1][:_HABITS_NAMED]


def habit_name(code: str) -> str:
    """As it follows the word "you"."""
    if code == FORGETTING:
        return "forget the cards that have gone under the deck"
    move, rank, situation = code.split("/")
    verb = "stand on" if move == "stand" else move
    return f"{verb} {with_article(rank)} too often {_SITUATIONS[situation]}"


def habit_in_words(name: str, habit: Habit) -> str:
    return f"You {habit_name(name)}: {habit.times} times, for {habit.cost:.1f} rounds lost."


def rival_records(stats: Stats) -> list[tuple[str, Record]]:
    """Against each regular and each person, the latest met first."""
    return [
        (record.name.capitalize() if record.name in REGULARS else record.name, record)
        for account, record in reversed(list(stats.records.items()))
        if not account.startswith("bot:") or record.name in REGULARS
    ]


def _share(label: str, part: int, whole: int) -> Line:
    return _row(label, f"{part} {_percent(part, whole)}")


def _percent(part: float, whole: int) -> str:
    return f"({part / (whole or 1):.0%})".rjust(6)


def _row(label: str, figure: str) -> Line:
    room = WIDTH - len(figure) - 1
    return Line(f"{label[:room]:<{room}} {figure}")
