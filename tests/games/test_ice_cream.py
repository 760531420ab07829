from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from corpus.table import Table
from corpus.world import THEME
from voice_games.games.ice_cream import bot, rules
from voice_games.games.ice_cream.rules import CARDS

COLOURS = [figure.id for figure in THEME.figures]


def front(table):
    return COLOURS[CARDS[table.state.deck[0]].front]


def all_cards(state):
    return sorted(card for heap in (state.deck, *state.piles, *state.cones) for card in heap)


def test_the_deck_has_each_card_twice_and_twelve_of_each_flavour():
    assert set(Counter(CARDS).values()) == {2}
    assert Counter(card.front for card in CARDS) == dict.fromkeys(range(5), 12)


@given(st.integers(), st.integers(2, 5), st.booleans())
def test_the_rules_hold_at_every_turn(seed, players, always_wrong):
    state, random = rules.deal(players, seed), Random(seed)
    assert sum(map(len, state.piles)) == 5
    for _ in range(120):
        view, card = rules.view(state), CARDS[state.deck[0]]
        if rules.winner(view.cones) is not None:
            break
        assert card.front in view.back
        assert len(set(view.back)) == 3
        guess = random.choice([f for f in view.back if not always_wrong or f != card.front])
        state, event = rules.apply(state, guess)
        won = view.piles[guess] + 1 if guess == card.front else 0
        assert len(state.cones[view.turn]) - view.cones[view.turn] == won == event.won
        assert state.turn == (view.turn + 1) % players
        assert all_cards(state) == list(range(60))
        assert all(CARDS[c].front == f for f, pile in enumerate(state.piles) for c in pile)


def test_an_empty_deck_is_made_again_from_the_table():
    table = Table("ice-cream", 2)
    for _ in range(55):
        table.say(next(colour for colour in table.choices if colour != front(table)))
    assert "out of cards" in table.reply
    assert (table.view["draw"], sum(table.view["piles"].values())) == (55, 5)


def test_the_first_to_nine_wins_at_once():
    table = Table("ice-cream", 2)
    while not table.over:
        assert max(table.view["cones"].values()) < 9
        table.say(front(table))
    assert table.view["cones"][table.winners[0]] >= 9


def test_a_figure_that_is_not_on_the_card_keeps_the_turn():
    table = Table("ice-cream", 2)
    before = table.match
    assert "this card" in table.say(next(c for c in COLOURS if c not in table.view["back"]))
    assert table.match == before


def test_a_flavour_names_its_figure():
    by_colour, by_flavour = Table("ice-cream", 2), Table("ice-cream", 2)
    figure = THEME.figures[COLOURS.index(by_colour.choices[0])]
    assert by_colour.say(figure.colour) == by_flavour.say(figure.flavour)


def test_undo_shuffles_the_seen_card_back():
    same_card = 0
    for seed in range(30):
        table = Table("ice-cream", 2, seed)
        before = table.state
        table.say(table.choices[0], "undo")
        assert replace(table.state, deck=(), shuffles=0) == replace(before, deck=(), shuffles=0)
        same_card += table.state.deck[0] == before.deck[0]
    assert same_card <= 3


def test_scoops_are_counted_aloud():
    table = Table("ice-cream", 2).play_until(lambda t: t.view["piles"][front(t)] == 2)
    assert "1, 2, 3." in table.say(front(table))


def test_a_long_game_does_not_drone():
    table = Table("ice-cream", 5).finish()
    openings = {reply.split(". ")[0] for reply in table.transcript[1:21]}
    assert len(openings) >= 14


def test_the_clever_computer_takes_the_biggest_pile():
    assert bot.choose(rules.View(0, (0, 2, 4), (1, 9, 3, 0, 2), (0, 0), 40), "clever") == 2


def test_a_choice_by_its_place_or_its_size():
    for words, pick in (("first", lambda c: c[0]), ("last", lambda c: c[-1]), ("biggest", None)):
        table = Table("ice-cream", 2, seed=2)
        assert all(f.flavour in table.reply for f in THEME.figures if f.colour in table.choices)
        colour = pick(table.choices) if pick else max(table.choices, key=table.view["piles"].get)
        assert table.say(f"the {words} one").startswith(f"{colour.title()}!")


def test_the_odds_are_even_and_cost_nothing():
    table = Table("ice-cream", 2)
    assert "one chance in three" in table.say("what are my chances")
    assert table.view["draw"] == 55


def test_the_short_game_and_the_head_start_last_into_the_next_game():
    table = Table("ice-cream", 2)
    table.say("short game", "give Ben a head start")
    for _ in range(2):
        assert (table.view["cones"], table.state.goal) == ({"Ava": 0, "Ben": 2}, 5)
        assert table.game.is_possible(table.state)
        table.play_until(lambda table: max(table.view["cones"].values()) >= 5)
        assert table.over
        table.say("again")


def test_a_head_start_does_not_lose_the_opening_of_the_story():
    table = Table("ice-cream", 2)
    table.say("give Ben a head start")
    told = " ".join(map(str, table.finish().transcript))
    assert (told.count("my spoon has run away"), "postcard from my spoon" in told) == (1, True)
