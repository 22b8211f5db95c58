"""The actions that have a key, and the key that each has unless the player rebinds it."""

DEFAULT_KEYS = {
    "stand": "s",
    "change": "c",
    "go_on": "enter,space",
    "skip_to_end": "e",
    "coach": "h",
    "log": "l",
    "help": "?",
    "leave": "q",
}
