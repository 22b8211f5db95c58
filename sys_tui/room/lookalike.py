"""When two names would be taken for each other."""

import unicodedata

# Cyrillic and Greek letters, and digits, that pass for Latin ones. Capitals and small letters
# pass for different ones, so this comes before folding the case.
_TWINS = str.maketrans(
    "АВЕКМНОРСТУХЅІЈԚԜаеорсухѕіјԁһԛԝкмтвнΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορτυχγϲıɑɡłøđ01|!",
    "abekmhopctyxsijqwaeopcyxsijdhqwkmtbhabezhikmnoptyxaikvoptuxyciaglodolll",
)
_RUNS = (("i", "l"), ("rn", "m"), ("vv", "w"))


def skeleton(name: str) -> str:
    """Equal for names that differ only in case, accents, spacing, punctuation or alphabet."""
    plain = unicodedata.normalize("NFKD", name).translate(_TWINS).casefold()
    bones = "".join(c for c in plain if unicodedata.category(c)[0] not in "MPZ") or plain
    for run, twin in _RUNS:
        bones = bones.replace(run, twin)
    return bones
