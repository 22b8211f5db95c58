"""Bytes that a terminal might send: whole, cut short, or with senseless numbers."""

import random

_KEYS = [b"\r", b"\t", b" ", b"\x7f", b"\x1b", b"\x1b[Z", b"\x1b[5~", b"\x1b[6~", b"\x1b[3~"]
_KEYS += [b"\x1b[" + bytes([letter]) for letter in b"ABCDHF"]
_NUMBERS = [b"", b"0", b"1", b"35", b"64", b"-1", b"255", b"65536", b"9" * 30, b"1.5", b"?"]
_REPORTS = [
    *(b"\x1b[<#;#;#M", b"\x1b[<#;#;#m", b"\x1b[#;#;#M", b"\x1b[I", b"\x1b[O", b"\x1b[#;#R"),
    *(b"\x1b[48;#;#;#;#t", b"\x1b[8;#;#t", b"\x1b[#;#u", b"\x1b[?#;#$y", b"\x1b[#;#~"),
    *(b"\x1b]#;#\x07", b"\x1bP#\x1b\\", b"\x1b[200~#\x1b[201~", b"\x1b[201~", b"xy\xe9\xff"),
]


def report(chance: random.Random) -> bytes:
    """Anything but a key, and no click either, unless its numbers happen to make sense."""
    first, *rest = chance.choice(_REPORTS).split(b"#")
    whole = first + b"".join(chance.choice(_NUMBERS) + part for part in rest)
    return whole[: chance.randrange(1, len(whole) + 1)] if chance.random() < 0.2 else whole


def noise(chance: random.Random, size: tuple[int, int]) -> bytes:
    """Keys and clicks too. Never Ctrl+C, nor a slash, which could name a file outside the test."""
    x, y = (chance.randint(1, most) for most in size)
    choices = [
        report(chance),
        chance.randbytes(chance.choice([1, 2, 6, 300])),
        b"\x1b[M" + chance.randbytes(3),
        b"\x1b[200~" + "".join(map(chr, chance.sample(range(0xD000), 9))).encode() + b"\x1b[201~",
        b"\x1b[<0;%d;%dM\x1b[<0;%d;%dm" % (x, y, x, y),
        b"\x1b[<%d;%d;%dM" % (chance.choice([0, 32, 64, 65]), x, y),
        chance.choice(_KEYS),
        bytes([chance.choice(b"schlertogvnpwxb[]?yq1")]),
    ]
    return chance.choices(choices, [2, 1, 1, 1, 5, 1, 5, 5])[0].translate(None, b"\x03/")
