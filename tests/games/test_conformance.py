"""What every game promises, in both its forms."""

import copy
from dataclasses import replace
from random import Random

import pytest

from corpus.table import Table
from corpus.world import GAMES, THEME
from tests.support.secrets import OTHER_SECRETS
from voice_games.core.inputs import Button
from voice_games.core.intent import Heard, Intent
from voice_games.core.party import Seat
from voice_games.household.saved_games import saves_in

pytestmark = pytest.mark.slow

FORMS = [(game, boxed) for game in GAMES for boxed in (False, True)]
every_form = pytest.mark.parametrize(("game", "boxed"), FORMS)
every_game = pytest.mark.parametrize("game", GAMES)
FREE_COMMANDS = (
    "repeat",
    "help",
    "rules",
    "score",
    "whose turn",
    "what happened",
    "louder",
    "slower",
)


def table_for(game, boxed=False, seed=1, most=False, **options):
    return Table(
        game, GAMES[game].spoken.seat_counts[-1 if most else 0], seed, boxed=boxed, **options
    )


def moments(table, seed=0):
    """Yields at each question of a game played from its choices at random."""
    random = Random(seed)
    while not table.over:
        yield table
        table.say(random.choice(table.choices))


@every_form
@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_choices_ends_the_game(game, boxed, seed):
    table = table_for(game, boxed, seed, most=seed % 2, brief=seed > 1)
    table.finish(Random(seed).choice)
    assert all(name in table.reply for name in table.winners)
    assert table.winners or game == "guess-your-face", "only there can everyone be out"
    assert table.context == "yes_no"
    assert all(table.transcript), "every choice gets a reply"


@every_form
def test_every_choice_is_understood_as_itself(game, boxed):
    for table in moments(table_for(game, boxed)):
        assert table.choices
        heard = [table.conversation.read(phrase) for phrase in table.choices]
        assert [(h.intent, h.decision) for h in heard] == [
            (c, "act") for c in table.conversation.question.choices
        ]


@every_form
def test_a_restart_at_any_step_changes_nothing(game, boxed, tmp_path):
    saves = saves_in(tmp_path)
    for table in moments(table_for(game, boxed, brief=True)):
        saves.save(table.match)
        found = saves.load_all()
        assert (found.latest_first, found.reports) == ((table.match,), ())
        resumed = Table(game, boxed=boxed, saved_games=found.latest_first)
        assert (resumed.view, resumed.choices) == (table.view, table.choices)


@every_form
def test_commands_and_gibberish_cost_nothing(game, boxed):
    random = Random(0)
    for table in moments(table_for(game, boxed)):
        other = copy.copy(table)
        assert other.say(random.choice(FREE_COMMANDS))
        assert (other.session.misses, other.session.confirming) == (0, table.session.confirming)
        other.say("blorp zim", "", "x" * 2000, "pause", "resume")
        assert (other.match, other.session.asleep) == (table.match, False)


@every_form
def test_everything_that_can_be_said_gets_a_reply(game, boxed):
    """A sample of every template, at every kind of question."""
    seen = set()
    for table in moments(table_for(game, boxed)):
        question, templates = (
            table.conversation.question,
            table.conversation.understanding.templates,
        )
        if (question.context, question.also) in seen:
            continue
        seen.add((question.context, question.also))
        for rule in templates.narrow_rules:
            for text in rule.sentences:
                for words, _ in templates.cover(text)[-1:]:
                    for brief in (False, True):
                        other = copy.copy(table)
                        other.say("talk less" if brief else "talk more")
                        assert other.say(" ".join(words)), words
                        assert other.session.misses <= table.session.misses, words


@every_form
def test_every_fact_on_the_menu_is_told_by_its_own_words_and_costs_nothing(game, boxed):
    table, seen = table_for(game, boxed, most=True), set()
    for _ in moments(table):
        for fact in table.conversation.facts:
            if (kind := (table.context, fact.name, len(fact.args))) not in seen:
                seen.add(kind)
                heard = table.conversation.read(table.conversation.understanding.phrase(fact))
                assert (heard.intent, heard.decision) == (fact, "act")
                asker = copy.copy(table)
                asker.signal(heard)
                assert asker.conversation.speeches(asker.turn.told)
                assert (asker.match, asker.context) == (table.match, table.context)
    assert len(seen) > 5


@every_form
def test_undo_goes_back_to_the_question_before(game, boxed):
    undone = 0
    for table in moments(table_for(game, boxed, brief=True)):
        outcome = table.game.act(table.state, table.conversation.question.choices[0])
        if outcome.undo == "point" and outcome.state != table.state:
            after = copy.copy(table)
            after.say(table.choices[0])
            if after.over and not boxed:
                continue
            if after.context == "wacky_judge" != table.context and not boxed:
                assert "Not after the parade" in after.say("undo")
                continue
            assert "Undone" in after.say("undo")
            assert after.context == table.context
            assert {**after.view, "back": None} == {**table.view, "back": None}
            undone += 1
    assert undone >= 3


@every_game
def test_nothing_free_depends_on_a_secret(game):
    """With the hidden part of the state swapped for another, every free reply is the same."""
    random = Random(0)
    swapped = 0
    for table in moments(table_for(game, most=True)):
        if game == "wacky-faces":
            table.set_state(replace(table.state, hosts_challenge=False))
        twin = copy.copy(table)
        twin.set_state(OTHER_SECRETS[game](table, random))
        swapped += twin.state != table.state
        assert (twin.view, twin.choices) == (table.view, table.choices)
        assert twin.game.suggest(twin.state) == table.game.suggest(table.state)
        assert twin.game.recap(twin.state) == table.game.recap(table.state)
        assert twin.conversation.facts == table.conversation.facts
        named = [Intent("describe", (part,)) for part in THEME.names("head")[:3]]
        named = named if "describe" in {f.name for f in table.game.facts(table.state)} else []
        for intent in (*table.conversation.facts, *named, *map(Intent, ("hint", "score", "skip"))):
            heard = Heard("", intent, "act")
            assert twin.conversation.step(heard).lines == table.conversation.step(heard).lines
    assert swapped >= 3


@every_game
@pytest.mark.parametrize("skill", ["easy", "clever"])
def test_one_child_can_play_alone(game, skill):
    table = Table()
    table.say(f"{skill} computers", game.replace("-", " "), "just me", "tricky")
    table.play_until(lambda table: table.match)
    seats = table.game.seats
    assert [seat.computer for seat in seats] == [None] + [skill] * (len(seats) - 1)
    assert table.finish().over


@every_game
def test_the_same_seed_and_moves_give_the_same_game(game):
    first, again, other = (table_for(game, seed=seed).finish().transcript for seed in (5, 5, 6))
    assert first == again != other


@every_form
def test_brief_is_at_most_half_the_words(game, boxed):
    full, brief = (table_for(game, boxed, brief=brief).finish() for brief in (False, True))
    assert len(" ".join(brief.transcript).split()) <= len(" ".join(full.transcript).split()) / 2


@every_game
def test_everyone_is_named_in_the_last_lines(game):
    table = table_for(game, most=True).finish()
    assert all(seat.name in table.reply for seat in table.game.seats)


@every_game
def test_the_numbers_of_the_choices_are_enough(game):
    assert table_for(game).finish(lambda choices: "1").over


@every_form
def test_one_button_is_enough(game, boxed):
    table, random = Table(boxed=boxed), Random(1)
    for _ in range(2000):
        if table.over:
            break
        wanted = (
            list(GAMES).index(game)
            if table.context == "menu"
            else random.randrange(len(table.choices))
        )
        for _ in range(wanted + 1):
            table.signal(Button("tick"))
        table.signal(Button("press"))
        while table.session.scan:
            table.signal(Button("tick"))
    assert table.over
    assert (table.match.game, table.match.boxed) == (game, boxed)


@every_game
def test_a_player_misheard_three_times_still_finishes_the_turn(game):
    table = table_for(game).play_until(lambda table: table.conversation.question.delegable)
    before = table.state
    assert "You can say" in table.say("blorp")
    table.say("blorp")
    assert table.context == "yes_no"
    assert "choose for you" in table.say("blorp")
    table.say("yes")
    assert table.state != before


@every_game
def test_each_player_has_their_own_wordiness(game):
    seats = (Seat("Ava", brief=True), Seat("Ben"), Seat("Cy"))
    for table in moments(Table(game, seats)):
        assert {line.brief for line in table.turn.asked} == {table.conversation.question.seat == 0}
