"""Which of the talk a listener has yet to hear."""

from sys_tui.presenter.pages import State
from sys_tui.table.chat import Said

_REMEMBERED = 500


class Ears:
    """What was said elsewhere while they were away is older than what they last heard."""

    def __init__(self) -> None:
        self._heard: dict[object, None] = {}

    def new_in(self, state: State) -> list[Said]:
        new = [said for said in state.chat or () if said.id not in self._heard]
        if new:
            latest = [*self._heard, *(said.id for said in state.chat or ())]
            self._heard = dict.fromkeys(latest[-_REMEMBERED:])
        return [said for said in new if not said.is_old]
