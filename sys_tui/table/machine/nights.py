"""A standing table: making one, putting names down, clearing it after a night, and ending it."""

from dataclasses import replace
from typing import Any

from sys_tui.engine.players import Player
from sys_tui.engine.rules import MAX_PLAYERS
from sys_tui.table.machine.draft import Command, Draft
from sys_tui.table.machine.evening import Evening
from sys_tui.table.machine.phrases import Refusal
from sys_tui.table.machine.seats import needs_no_rung
from sys_tui.table.machine.standing import Standing
from sys_tui.table.machine.state import Sitter, TableState
from sys_tui.table.weekly import Weekly


def needs_member(table: TableState, me: Sitter) -> bool:
    return bool(me.account) and not (me.is_guest or me.is_program)


def needs_say_in_rules(table: TableState, me: Sitter) -> bool:
    return table.sets_rules(me.account)


def _standing(draft: Draft) -> Standing:
    if not draft.table.standing:
        raise Refusal("not_standing", draft.table.name)
    return draft.table.standing.as_of(draft.now)


def _change(draft: Draft, **changes: Any) -> None:
    draft.change(standing=replace(_standing(draft), **changes))


class MeetWeekly(Command):
    """It makes a standing table, or moves one's hour. Names were down for the old hour only."""

    weekly: Weekly
    needs = (needs_member, needs_say_in_rules, needs_no_rung)

    def apply(self, draft: Draft) -> None:
        table = draft.table
        old = table.standing or Standing(draft.me.id, self.weekly, bots=table.bot_ids)
        new = replace(old, weekly=self.weekly, night=0.0).as_of(draft.now)
        coming = old.as_of(draft.now).coming if new.night == old.as_of(draft.now).night else ()
        draft.change(standing=replace(new, coming=coming))


class PutName(Command):
    """Down for the next night, or off again. They need never have been at the table."""

    name: str
    down: bool = True

    def apply(self, draft: Draft) -> None:
        coming, news = _standing(draft).coming, draft.latest_news
        me = draft.table.sitter(draft.who) or draft.add(
            Player(self.name, account=draft.who), seated=False, where="away", missed=(news, news)
        )
        if not needs_member(draft.table, me):
            raise Refusal("needs_member")
        if not self.down:
            coming = tuple(each for each in coming if each != me.id)
        elif me.id not in coming:
            coming = (*coming, me.id)
        if len(coming) > MAX_PLAYERS:
            raise Refusal("night_full", MAX_PLAYERS)
        _change(draft, coming=coming)


class Bar(Command):
    """The room's owner has banned them, or has lifted the ban."""

    banned: bool

    def apply(self, draft: Draft) -> None:
        standing, me = _standing(draft), draft.me.id
        banned = (standing.banned | {me} if self.banned else standing.banned - {me}).intersection(
            draft.table.by_id
        )
        _change(draft, banned=banned, coming=tuple(n for n in standing.coming if n not in banned))


class Disband(Command):
    """By its founder, or with no account by the room's owner.

    A game that is running goes on at an ordinary table, so that nobody escapes a loss this way.
    """

    def apply(self, draft: Draft) -> None:
        founder = draft.table.by_id[_standing(draft).founder]
        if draft.who not in (None, founder.account):
            raise Refusal("not_founder", founder.name)
        draft.change(standing=None, closed=not draft.table.running)
        draft.tell("disbanded", founder)


def add_to_running_score(draft: Draft) -> None:
    """For a game that has just been scored. Practice alone must not run up the score."""
    table = draft.table
    if table.standing and table.had_company:
        members = (s for s in table.dealt_in if s.account and not s.is_guest and table.plays(s))
        if points := {each.id: table.evening.scores[each.id].points[-1] for each in members}:
            draft.change(standing=table.standing.with_game(points))


def turn_the_week(draft: Draft) -> None:
    """As a night begins or ends, those who are away lose their seats, and their choice to watch."""
    table, standing = draft.table, _standing(draft)
    if standing != table.standing:
        absent = [each for each in table.sitters if each.account and each.where != "here"]
        draft.amend(*absent, declines=False)
        if not table.keeps_seats:
            draft.amend(*absent, seated=False, ready=False)
        draft.change(standing=standing)


def keep_standing(draft: Draft) -> None:
    """What follows at a standing table, whichever command was given."""
    table, standing = draft.table, draft.table.standing
    assert standing
    if table.by_id[standing.founder].seated:
        draft.change(host=standing.founder)
    if not table.people and table.running:
        draft.change_deal(paused=False)  # so that the bots can play it out
    elif not table.people:
        _clear(draft, standing)


def _clear(draft: Draft, standing: Standing) -> None:
    """Where another table would close. Whoever comes next finds nothing of the last sitting."""
    draft.order_seats(list(standing.bots))
    draft.change(evening=Evening(), go_without=frozenset(), stalled=False)
    absent = (each for each in draft.table.sitters if each.account and each.where != "here")
    news = draft.latest_news
    draft.amend(*absent, left_at=None, missed=(news, news))
