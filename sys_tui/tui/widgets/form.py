"""A list of settings, each turned with the arrow keys or a click."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from textual.binding import Binding
from textual.geometry import Region
from textual.message import Message

from sys_tui.tui.widgets.canvas import Canvas, fit, middle
from sys_tui.tui.widgets.menu import Menu

_VALUE_WIDTH = 15


@dataclass(frozen=True, slots=True)
class Field:
    key: str
    label: str
    value: str
    choices: Mapping[str, str]
    """Each value, with the line that explains it."""
    editable_label: bool = False

    @property
    def explanation(self) -> str:
        return self.choices.get(self.value, "")

    def fixed(self) -> "Field":
        """The same, to be read but not changed."""
        return replace(self, choices={self.value: self.explanation})


class Form(Menu):
    BINDINGS = [
        Binding("left", "turn(-1)", "Choose", key_display="←→"),
        Binding("right,space", "turn(1)", show=False),
    ]

    @dataclass
    class Changed(Message):
        key: str
        value: str

    @dataclass
    class LabelClicked(Message):
        key: str

    def __init__(self, title: str, *, id: str | None = None) -> None:
        super().__init__(title, id=id)
        self.fields: Sequence[Field] = ()

    def show(self, fields: Sequence[Field]) -> None:
        self.fields = fields
        self.cursor = min(self.cursor, len(fields) - 1)
        self.redraw()

    @property
    def field(self) -> Field:
        return self.fields[self.cursor]

    @property
    def line_count(self) -> int:
        return len(self.fields)

    def paint_row(self, canvas: Canvas, index: int, area: Region, selected: bool) -> None:
        palette, field = self.palette, self.fields[index]
        text, arrows = (palette.on_accent,) * 2 if selected else (palette.text, palette.muted)
        x, y = area.right - _VALUE_WIDTH - 2, area.y
        edit = f"edit({index})" if field.editable_label else ""
        canvas.text(area.x, y, fit(field.label, x - area.x - 1), text, action=edit)
        forward = f"turn_row({index}, 1)"
        canvas.text(x + 1, y, middle(field.value, _VALUE_WIDTH), text, bold=True, action=forward)
        if len(field.choices) < 2:
            return
        canvas.text(x - 1, y, " ◄ ", arrows, action=f"turn_row({index}, -1)")
        canvas.text(area.right - 1, y, "►", arrows, action=forward)

    def action_turn(self, step: int) -> None:
        values = list(self.field.choices)
        if len(values) < 2:
            return
        place = values.index(self.field.value) if self.field.value in values else -(step > 0)
        self.post_message(self.Changed(self.field.key, values[(place + step) % len(values)]))

    def action_turn_row(self, index: int, step: int) -> None:
        self.move_to(index)
        self.action_turn(step)

    def action_edit(self, index: int) -> None:
        self.move_to(index)
        self.post_message(self.LabelClicked(self.field.key))
