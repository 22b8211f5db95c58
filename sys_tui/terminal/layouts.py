"""Which Latin key a letter of another script shares its place with."""

import unicodedata

_LATIN = "qwertyuiop[]asdfghjklzxcvbnm"
# Each in the order of _LATIN, with a space for a key that sends ASCII, or more than one character.
_LAYOUTS = {
    "Russian": "йцукенгшщзхъфывапролдячсмить",
    "Ukrainian": "           ї і              ",
    "Belarusian": "        ў                   ",
    "Greek": " ςερτυθιοπ  ασδφγηξκλζχψωβνμ",
    "Hebrew": "  קראטוןםפ  שדגכעיחלךזסבהנמצ",
    "Arabic": "ضصثقفغعهخحجدشسيبلاتنمئءؤر ىة",
    "Persian": "           چ  ی      ظطز ذ پ",
    "Korean": "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
    "Thai": "ๆไำพะัีรนยบลฟหกดเ้่าสผปแอิืท",
    "InScript": "ौैाीूबहगदजड़ोे्िुपरकत ंमनवलस",
    "Georgian": "ქწერტყუიოპ  ასდფგჰჯკლზხცვბნმ",
}
_KEYS = {
    letter: key
    for layout in _LAYOUTS.values()
    for letter, key in zip(layout, _LATIN, strict=True)
    if letter != " "
}


def latin_key(character: str) -> str | None:
    """Also for the full-width letters of a Chinese or Japanese input method."""
    narrow = unicodedata.normalize("NFKC", character)
    return _KEYS.get(character.lower()) or (
        narrow if len(narrow) == 1 and narrow.isascii() else None
    )
