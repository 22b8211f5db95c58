"""What takes a terminal over, and what gives it back."""

# The alternate screen, no cursor, no wrapping, mouse buttons and movement, and marked pastes.
# Nothing here asks the terminal a question, so no answer can turn up later at the prompt.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h\x1b[?2004h"
# The screen is wiped too: some terminals have no alternate one, and tmux spills it after a resize.
_WIPE = "\x1b[0m\x1b[H\x1b[J"
LEAVE = (
    f"\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l{_WIPE}\x1b[?7h\x1b[?1049l\x1b[?25h"
)
