"""A visitor's own choices, which the room remembers."""

from collections.abc import Callable, Mapping

from textual.app import ComposeResult
from textual.containers import Container

from sys_tui.room.visitor import Visitor
from sys_tui.tui.room.preferences import PREFERENCES, preference
from sys_tui.tui.room.wording import device_instructions
from sys_tui.tui.screens.dialogs import Dialog
from sys_tui.tui.widgets.bars import Caption
from sys_tui.tui.widgets.buttons import Button, Buttons
from sys_tui.tui.widgets.form import Field, Form
from sys_tui.words.narration import Line, sentence


class OptionsDialog(Dialog[None]):
    AUTO_FOCUS = "Form"
    BINDINGS = [("enter,q,Q,o,O", "close")]

    def __init__(self, visitor: Visitor, apply: Callable[[], None]) -> None:
        super().__init__()
        self._visitor, self._apply = visitor, apply
        self._form = Form("Options")
        self._explanation = Caption()

    def compose(self) -> ComposeResult:
        with Container(classes="dialog"):
            yield self._form
            yield self._explanation
            yield Buttons(Button("Done", "close"), Button("Add a device", "add_device"))

    def on_mount(self) -> None:
        self._show()

    def on_menu_highlighted(self) -> None:
        self._explanation.line = Line(self._form.field.explanation)

    def on_form_changed(self, event: Form.Changed) -> None:
        self._visitor.prefer(event.key, event.value)
        self._apply()
        self._show()

    def action_add_device(self) -> None:
        try:
            self._explanation.line = Line(device_instructions(self._visitor.device_code()), "good")
        except ValueError as error:
            self._explanation.line = Line(sentence(str(error)), "bad")

    def _show(self) -> None:
        chosen: Mapping[str, str] = self._visitor.member.preferences
        self._form.show(
            [
                Field(key, key.capitalize(), preference(chosen, key), choices)
                for key, choices in PREFERENCES.items()
            ]
        )
        self.on_menu_highlighted()
