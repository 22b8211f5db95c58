"""A terminal's bytes as keys, clicks and pastes. Whatever makes no sense is dropped."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass

MAX_PASTE = 2000
ESCAPE_SECONDS = 0.05
SEQUENCE_SECONDS = 0.5
_BURST = 4


@dataclass(frozen=True, slots=True)
class Key:
    name: str


@dataclass(frozen=True, slots=True)
class Character:
    text: str


@dataclass(frozen=True, slots=True)
class Mouse:
    """`code` is xterm's button number; the position counts from 0."""

    code: int
    x: int
    y: int
    released: bool


@dataclass(frozen=True, slots=True)
class Paste:
    text: str


Token = Key | Character | Mouse | Paste

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_SEQUENCE = re.compile(
    rb"""\x1b(?:
        \[M[^\x01-\x1f]{3}                       # an old-style mouse report: three raw bytes
      | \[\[[A-E]                                # a Linux console function key
      | \[(?!M|\[)[0-?]*[ -/]*[@-~]              # a control sequence
      | O[0-9;]*[@-~]                            # a key in application mode
      | []P^_X][^\x00-\x1f]*(?:\x07|\x1b\\)      # an answer to some query
      | [^][OP^_X\x00-\x1f\x80-\xff]             # Alt and a key
    )""",
    re.VERBOSE,
)
_UNFINISHED = re.compile(
    rb"\x1b(?:\[M[^\x01-\x1f]{0,2}|\[\[|\[[0-?]*[ -/]*|O[0-9;]*|[]P^_X][^\x00-\x1f]*(?:\x1b\Z)?)?"
)
_MAX_UNFINISHED = 256
_MOUSE = re.compile(rb"\x1b\[<(\d{1,3});(\d{1,4});(\d{1,4})([Mm])")
_CURSOR_KEY = re.compile(rb"\x1b[\[O](?:1;(\d))?([A-DFHMPZ])")
_NUMBERED_KEY = re.compile(rb"\x1b\[(\d{1,2})~")
_TEXT_OR_CONTROL = re.compile(r"[^\x00-\x1f\x7f-\x9f]+|\r\n|.", re.DOTALL)

_CURSOR_KEYS = {b"A": "up", b"B": "down", b"C": "right", b"D": "left", b"F": "end", b"H": "home"}
_CURSOR_KEYS |= {b"M": "enter", b"P": "f1", b"Z": "shift+tab"}
_MODIFIERS = {b"2": "shift+", b"3": "alt+", b"5": "ctrl+"}
_NUMBERED_KEYS = {1: "home", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown"}
_NUMBERED_KEYS |= {7: "home", 8: "end", 11: "f1"}
_CONTROL_KEYS = {chr(code): f"ctrl+{chr(code + 96)}" for code in range(1, 27)}
_CONTROL_KEYS |= {"\r": "enter", "\n": "enter", "\r\n": "enter", "\t": "tab"}
_CONTROL_KEYS |= {"\x08": "backspace", "\x7f": "backspace"}


class Decoder:
    def __init__(self) -> None:
        self._held = b""
        self._paste: bytes | None = None
        self._utf8 = codecs.getincrementaldecoder("utf-8")(errors="ignore")

    @property
    def patience(self) -> float | None:
        """How long to wait for the rest of something unfinished before calling `give_up`."""
        if self._paste is None and self._held == b"\x1b":
            return ESCAPE_SECONDS
        return SEQUENCE_SECONDS if self._held or self._paste is not None else None

    def give_up(self) -> list[Token]:
        held, self._held = self._held, b""
        if self._paste is not None:
            return [self._end_paste()]
        return [Key("escape")] if held == b"\x1b" else []

    def feed(self, data: bytes) -> list[Token]:
        data, self._held = self._held + data, b""
        tokens: list[Token] = []
        while data:
            if self._paste is not None:
                data = self._read_paste(data, tokens)
            elif data.startswith(b"\x1b"):
                data = self._read_sequence(data, tokens)
            else:
                text, escape, rest = data.partition(b"\x1b")
                tokens += _typed(self._utf8.decode(text))
                data = escape + rest
        return tokens

    def _read_paste(self, data: bytes, tokens: list[Token]) -> bytes:
        if data == b"\x03":  # typed, since it came alone: a paste with no end must not trap anyone
            self._paste = None
            return data
        text, end, rest = data.partition(_PASTE_END)
        cut = text.rfind(b"\x1b")
        if not end and cut >= 0 and _PASTE_END.startswith(text[cut:]):
            text, self._held = text[:cut], text[cut:]
        self._paste = ((self._paste or b"") + text)[:MAX_PASTE]
        if end:
            tokens.append(self._end_paste())
        return rest

    def _end_paste(self) -> Paste:
        text, self._paste = self._paste or b"", None
        return Paste(text.decode(errors="ignore"))

    def _read_sequence(self, data: bytes, tokens: list[Token]) -> bytes:
        if whole := _SEQUENCE.match(data):
            if whole[0] == _PASTE_START:
                self._paste = b""
            elif token := _meaning(whole[0]):
                tokens.append(token)
            return data[whole.end() :]
        start = _UNFINISHED.match(data)
        length = start.end() if start else 1
        if length == len(data) and length <= _MAX_UNFINISHED:
            self._held = data
        elif length == 1:
            tokens.append(Key("escape"))
        return data[length:]


def _typed(text: str) -> Iterator[Token]:
    # Nobody types this much between two reads: the terminal pastes without saying so.
    pasted = len(text) >= _BURST and len(set(text)) > 1
    for part in _TEXT_OR_CONTROL.findall(text):
        if part in _CONTROL_KEYS:
            yield Key(_CONTROL_KEYS[part])
        elif pasted:
            yield Paste(part[:MAX_PASTE])
        else:
            yield from map(Character, filter(str.isprintable, part))


def _meaning(sequence: bytes) -> Token | None:
    if mouse := _MOUSE.fullmatch(sequence):
        return Mouse(int(mouse[1]), int(mouse[2]) - 1, int(mouse[3]) - 1, mouse[4] == b"m")
    if sequence.startswith(b"\x1b[M"):
        code, x, y = (byte - 32 for byte in sequence[3:])
        released = code & 0b1100011 == 3  # these reports do not say which button
        return Mouse(0 if released else code, x - 1, y - 1, released) if code >= 0 else None
    if key := _CURSOR_KEY.fullmatch(sequence):
        return Key(_MODIFIERS.get(key[1], "") + _CURSOR_KEYS[key[2]])
    if (key := _NUMBERED_KEY.fullmatch(sequence)) and int(key[1]) in _NUMBERED_KEYS:
        return Key(_NUMBERED_KEYS[int(key[1])])
    return None
