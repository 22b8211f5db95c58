"""A table's invitation: the ssh line, the link, and a code for a phone to scan."""

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from sys_tui.presenter.pages import InvitationPage
from sys_tui.terminal.app import LinkedApp
from sys_tui.terminal.qr_code import qr_code
from sys_tui.tui.screens.base import Dialog
from sys_tui.tui.widgets.text import TextPanel
from sys_tui.words.narration import Line


class InvitationDialog(Dialog[InvitationPage]):
    AUTO_FOCUS = "TextPanel"

    def compose(self) -> ComposeResult:
        lines = [Line(self.page.advice, "rule"), Line("With ssh", "heading")]
        lines.append(Line(self.page.ssh_line))
        code = qr_code(self.page.link)
        rows, (width, height), app = code.splitlines(), self.app.size, self.app
        link_rows = -(-len(self.page.link) // width)
        beside_code = link_rows + (6 if self.has_class("-narrow") else 1)
        fits = len(rows[0]) <= width and len(rows) + beside_code <= height
        with Vertical(id="invitation"):
            # It has whole rows with no frame. A hyperlink holds it together if one is too few.
            style = Style(bold=True, link=None if self.page.in_browser else self.page.link)
            yield Static(Content(self.page.link).stylize(style), id="link")
            with Container(id="ways"):
                if fits and not (isinstance(app, LinkedApp) and app.abilities.ascii):
                    yield Static(Content(code), id="qr")
                yield TextPanel("Invite a friend", lines)
            yield self.buttons
