"""Decides whether to act on an utterance, confirm it or ignore it, and names the deciding rule.

1. Each meaning comes with its odds, from the sound and the words alone.
2. What the game knows multiplies them (`weighing.py`), and they become probabilities that add up
   to less than 1. The rest is the chance that it was nothing for the host.
3. The likeliest meaning goes through `_IN_A_SILENCE`, and the first rule that applies decides. If
   the decision is to ignore the meaning, the next likeliest is tried.
4. While the host is talking, the first rule of `_OVER_THE_HOST` that applies has the last word.

To "take" a meaning is to act on it, and to "check" it is to ask for confirmation. A rule returns
None if it doesn't apply.

Speech that is no louder than a television is never decoded, so it doesn't reach the policy. With no
verdict, `decider.py` chooses between staying silent and saying that the host didn't understand.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from voice_games.core.hearing import Clues
from voice_games.core.intent import (
    ANSWERED_BY_A_QUESTION,
    CHAT,
    LEAD,
    NEAREST,
    NO,
    ONE_OF,
    YES,
    Decision,
    Explanation,
    Heard,
    Intent,
)
from voice_games.core.text import words_of
from voice_games.deciding.weighing import (
    Circumstances,
    Scored,
    Source,
    is_said_again,
    odds_factor,
)
from voice_games.prompts import Cost

PROBABLE = 0.5
# The probability needed to act, by the cost of a mistake and by where the words came from.
_TAKEN_AT: Mapping[Cost, Mapping[Source, float]] = {
    # A fact, a joke or a repeat.
    "nothing": {"typed": 0.6, "one listen": 0.7, "two listens": 0.55},
    # A move that is echoed and can be corrected.
    "little": {"typed": 0.9, "one listen": 0.9, "two listens": 0.8},
    # Quitting, passing, a name or a timer. It must also be said in its rule's `plain_words`.
    "lot": {"typed": 0.9, "one listen": 0.9, "two listens": 0.9},
    # A final guess. Taking it only makes the game read it back and ask.
    "game": {"typed": 0.84, "one listen": 0.6, "two listens": 0.6},
}
# The threshold for a move that was no decoder's best hypothesis.
_FAINT_MOVE_TAKEN_AT = 0.95
_WAKES_AT = 0.6
# The least probability worth confirming. It is low because a question costs a second or two, and
# being ignored costs a small child much more.
_CHECKED_AT = 0.19
# A command that matched no template needs a higher probability to be confirmed, since people often
# say such things to each other.
_LOOSE_COMMAND_CHECKED_AT = 0.3
_SURE_OVER_THE_HOST, _SURE_WHILE_PLAYING_ALONG = 0.9, 0.97
# The probability that a runner-up needs, given that the likeliest meaning is wrong.
_RUNNER_UP_AT = 0.02
# Multiplies the odds of a command that follows another meaning in the same utterance, since the
# speaker is already addressing the host.
_COMMAND_AFTER_AN_ANSWER = 4.0
# "Was it: no?" has no clear answer, and a description has no words to be said back in.
_NEVER_A_RUNNER_UP = YES.name, NO.name, *ANSWERED_BY_A_QUESTION
_MOST_EXPLAINED = 5


@dataclass(frozen=True)
class Verdict:
    chosen: Scored
    decision: Decision
    probability: float
    runner_up: Intent | None = None
    # The verdicts on the further meanings in the same utterance.
    then: tuple["Verdict", ...] = ()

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
            then=tuple(each.heard() for each in self.then),
        )


def decide(scored: Iterable[Scored], now: Circumstances) -> tuple[Verdict | None, Explanation]:
    """Returns the verdict, or None if no meaning is worth a reply, and an explanation."""
    weighed = [(each, each.odds * odds_factor(each, now)) for each in scored]
    total = 1 + sum(weight for _, weight in weighed)
    cases = [_Case(each, weight / total, now) for each, weight in weighed if each.candidate.intent]
    cases.sort(key=lambda case: -case.probability)
    likeliest = tuple((case.intent, case.probability) for case in cases[:_MOST_EXPLAINED])
    reasons = []
    for place, case in enumerate(cases):
        decision, reason = case.in_a_silence()
        reasons.append(reason)
        if decision != "ignore":
            decision, reason = case.over_the_host(decision) or (decision, reason)
            second = _runner_up(cases[place + 1 :], case) if decision == "confirm" else None
            verdict = Verdict(case.scored, decision, case.probability, second, _the_rest(case))
            return verdict if decision != "ignore" else None, Explanation(reason, likeliest)
    return None, Explanation(reasons[0], likeliest) if reasons else Explanation()


class _Case:
    """One meaning, with everything that the policy's rules may consult."""

    def __init__(self, scored: Scored, probability: float, now: Circumstances) -> None:
        assert scored.candidate.intent
        self.scored, self.probability, self.now, self.clues = scored, probability, now, now.clues
        self.found, self.intent = scored.candidate, scored.candidate.intent
        self.rule = self.found.rule

    def in_a_silence(self) -> tuple[Decision, str]:
        rulings = ((rule(self), rule.__name__) for rule in _IN_A_SILENCE)
        return next((decision, name[1:]) for decision, name in rulings if decision)

    def over_the_host(self, so_far: Decision) -> tuple[Decision, str] | None:
        rules = _OVER_THE_HOST if self.clues.over != "silence" else ()
        rulings = ((rule(self, so_far), rule.__name__) for rule in rules)
        return next(((decision, name[1:]) for decision, name in rulings if decision), None)

    def taken_at(self, needed: float) -> Decision:
        """Returns "act" if the probability reaches `needed`, and otherwise confirms or ignores."""
        return "act" if self.probability >= needed else self.at_most_checked()

    def at_most_checked(self) -> Decision:
        """Returns "confirm" if the meaning is worth asking about, and otherwise "ignore".

        Idle remarks are never confirmed ("did you say you're bored?"), nor is anything while the
        host is asleep.
        """
        idle = self.rule.is_harmless and (self.rule.remark or self.rule.unanswerable)
        is_a_loose_command = self.rule.any_time and self.found.match == "learned"
        least = _LOOSE_COMMAND_CHECKED_AT if is_a_loose_command else _CHECKED_AT
        worth_it = self.probability >= least and not (idle or self.now.asleep)
        return "confirm" if worth_it else "ignore"


def _answers_a_check(case: _Case) -> Decision | None:
    """Never confirms a yes or no to a confirmation or proposal, which could go on for ever."""
    if (case.clues.confirming or case.clues.proposed) and case.intent in (YES, NO):
        return "act" if case.probability >= PROBABLE else "ignore"
    return None


def _may_have_been_refused(case: _Case) -> Decision | None:
    """Never acts on a choice that the line may rule out.

    A bare "no, blue" may be a correction or a refusal ("no blue"). It counts as a correction
    during the drum roll, or in reply to a yes-or-no question.
    """
    clues, said = case.clues, words_of(case.scored.text)
    was_asked = clues.confirming or clues.proposed or NO in clues.offered
    is_a_reply = was_asked or clues.over == "drum roll"
    ambiguous = case.found.corrects and said[:-1] == (NO.name,) and not is_a_reply
    return case.at_most_checked() if case.scored.contradicted or ambiguous else None


def _costly_and_not_in_plain_words(case: _Case) -> Decision | None:
    return case.at_most_checked() if case.rule.cost == "lot" and not case.scored.plain else None


def _said_again(case: _Case) -> Decision | None:
    return case.taken_at(PROBABLE) if is_said_again(case.found, case.clues) else None


def _known_by_one_lesson(case: _Case) -> Decision | None:
    """Never acts on the strength of one lesson, which may be a slip or somebody else's word."""
    return case.at_most_checked() if case.scored.by_one_lesson else None


def _would_leave_the_game(case: _Case) -> Decision | None:
    return case.at_most_checked() if case.rule.leaves_the_game and case.clues.in_a_game else None


def _urgent(case: _Case) -> Decision | None:
    """Acts more readily on an urgent command, since "did you say stop?" is only more talking."""
    if not case.rule.urgent:
        return None
    if case.rule.is_harmless and case.now.source == "typed":
        return case.taken_at(_CHECKED_AT)
    in_a_silence = case.clues.over in ("silence", "invitation")
    return case.taken_at(_TAKEN_AT["little"][case.now.source] if in_a_silence else PROBABLE)


def _muffled(case: _Case) -> Decision | None:
    """Never acts on a move that the echo canceller may have partly muted."""
    is_a_move = not case.rule.any_time and case.intent not in (YES, NO)
    return case.at_most_checked() if case.now.muffled and is_a_move else None


def _wakes(case: _Case) -> Decision | None:
    """Acts on the spoken wake phrase at its own threshold, since a sleeping host can't confirm."""
    spoken = case.rule.method == "wake" and case.now.source != "typed"
    return case.taken_at(_WAKES_AT) if spoken else None


def _has_no_answer(case: _Case) -> Decision | None:
    """Takes an unanswerable question readily, since the reply only says that it has no answer."""
    return case.taken_at(PROBABLE) if case.rule.unanswerable else None


def _reply_is_a_question(case: _Case) -> Decision | None:
    """Acts readily when the reply is itself a question, such as "how about a dragon?"."""
    return case.taken_at(_CHECKED_AT) if case.intent.name in (ONE_OF, NEAREST) else None


def _nobodys_best_guess(case: _Case) -> Decision | None:
    """Raises the threshold for a move that no decoder put first, as it may be a moo or a bark.

    The rematch doesn't count, since it has little but moves to choose from. If a decoder did hear
    such a noise, the move is at most checked.
    """
    if case.rule.cost != "little" or case.scored.outright or case.scored.by_two_lessons:
        return None
    return case.at_most_checked() if case.now.like_a_noise else case.taken_at(_FAINT_MOVE_TAKEN_AT)


def _by_the_cost_of_a_mistake(case: _Case) -> Decision:
    return case.taken_at(_TAKEN_AT[case.rule.cost][case.now.source])


_IN_A_SILENCE: Sequence[Callable[[_Case], Decision | None]] = (
    _answers_a_check,
    _may_have_been_refused,
    _costly_and_not_in_plain_words,
    _said_again,
    _known_by_one_lesson,
    _would_leave_the_game,
    _urgent,
    _muffled,
    _wakes,
    _has_no_answer,
    _reply_is_a_question,
    _nobodys_best_guess,
    _by_the_cost_of_a_mistake,
)


def _may_be_its_own_echo(case: _Case, so_far: Decision) -> Decision | None:
    """Ignores a doubtful meaning that no decoder put first, as it may be the host's echo."""
    faint = not case.scored.outright and case.probability < _SURE_OVER_THE_HOST
    return "ignore" if faint else None


def _stops_the_host(case: _Case, so_far: Decision) -> Decision | None:
    """Lets an urgent command that was taken stand, whatever the host is saying."""
    return so_far if case.rule.urgent and so_far == "act" else None


def _playing_along(case: _Case, so_far: Decision) -> Decision | None:
    """Takes only an unmistakable move or command while children are invited to make a noise."""
    if case.clues.over != "invitation":
        return None
    is_a_command = case.rule.any_time and case.intent.name != CHAT
    is_a_move = case.intent in case.clues.offered and case.intent not in (YES, NO)
    sure = case.found.match == "sentence" and case.probability >= _SURE_WHILE_PLAYING_ALONG
    return "act" if so_far == "act" and sure and (is_a_command or is_a_move) else "ignore"


def _not_worth_breaking_off(case: _Case, so_far: Decision) -> Decision | None:
    """Ignores an improbable or unanswerable meaning, which isn't worth interrupting the host."""
    return "ignore" if case.probability < PROBABLE or case.rule.unanswerable else None


def _during_the_drum_roll(case: _Case, so_far: Decision) -> Decision | None:
    """Takes a sure or corrected move ("no, blue!") during the drum roll, and ignores the rest.

    Nothing is revealed yet, so the move can still change, but there is no time to confirm it.
    """
    if case.clues.over != "drum roll":
        return None
    corrects = case.found.corrects and not case.scored.contradicted
    return (
        "act" if case.intent in case.clues.offered and (so_far == "act" or corrects) else "ignore"
    )


def _doubtful_and_not_on_offer(case: _Case, so_far: Decision) -> Decision | None:
    doubted = so_far == "confirm" and case.probability < _SURE_OVER_THE_HOST
    expected = case.intent in case.clues.offered or case.rule.urgent
    return "ignore" if doubted and not expected else None


def _only_a_cheer(case: _Case, so_far: Decision) -> Decision | None:
    """Ignores chat and cheers ("yay, I got it!") unless the host is asking a question."""
    clues, intent = case.clues, case.intent
    cheers = intent == LEAD or (intent in (YES, NO) and clues.proposed and not clues.confirming)
    idle = cheers or intent.name in (CHAT, NEAREST)
    return "ignore" if idle and clues.over != "question" else None


def _a_move_over_a_result(case: _Case, so_far: Decision) -> Decision | None:
    """Confirms a move made over a result, or ignores it if it repeats the result or last move.

    Children cheer over a result and repeat themselves, and neither is a new move.
    """
    if case.clues.over != "result" or case.rule.any_time or case.rule.is_harmless:
        return None
    told = case.clues.being_told.issuperset(case.found.wording)
    return "ignore" if told or case.intent == case.clues.just_made else "confirm"


_OVER_THE_HOST: Sequence[Callable[[_Case, Decision], Decision | None]] = (
    _may_be_its_own_echo,
    _stops_the_host,
    _playing_along,
    _not_worth_breaking_off,
    _during_the_drum_roll,
    _doubtful_and_not_on_offer,
    _only_a_cheer,
    _a_move_over_a_result,
)


def _the_rest(first: _Case) -> tuple[Verdict, ...]:
    """Returns verdicts on the utterance's later meanings. A costly one is at most checked."""
    now, verdicts = replace(first.now, clues=Clues(in_a_game=first.clues.in_a_game)), []
    for found in first.found.then:
        scored = Scored(found, 0, "", plain=False, contradicted=not first.scored.rest_is_clear)
        if found.intent:
            odds = found.probability * (_COMMAND_AFTER_AN_ANSWER if found.rule.any_time else 1)
            decision, _ = _Case(scored, odds / (odds + 1 - found.probability), now).in_a_silence()
            if decision != "ignore":
                verdicts.append(Verdict(scored, decision, found.probability))
    return tuple(verdicts)


def _runner_up(others: Sequence[_Case], ruled_out: _Case) -> Intent | None:
    """Returns the meaning to ask about next if the player says no to `ruled_out`, or None."""
    for each in others:
        can_be_offered = not (
            each.rule.remark or each.found.has_own_words or each.intent.name in _NEVER_A_RUNNER_UP
        )
        if can_be_offered and each.probability >= _RUNNER_UP_AT * (1 - ruled_out.probability):
            return each.intent
    return None
