"""How well the computer plays, and how short brief narration is."""

from statistics import fmean

from benchmarks import report
from corpus.table import Table
from corpus.world import GAMES, THEME
from voice_games.core.party import Party, Seat
from voice_games.games.guess_your_face import bot, rules

_FACES = 1000
_GAMES = 20


def _questions(seed, level, skill):
    party = Party((Seat("Ava", level=level),), THEME)
    state = rules.deal(party, seed)
    while question := bot.choose(rules.view(state, 0, party), THEME, skill):
        state, _ = rules.ask(state, question, party)
    return len(state.answers[0])


def questions():
    rows = []
    for skill, level in (
        ("clever", "full"),
        ("clever", "middle"),
        ("clever", "little"),
        ("easy", "full"),
    ):
        counts = [_questions(seed, level, skill) for seed in range(_FACES)]
        rows.append(
            (f"{skill} player, `{level}` level", _FACES, f"{fmean(counts):.1f}", max(counts))
        )
    return report.table(("Questions to find a face", "n", "Mean", "Most"), rows)


def brevity():
    def words(game, brief):
        tables = (Table(game, 3, seed, brief).finish() for seed in range(_GAMES))
        return sum(len(reply.split()) for table in tables for reply in table.transcript)

    rows = [
        (f"`{game}`", _GAMES, report.percent(words(game, True), words(game, False)))
        for game in GAMES
    ]
    return report.table(("Game", "n", "Brief words, as a share of full"), rows)
