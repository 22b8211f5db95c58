import sys_tui.ssh  # noqa: F401 - it silences a warning that importing asyncssh gives
