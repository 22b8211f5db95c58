"""The lines above and below a screen, and a line or two of centred text."""

from rich.cells import cell_len
from textual.binding import Binding
from textual.reactive import var

from sys_tui.tui.widgets.canvas import Canvas, fit
from sys_tui.tui.widgets.painted import Painted
from sys_tui.tui.widgets.text_panel import tone_ink, wrap
from sys_tui.words.narration import Line

GAME_TITLE = "Screw Your Neighbor"


class TitleBar(Painted):
    def __init__(self, subject: str = "") -> None:
        super().__init__()
        self._texts = subject, "", ""

    def show(self, subject: str, status: str = "", warning: str = "") -> None:
        if self._texts != (subject, status, warning):
            self._texts = subject, status, warning
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        palette = self.palette
        subject, status, warning = self._texts
        room = canvas.width - cell_len(status) - 3
        canvas.text(room + 2, 0, status, palette.accent, bold=True)
        if warning:
            canvas.text(1, 0, fit(warning, room), palette.bad, bold=True)
        elif cell_len(f"{GAME_TITLE} · {subject}") > room:
            canvas.text(1, 0, fit(subject, room), palette.text, bold=True)
        else:
            x = canvas.text(1, 0, GAME_TITLE, palette.text, bold=True)
            canvas.text(x, 0, f" · {subject}" if subject else "", palette.muted)


class KeyBar(Painted):
    """The keys that work now, each clickable. Textual's Footer would cost a widget for each."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _screen: self.redraw())

    def paint(self, canvas: Canvas) -> None:
        shown: dict[str, Binding] = {}
        for active in self.screen.active_bindings.values():
            if active.binding.show:
                shown.setdefault(active.binding.action, active.binding)
        ordered = sorted(shown.values(), key=lambda key: (key.id == "leave", key.id == "help"))
        keys = [(self.app.get_key_display(key), key) for key in ordered]

        def fits(gap: int) -> bool:
            return (
                sum(cell_len(f"{name} {key.description}") + gap for name, key in keys)
                <= canvas.width
            )

        # Where room is short, "Go on" goes, as any key does that. Then the gaps close, and then
        # the first keys go: buttons cover those.
        if not fits(2):
            keys = [(name, key) for name, key in keys if key.id != "go_on"]
        while not fits(1):
            del keys[: 2 if keys[0][1].id == "stand" else 1]  # never one move without the other
        gap = 2 if fits(2) else 1
        x = 1
        for name, key in keys:
            action = f"app.simulate_key({key.key!r})"
            x = canvas.text(x, 0, name, self.palette.accent, bold=True, action=action)
            x = canvas.text(x, 0, f" {key.description}", self.palette.muted, action=action) + gap


class Caption(Painted):
    """A sentence, wrapped and centred."""

    line: var[Line] = var(Line(""))

    def __init__(self, line: Line | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        if line:
            self.set_reactive(Caption.line, line)

    def watch_line(self) -> None:
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        color, bold = tone_ink(self.line.tone, self.palette)
        width = canvas.width - 2
        rows = wrap(self.line.text, width)
        if len(rows) > canvas.height > 0:
            rows[canvas.height - 1 :] = [fit(" ".join(rows[canvas.height - 1 :]), width)]
        for y, row in enumerate(rows, (canvas.height - len(rows)) // 2):
            canvas.centred(canvas.width // 2, y, row, color, bold=bold)
