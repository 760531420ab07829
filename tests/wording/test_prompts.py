"""The prompts are data, so these stand in for a compiler."""

import re
import string
from dataclasses import replace
from typing import get_args

import pytest
import yaml

from corpus.assets import ROOT
from corpus.labelled import SITUATIONS, table_at
from corpus.world import GAMES, LANGUAGE, PROMPTS, QUESTIONS, THEME, decider
from voice_games.core.line import Line
from voice_games.core.party import Seat
from voice_games.deciding.decider import Decider
from voice_games.prompts import ANY_TIME, Cost
from voice_games.speaking.sounds import RECIPES
from voice_games.wording.rendering import Renderer

RENDER = Renderer(PROMPTS, str).render


@pytest.mark.parametrize("context", QUESTIONS)
def test_every_template_is_understood_as_its_own_intent(context):
    listening = decider(context)
    for rule in PROMPTS.contexts[context]:
        for template in rule.sentences + rule.likely:
            samples = listening.understanding.templates.cover(template)
            assert samples, template
            for words, filled in samples[:: max(1, len(samples) // 25)]:
                heard, meant = (
                    listening.read(" ".join(words)),
                    listening.understanding.templates.intent(rule, filled),
                )
                assert heard.intent, words
                assert heard.intent.name == meant.name, words
                assert rule.unanswerable or (heard.intent, heard.decision) == (meant, "act"), words


@pytest.mark.parametrize("group", PROMPTS.remarks)
def test_every_template_of_a_remark_is_understood_as_its_own_intent(group):
    asked = QUESTIONS.get(group, replace(QUESTIONS["next_step"], context="roll_call"))
    also = asked.also if group in (*QUESTIONS, *ANY_TIME) else (*asked.also, group)
    listening = Decider(LANGUAGE.understanding(replace(asked, also=also)))
    wrong = [
        (" ".join(words), rule.intent, _meanings(listening, words))
        for rule in PROMPTS.remarks[group]
        for template in rule.sentences
        for words, _ in listening.understanding.templates.cover(template)[:6]
        if rule.intent not in _meanings(listening, words)
    ]
    assert wrong == []


@pytest.mark.parametrize("situation", SITUATIONS)
def test_the_words_on_a_button_never_depend_on_the_trained_model(situation):
    understanding = table_at(situation).conversation.understanding
    plain = [rule.say for rule in understanding.templates.rules if rule.say and "{" not in rule.say]
    assert [text for text in plain if not understanding.reader.sentence(text)] == []


def _meanings(listening, words):
    found = listening.understanding.reader.candidates(" ".join(words), "typed")
    return [each.intent.name for each in found if each.intent and each.match == "sentence"]


def test_every_cost_and_plain_word_belongs_to_an_intent():
    rules = [
        r for section in (PROMPTS.contexts, PROMPTS.remarks) for g in section.values() for r in g
    ]
    for path in (ROOT / "prompts").glob("*.yaml"):
        file = yaml.safe_load(path.read_text())
        assert set(file.get("costs", {}).values()) <= set(get_args(Cost))
        assert set(file.get("costs", ())) <= {rule.intent for rule in rules}
        assert set(file.get("plain_words", ())) <= {r.intent for r in rules if r.cost == "lot"}


def test_every_topic_and_term_has_its_line():
    topics = {f"chat.{rule.args[0]}" for rule in PROMPTS.remarks["chat"]}
    assert topics | {f"explain.{term}" for term in PROMPTS.lists["term"]} <= set(PROMPTS.lines)
    assert set(PROMPTS.lists["noise"]) <= set(PROMPTS.sounds)


@pytest.mark.parametrize("context", QUESTIONS)
def test_the_recogniser_knows_every_word_listened_for(context, vosk):
    words = {word for phrase, _ in decider(context).grammar.wide for word in phrase.split()}
    assert [word for word in words if not vosk.knows(word)] == []


def test_every_variant_of_every_line_renders():
    for key, wordings in PROMPTS.lines.items():
        for tier, variants in wordings._asdict().items():
            for take, variant in enumerate(variants, start=1):
                blanks = {
                    name: ("x",) if form in ("and", "or", "dot") else "x"
                    for _, name, form, _ in string.Formatter().parse(variant)
                    if name
                }
                assert not re.search(
                    r"[{}*]",
                    RENDER(
                        Line(
                            key,
                            blanks,
                            brief=tier == "brief",
                            familiar=tier == "familiar",
                            take=take,
                        )
                    ).shown,
                ), key


def test_every_sound_has_words_and_can_be_played():
    assert set(PROMPTS.sounds) == set(RECIPES)
    assert len({figure.sound for figure in THEME.figures}) == 5


def test_peoples_text_is_never_a_template():
    name = "{player} *drum* %s"
    speech = RENDER(Line("host.whose_turn", {"player": Seat(name)}))
    assert speech.said == speech.shown == f"It's {name}'s turn."


def test_a_name_is_shown_as_spelled_and_said_as_it_sounds():
    speech = RENDER(Line("host.whose_turn", {"player": Seat("siobhán", "shiv awn")}, brief=True))
    assert (speech.said, speech.parts) == ("siobhán's turn.", ("shiv awn's turn.",))


def test_the_host_does_not_know_any_game_by_name():
    spellings = "|".join(game.replace("-", "[-_ ]?") for game in GAMES)
    sources = [
        path
        for path in (ROOT / "voice_games").rglob("*.py")
        if path.relative_to(ROOT / "voice_games").parts[0] != "games"
    ]
    assert len(sources) > 50
    assert [path for path in sources if re.search(spellings, path.read_text(), re.IGNORECASE)] == []
