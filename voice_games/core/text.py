"""Cleans and normalises text that people type or say."""

import re
import unicodedata

from anyascii import anyascii

# Joiners are part of how Persian and Indic names are spelled.
_JOINERS = "\u200c\u200d"
# The end of Unicode's Latin Extended-A block. The voices spell out any later letter.
_LAST_LETTER_KNOWN = "\u017f"
_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d\u201e", '\'\'"""')
_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc`", "''''")


def printable(text: str) -> str:
    """The text on one line, without control characters that a terminal would obey."""
    # A fast path, since every line passes through here several times before it is said.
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
    """Whether a name has letters that the voices don't know, and so would spell out."""
    return any(char.isalpha() and char > _LAST_LETTER_KNOWN for char in name)


def _plain(char: str) -> str:
    """Transliterates a Latin letter such as ø or ł, which has no accent to take off."""
    is_latin = not char.isascii() and unicodedata.name(char, "").startswith("LATIN")
    return anyascii(char).lower() if is_latin else char


def straight_quotes(text: str) -> str:
    return text.translate(_STRAIGHT_QUOTES)
