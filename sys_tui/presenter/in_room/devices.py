"""A device that is one player already is given another's code."""

from collections.abc import Callable

from sys_tui.presenter.dialogs import Confirm
from sys_tui.presenter.session import Session
from sys_tui.room.door import KeyInUse
from sys_tui.room.room import Room
from sys_tui.store.db.members import Member, belongings
from sys_tui.words.narration import count, listing


class ChangingPlayer(Confirm):
    needs_a_person = True
    no, yes = Confirm.no, Confirm.yes  # in this order, so that Enter changes nothing

    def __init__(
        self, session: Session, question: str, clash: KeyInUse, agree: Callable[[], None]
    ) -> None:
        super().__init__(session, question, (f"Be {clash.wanted.name}", "Do not"), agree)


async def question_before_leaving(room: Room, owner: Member, wanted: Member) -> str:
    """Empty if `owner` has nothing to lose."""
    own, theirs = await room.database.ask(
        lambda store: [belongings(store, member.account) for member in (owner, wanted)]
    )
    seats = len(room.tables.seating(owner.account)) or owner.account in room.tables.keepers
    others = {
        "daily deal": own.daily_deals,
        "seat": seats,
        "standing table": sum(t.state.is_founded_by(owner.account) for t in room.tables),
        "saved rule set": len(owner.house_rules),
    }
    if not (own.games or any(others.values()) or room.database.is_failing):
        return ""
    has = [count(own.games, "game"), *(count(n, noun) for noun, n in others.items() if n)]
    return (
        f"This device is {owner.name}, with {listing(has)}. That code makes it {wanted.name}, "
        f"with {count(theirs.games, 'game')}. Switch player would bring {owner.name} back. "
        f"To make the other device {owner.name}, get a code here instead."
    )
