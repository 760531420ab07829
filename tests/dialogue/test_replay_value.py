"""What a family hears as it plays on, and the host's own themes."""

from collections import Counter
from contextlib import closing
from dataclasses import replace
from itertools import combinations
from statistics import fmean, median

import numpy as np
import pytest
import soxr

from corpus.assets import voice_file
from corpus.table import Table
from corpus.world import GAMES, LANGUAGE, PROMPTS, THEME, decider, with_theme
from harness import narration
from harness.hosting import listening, run
from voice_games.audio.samples import to_pcm
from voice_games.core.line import Line
from voice_games.core.party import Party, Seat
from voice_games.games.guess_your_face import bot, rules
from voice_games.household.themes.loading import SHIPPED, shipped_theme
from voice_games.speaking.sounds import RATE, RECIPES, sound
from voice_games.speaking.voices import Engine
from voice_games.wording.rendering import Renderer, with_article

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(2))
def test_the_tenth_game_is_still_new(seed):
    assert min(narration.new_sentences(seed)[7:]) >= 8


def test_no_joke_is_told_twice_in_a_game():
    figures = tuple(replace(figure, jokes=figure.jokes[:1]) for figure in THEME.figures)
    config = with_theme(replace(THEME, figures=figures))
    jokes = [figure.jokes[0] for figure in figures]
    jokes += [text.split("*")[0] for text in PROMPTS.lines["ice-cream.quip"].full]
    for seed in range(8):
        said = " ".join(Table("ice-cream", 3, seed, config=config).finish().transcript)
        assert max(Counter({joke: said.count(joke.strip()) for joke in jokes}).values()) == 1


def test_every_story_has_its_three_parts():
    assert len({len(PROMPTS.lines[f"ice-cream.story_{n}"].full) for n in (1, 2, 3)}) == 1


@pytest.mark.parametrize("game", ["ice-cream", "wacky-faces"])
def test_it_says_a_good_deal_less_by_the_third_game(game):
    first, third = (median(narration.waits(game, 0, from_game)) for from_game in (1, 3))
    assert third < 0.85 * first


def test_what_was_said_is_remembered_after_a_restart(home):
    jokes = [listening(home, typed="tell me a joke\n")[1].stdout for _ in range(2)]
    assert ["milkshake" in each for each in jokes] == [True, False]


@pytest.mark.parametrize("name", SHIPPED)
def test_a_theme_is_complete_and_its_names_are_distinct(home, name):
    theme = shipped_theme(name)
    assert "Warnings: 0." in run(home, "theme", "check", name).stdout
    assert len(theme.parts) == 45
    for one, other in combinations(theme.parts, 2):
        differences = set(one.features) ^ set(other.features)
        colours = {f for f in differences if f.endswith(("brown", "blue", "green", "red", "black"))}
        assert one.kind != other.kind or differences - colours, (one.name, other.name)
    party, counts = Party((Seat("Ava"),), theme), []
    for seed in range(20):
        state = rules.deal(party, seed)
        while question := bot.choose(rules.view(state, 0, party), theme, "clever"):
            state, _ = rules.ask(state, question, party)
        counts.append(len(state.answers[0]))
    assert fmean(counts) <= 13


@pytest.mark.parametrize(("name", "game"), list(zip(SHIPPED[1:], GAMES, strict=True)))
def test_a_theme_is_chosen_by_voice(name, game):
    table = Table()
    table.say(f"{name} theme", game.replace("-", " "), "just me", "tricky")
    assert table.finish().match.party.theme == shipped_theme(name) != THEME


def test_a_theme_is_offered_after_the_third_game():
    table, offered = Table("ice-cream", 2), []
    for _ in range(3):
        offered.append("space theme" in table.finish().reply)
        table.say("again")
    assert offered == [False, False, True]


def test_a_familys_own_heads_are_not_said_to_be_no_girl(home, tmp_path):
    heads = "".join(f"  {n}: {{is: odd}}\n" for n in ("queen", "teapot", "badger", "postman"))
    (tmp_path / "ours.yaml").write_text(f"heads:\n{heads}")
    play = ("play", "guess-your-face", "--players", "Ava,Ben", "--theme", tmp_path / "ours.yaml")
    assert "still your turn" in listening(home, *play, typed="am i a girl\n")[1].stdout


def is_recognised(engine, recogniser, word):
    samples = soxr.resample(np.pad(engine.render(f"{word}!", 1.0), RATE // 4), RATE, 16000)
    decoder = recogniser.decoders(decider("yes_no").grammar)[1]
    decoder.feed(to_pcm(samples / 2))
    heard = decoder.finish()[0].text
    return word.lower() in (heard, LANGUAGE.lexicon.homophones.get(heard))


def test_effects_are_level_and_short_lines_are_clear(vosk):
    with closing(Engine(voice_file("ljspeech"))) as engine:
        voice = engine.render("Fill your cone with nine gross scoops.", 1.0).std()
        numbers = ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"]
        words = numbers + [figure.colour for figure in THEME.figures]
        assert sum(is_recognised(engine, vosk, word) for word in words) >= 11
    levels = [sound(name).std() for name in RECIPES]
    assert 20 * np.log10(max(levels) / min(levels)) <= 3
    assert max(levels) <= voice


@pytest.mark.parametrize(
    "phrase",
    ["a unicorn", "an octopus", "an uninvited", "an hour", "a ewe", "an urchin", "a robot"],
)
def test_articles_go_by_sound(phrase):
    assert with_article(phrase.split()[1], "a/an") == phrase


@pytest.mark.parametrize(
    ("name", "said"),
    [("Niamh", "Neeve"), ("Sam Jr.", "Sam Junior"), ("Henry II", "Henry the Second")],
)
def test_common_names_are_respelled_for_the_voice(name, said):
    speech = Renderer(PROMPTS, str).render(Line("host.who_is_next", {"player": Seat(name)}))
    assert (speech.said, speech.parts) == (f"{name} is next.", (f"{said} is next.",))
