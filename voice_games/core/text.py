"""Keeps people's text as text."""

import re
import unicodedata

from anyascii import anyascii

# Joiners are part of how Persian and Indic names are spelled.
_JOINERS = "\u200c\u200d"
_LAST_LETTER_KNOWN = "\u017f"
_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d\u201e", '\'\'"""')
_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc`", "''''")


def printable(text: str) -> str:
    """One line, with nothing that a terminal would obey."""
    # Every line is passed through here several times on its way to being said.
    if text.isprintable():
        return " ".join(text.split())
    kept = (
        " " if unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in _JOINERS else char
        for char in text
    )
    return " ".join("".join(kept).split())


def words_of(text: str) -> tuple[str, ...]:
    """Lower-case words without accents or punctuation, as recognisers spell them."""
    decomposed = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES).casefold())
    letters = (_plain(char) for char in decomposed if not unicodedata.combining(char))
    bare = decomposed if decomposed.isascii() else "".join(letters)
    return tuple(re.findall(r"[^\W_]+(?:'[^\W_]+)*", bare))


def is_spelled_out(name: str) -> bool:
    """The voices say the names of the letters that they don't know."""
    return any(char.isalpha() and char > _LAST_LETTER_KNOWN for char in name)


def _plain(char: str) -> str:
    """An ø or an ł has no accent to take off."""
    is_latin = not char.isascii() and unicodedata.name(char, "").startswith("LATIN")
    return anyascii(char).lower() if is_latin else char


def straight_quotes(text: str) -> str:
    return text.translate(_STRAIGHT_QUOTES)
