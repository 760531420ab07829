"""Chooses questions: for the computer player, for hints and for the offered choices."""

from voice_games.core.chance import dice
from voice_games.core.party import Skill
from voice_games.core.theme import Theme
from voice_games.games.guess_your_face.rules import View, having


def useful_questions(view: View, theme: Theme) -> list[str]:
    """The questions whose answer would cross something off, the most even split first."""
    evenness = {}
    for kind, names in view.left.items():
        features = [feature.id for feature in theme.features if feature.kind == kind]
        for question in (*features, *names):
            yes = len(having(question, theme).intersection(names))
            if 0 < yes < len(names):
                evenness[question] = min(yes, len(names) - yes) / len(names)
    return sorted(evenness, key=lambda question: -evenness[question])


def choose(view: View, theme: Theme, skill: Skill) -> str | None:
    """The computer's next question, or None when it is time for the final guess."""
    questions = useful_questions(view, theme)
    if not questions:
        return None
    return dice(view).choice(questions) if skill == "easy" else questions[0]
