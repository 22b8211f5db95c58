"""Where settings and data live."""

import os
from pathlib import Path


def _home() -> Path | None:
    home = os.environ.get("SYS_TUI_HOME")
    return Path(os.path.expanduser(home)) if home else None


def data_folder() -> Path:
    if home := _home():
        return home
    from platformdirs import user_data_path

    return user_data_path("sys-tui", appauthor=False)


def settings_folder() -> Path:
    if home := _home():
        return home
    from platformdirs import user_config_path

    return user_config_path("sys-tui", appauthor=False)
