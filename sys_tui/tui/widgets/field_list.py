"""A list of settings. The arrow keys turn each through its values, and a click lists them all.

A Select for each would be six widgets a row, and setup has up to 34 rows.
"""

from collections.abc import Sequence

from textual import events
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList

from sys_tui.presenter.pages import Field, Row
from sys_tui.tui.fitting import middle
from sys_tui.tui.messages import CommandChosen
from sys_tui.tui.widgets.row_list import RowList

_VALUE_WIDTH = 17


class FieldList(RowList):
    ASIDE = "own"
    BINDINGS = [
        Binding("left", "turn(-1)", show=False),
        Binding("right,space", "turn(1)", show=False),
    ]

    fields: Sequence[Field] = ()

    @property
    def field(self) -> Field:
        return self.fields[self.highlighted or 0]

    @property
    def explanation(self) -> str:
        return self.field.idle or self.field.choices[self.field.value].meaning

    def show_fields(self, fields: Sequence[Field]) -> None:
        self.fields = fields
        self.show([_row(field) for field in fields])

    def action_turn(self, step: int) -> None:
        field, values = self.field, list(self.field.choices)
        self._choose(field, values[(values.index(field.value) + step) % len(values)])

    def action_select(self) -> None:
        raise SkipAction  # Enter is the screen's

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if (index := event.style.meta.get("option")) is None:
            return
        self.highlighted, field = index, self.fields[index]
        from_right = self.scrollable_content_region.right - event.screen_x
        if from_right <= 2 or abs(from_right - _VALUE_WIDTH - 2) <= 1:
            self.action_turn(1 if from_right <= 2 else -1)
        elif from_right > _VALUE_WIDTH and field.label_command:
            self.post_message(CommandChosen(field.label_command, field.prefix))
        elif field.command and self.screen.is_active:
            self.app.push_screen(ValuePicker(field), lambda value: self._choose(field, value))

    def _choose(self, field: Field, value: str | None) -> None:
        if field.command and value and value != field.value:
            # The next key may come before the presenter's answer does.
            self.fields = [f._replace(value=value) if f is field else f for f in self.fields]
            self.post_message(CommandChosen(field.command, field.prefix + value))


class ValuePicker(ModalScreen[str]):
    DEFAULT_CLASSES = "-dialog"
    BINDINGS = [Binding("escape", "dismiss", show=False)]

    def __init__(self, field: Field) -> None:
        super().__init__()
        self._field = field

    def compose(self) -> ComposeResult:
        choices = self._field.choices
        explains = len({meaning for _, meaning in choices.values()}) > 1
        prompts = [
            Content.assemble((label, "bold"), f"\n{meaning}" * explains)
            for label, meaning in choices.values()
        ]
        options = OptionList(
            *(part for each in prompts for part in [each, None][: 1 + explains]), classes="dialog"
        )
        options.border_title = Content(self._field.label.strip())
        options.highlighted = list(choices).index(self._field.value)
        yield options

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.dismiss(list(self._field.choices)[event.option_index])

    def on_click(self, event: events.Click) -> None:
        if self.is_active and not self.query_one(OptionList).region.contains_point(
            event.screen_offset
        ):
            self.dismiss()


def _row(field: Field) -> Row:
    value = middle(field.choices[field.value].label, _VALUE_WIDTH)
    aside = f"◄{value}►" if field.command else f"{value} "
    key = field.key or field.prefix or field.label
    return Row(key, field.label, aside, "rule" if field.idle else "plain")
