"""The one check on negation: "not purple" has the word, and "I'm not sad" nearly the meaning."""

from voice_games.core.intent import NO, YES
from voice_games.understanding.candidate import Candidate
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.templates import Words


def contradicts(words: Words, candidate: Candidate, lexicon: Lexicon) -> bool:
    """Whether only one of these words and the candidate's wording is negative."""
    intent = candidate.intent
    is_a_choice = not candidate.rule.remark and intent and (intent.args or intent in (YES, NO))
    negative = lexicon.negations if is_a_choice else lexicon.denials
    return negative.isdisjoint(words) != negative.isdisjoint(candidate.wording)
