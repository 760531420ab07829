"""Sample questions, as live play asks them, for the `hear` command and for measuring."""

from collections.abc import Collection
from dataclasses import replace

from voice_games.core.party import Party
from voice_games.core.question import Question, WordList
from voice_games.dialogue.asking import family_words, question
from voice_games.dialogue.session import HostConfig, HowMany, Menu, Plan, Session, WhoStarts
from voice_games.household.settings.declarations import Settings


def sample_questions(
    config: HostConfig, settings: Settings, contexts: Collection[str], real_box: bool = False
) -> dict[str, Question]:
    """A question for each context, by name, with all of its word lists filled in."""
    found = {"asleep": question(config, Session(0, settings=settings, asleep=True))}
    found["paused"] = question(config, Session(0, settings=settings, asleep=True, paused=True))
    first_game = Plan(next(iter(config.games)))
    for phase in (Menu(), HowMany(), WhoStarts(config.animals)):
        asked = question(config, Session(0, phase, first_game, settings))
        found[asked.context] = asked
    found["yes_no"] = Question("yes_no")
    words: dict[str, WordList] = {}
    for form in (
        edition.form(boxed)
        for boxed in (real_box, not real_box)
        for edition in config.games.values()
    ):
        game = form(
            Party(config.animals[: form.seat_counts[-1]], config.themes.theme(settings.theme))
        )
        words |= {each.name: each for each in game.words()}
        asked = game.question(game.start(0).state)
        found.setdefault(asked.context, asked)
    others = {name: Question(name, words=tuple(words.values())) for name in contexts}
    found |= {name: asked for name, asked in others.items() if name not in found}
    family = family_words(config, Session(0, settings=settings))
    return {
        name: replace(q, words=tuple(dict.fromkeys(q.words + family))) for name, q in found.items()
    }
