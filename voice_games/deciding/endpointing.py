"""Endpointing: decides how long to wait for more words once the speaker pauses."""

from voice_games.core.hearing import Clues, Ending, Transcript
from voice_games.deciding.policy import PROBABLE, Verdict
from voice_games.understanding.candidate import Candidate
from voice_games.understanding.language import Understanding

# Below this probability, a word that only the narrow decoder heard may start a slow sentence.
_SURE_ENOUGH_TO_HURRY = 0.97
_LONGEST_ANSWER_SECONDS = 1.5
# An utterance with more words than this is other talk, however it ends.
_LONGEST_FRAGMENT = 6


def ending(
    understanding: Understanding, transcript: Transcript, verdict: Verdict | None, clues: Clues
) -> Ending:
    """Classifies how finished the utterance seems, which sets how long the pipeline waits."""
    found = verdict.chosen.candidate if verdict and verdict.probability >= PROBABLE else None
    if clues.over == "invitation" and not found:
        return "complete"
    # Checked before a learned meaning is trusted, since "I want to be the" can pass for a remark.
    if not (found and found.match == "sentence") and _broke_off(understanding, transcript):
        return "fragment"
    if not (verdict and found):
        # Other talk must end soon, or a player who speaks next would be joined to it.
        talk = not verdict and transcript.acoustics.seconds > _LONGEST_ANSWER_SECONDS
        return "open" if talk else "doubtful"
    # A bare "stop" silences the host at once. In a silence it can wait for "in ten minutes".
    if found.rule.urgent and found.rule.unhurried:
        return "doubtful" if clues.over == "silence" else "complete"
    free = understanding.reader.candidates(transcript.free[0].text, "guessed")
    agreed = any(each.intent == found.intent and each.probability >= PROBABLE for each in free)
    settled = (agreed or verdict.probability >= _SURE_ENOUGH_TO_HURRY) and not clues.unhurried
    return "complete" if verdict.decision == "act" and settled and is_whole(found) else "open"


def is_whole(found: Candidate) -> bool:
    """Whether the candidate matched a template that needs no wait for further words."""
    rule = found.rule
    return found.match == "sentence" and not rule.remark and (rule.urgent or not rule.unhurried)


def _broke_off(understanding: Understanding, transcript: Transcript) -> bool:
    """Whether the speaker seems to have stopped in the middle of a sentence."""
    lexicon, narrow = understanding.lexicon, transcript.narrow[0].text
    said = lexicon.spelled(transcript.free[0].text)
    # A dangling word counts only after other words, since a clatter often comes out as a lone
    # "the".
    last_words = lexicon.fillers | (lexicon.dangling if said[1:] else frozenset())
    dangles = said and said[-1] in last_words and not said[_LONGEST_FRAGMENT:]
    whole = (found := understanding.reader.sentence(narrow)) and found.match == "sentence"
    return (
        bool(dangles or (narrow in understanding.beginnings and not whole))
        and transcript.acoustics.clearly_spoken
    )
