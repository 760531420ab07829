"""Why an utterance is taken, checked or ignored. Turn-taking and the dialogue abide by this.

1. Each meaning comes with its odds, from the sound and the words alone (`scorer.py`).
2. What the game knows multiplies them, and they become probabilities that add up to less than 1.
   The rest is the chance that it was nothing for the host.
3. The likeliest meaning is taken if it is as sure as the cost of a mistake demands. If not, it is
   checked. If it isn't worth a question either, the next likeliest is tried.
4. While the host is talking, less is worth breaking off for.

Speech that is no louder than a television never gets here: it isn't decoded. With no verdict, the
host stays silent, or says that it missed that (`decider.py`).
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from voice_games.core.hearing import Clues
from voice_games.core.intent import CHAT, LEAD, NEAREST, NO, ONE_OF, YES, Decision, Heard, Intent
from voice_games.prompts import Cost
from voice_games.understanding.candidate import Candidate

Source = Literal["typed", "one listen", "two listens"]

PROBABLE = 0.5
_TAKEN_AT: Mapping[Cost, Mapping[Source, float]] = {
    # A fact, a joke or a repeat.
    "nothing": {"typed": 0.6, "one listen": 0.7, "two listens": 0.55},
    # A move that is echoed and can be corrected.
    "little": {"typed": 0.84, "one listen": 0.9, "two listens": 0.88},
    # Quitting, passing, a name or a timer. It must be in its plain words, too.
    "lot": {"typed": 0.98, "one listen": 0.9, "two listens": 0.9},
    # A final guess. Taking it only makes the game read it back and ask.
    "game": {"typed": 0.84, "one listen": 0.6, "two listens": 0.6},
}
_NEVER = 2.0
_WAKES_AT = 0.65
# A question costs a second or two, and being ignored costs a small child much more.
_CHECKED_AT = 0.19
_SURE_OVER_THE_HOST = 0.9
# Once the likeliest meaning has been ruled out.
_RUNNER_UP_AT = 0.02

# What each clue does to the odds.
_OFFERED, _NOT_ON_OFFER = 2.0, 0.15
_SAID_AGAIN, _REFUSED = 5.0, 0.1
_TAUGHT, _MOST_LESSONS = 8.0, 2


@dataclass(frozen=True)
class Scored:
    candidate: Candidate
    odds: float
    # The words that it was found in.
    text: str
    # They were its plain words, or were typed, and so were meant for the host.
    plain: bool
    # It may have been "not purple", or "have the purples gone?".
    contradicted: bool = False
    # Some listener's best guess has it.
    outright: bool = True


@dataclass(frozen=True)
class Circumstances:
    source: Source
    clues: Clues
    asleep: bool = False
    # The echo canceller may have muted part of it: "stop" can come out as "slime".
    muffled: bool = False
    sounded_like: tuple[str, ...] = ()


@dataclass(frozen=True)
class Verdict:
    chosen: Scored
    decision: Decision
    probability: float
    runner_up: Intent | None

    def heard(self) -> Heard:
        found = self.chosen.candidate
        return Heard(
            self.chosen.text,
            found.intent,
            # A question that the game can't answer is no move, but it gets a reply.
            "ignore" if found.rule.unanswerable else self.decision,
            found.corrects,
            self.probability >= PROBABLE,
            self.runner_up,
            own_words=found.has_own_words,
        )


def decide(scored: Iterable[Scored], now: Circumstances) -> Verdict | None:
    """None if no meaning is worth a reply."""
    weighed = [(each, each.odds * _odds_factor(each.candidate, now)) for each in scored]
    total = 1 + sum(weight for _, weight in weighed)
    ranked = [(each, weight / total) for each, weight in weighed if each.candidate.intent]
    ranked.sort(key=lambda pair: -pair[1])
    for place, (each, probability) in enumerate(ranked):
        decision = _in_a_silence(each, probability, now)
        if decision != "ignore":
            decision = _over_the_host(each, probability, decision, now.clues)
            second = _runner_up(ranked[place + 1 :], probability) if decision == "confirm" else None
            return Verdict(each, decision, probability, second) if decision != "ignore" else None
    return None


def _odds_factor(found: Candidate, now: Circumstances) -> float:
    intent, clues, sounded_like = found.intent, now.clues, set(now.sounded_like)
    if intent is None or now.asleep:
        return 1
    lessons = sum(
        each.intent == intent and bool(sounded_like & {*each.sounded_like})
        for each in clues.lessons
    )
    factor = _TAUGHT ** min(lessons, _MOST_LESSONS)
    if intent in clues.refused:
        return factor * _REFUSED
    if _is_said_again(found, clues):
        return factor * _SAID_AGAIN
    if intent in clues.offered or ((clues.confirming or clues.proposed) and intent in (YES, NO)):
        return factor * _OFFERED
    ruled_out = clues.only_those and any(intent.name == each.name for each in clues.offered)
    return factor * (_NOT_ON_OFFER if ruled_out else 1)


def _is_said_again(found: Candidate, clues: Clues) -> bool:
    """Small children don't say yes: they say it again. "Purple is yucky" doesn't."""
    return found.intent == clues.confirming and found.match in ("sentence", "mended")


def _in_a_silence(each: Scored, probability: float, now: Circumstances) -> Decision:
    intent, rule = each.candidate.intent, each.candidate.rule
    checking = now.clues.confirming or now.clues.proposed
    # Asking "did you say yes?" about the answer to "did you say blue?" could go on for ever.
    if checking and intent in (YES, NO):
        in_passing = each.candidate.match == "key_word" and each.candidate.likeness < PROBABLE
        return "act" if probability >= PROBABLE and not in_passing else "ignore"
    if probability >= _taken_at(each, now):
        return "act"
    # Nobody wants to be asked "did you say you're bored?", or anything by a sleeping host.
    idle = rule.is_free and (rule.remark or rule.unanswerable)
    return "confirm" if probability >= _CHECKED_AT and not (idle or now.asleep) else "ignore"


def _taken_at(each: Scored, now: Circumstances) -> float:
    intent, rule = each.candidate.intent, each.candidate.rule
    if each.contradicted or (rule.cost == "lot" and not each.plain):
        return _NEVER
    if _is_said_again(each.candidate, now.clues):
        return PROBABLE
    # Being asked "did you say stop?" is more of what someone wanted stopped.
    if rule.urgent:
        return PROBABLE if now.clues.over != "silence" else _TAKEN_AT["little"][now.source]
    if now.muffled and not rule.any_time and intent not in (YES, NO):
        return _NEVER
    # Neither of these can be checked, so it is taken or lost.
    if rule.method == "wake" and now.source != "typed":
        return _WAKES_AT
    if rule.unanswerable:
        return _CHECKED_AT if now.source == "typed" else PROBABLE
    # The reply is itself a check: "how about a dragon?"
    if intent and intent.name in (ONE_OF, NEAREST):
        return _CHECKED_AT
    return _TAKEN_AT[rule.cost][now.source]


def _over_the_host(each: Scored, probability: float, decision: Decision, clues: Clues) -> Decision:
    intent, rule = each.candidate.intent, each.candidate.rule
    assert intent
    if clues.over == "silence":
        return decision
    # What is left of the host's own echo is faintly like its own words.
    if not each.outright and probability < _SURE_OVER_THE_HOST:
        return "ignore"
    if rule.urgent and decision == "act":
        return decision
    # A long shot is worth a question in a silence, but not worth stopping for.
    if probability < PROBABLE or rule.unanswerable:
        return "ignore"
    # Nothing is revealed yet, so "no, blue!" makes the move afresh. There is no time to check it.
    if clues.over == "drum roll":
        corrects = each.candidate.corrects and not each.contradicted
        changed = intent in clues.offered and (decision == "act" or corrects)
        return "act" if changed else "ignore"
    doubted = decision == "confirm" and probability < _SURE_OVER_THE_HOST
    if doubted and intent not in clues.offered and not rule.urgent:
        return "ignore"
    # "Yay, I got it!" is no reason to break off anything but a question.
    cheers = intent == LEAD or (intent in (YES, NO) and clues.proposed and not clues.confirming)
    if (cheers or intent.name in (CHAT, NEAREST)) and clues.over != "question":
        return "ignore"
    if clues.over != "result" or rule.any_time or rule.is_free:
        return decision
    # Children cheer over a result and repeat themselves, and neither is a new move.
    echoes = intent == clues.just_made or clues.being_told.issuperset(each.candidate.wording)
    return "ignore" if echoes else "confirm"


def _runner_up(others: Sequence[tuple[Scored, float]], ruled_out: float) -> Intent | None:
    for each, probability in others:
        is_a_move = not (each.candidate.rule.remark or each.candidate.has_own_words)
        if is_a_move and probability >= _RUNNER_UP_AT * (1 - ruled_out):
            return each.candidate.intent
    return None
