"""A child with her own word for every colour, through a real sound server."""

from collections import Counter

import pytest

from corpus.material import OWN_WORDS, PITCHES
from harness.hosting import Running, settings

pytestmark = pytest.mark.slow

# With this deal she needs no new word in the second half. Nobody can know a word before hearing it.
GAME = ("play", "ice-cream", "--players", "Ava", "--computers", "1", "--seed", "11", "--brief")
HER_WORDS = OWN_WORDS["report"]


class Child:
    """Says only her own words, yes and no. She likes best the colours that she has had before."""

    def __init__(self, host, room):
        self.host, self.room, self.times_said = host, room, Counter()

    def take_her_turn(self, question):
        """Returns how many times she had to speak, and the event that ended her turn."""
        wanted = max(sorted(question["view"]["back"]), key=lambda c: self.times_said[HER_WORDS[c]])
        event, replies = question, 0
        while event["event"] == "listening" and event["view"] == question["view"]:
            replies += 1
            assert replies < 10, self.host.log.read_text()[-1000:]
            self.say(self.reply_to(event, wanted))
            event = self.host.next("listening", "game_over")
        assert f"{wanted.title()}. " in self.said_since(question)
        return replies, event

    def reply_to(self, question, wanted):
        asked = self.host.events("said")[-1]["text"].lower()
        named = [colour for colour in HER_WORDS if colour in asked]
        if question["context"] == "yes_no" or len(named) == 1:
            return "yes" if named == [wanted] else "no"
        return HER_WORDS[wanted]

    def say(self, text):
        self.times_said[text] += 1
        self.room.say(text, "rms", pitch=PITCHES[self.times_said[text] % len(PITCHES)])

    def said_since(self, event):
        return " ".join(e["text"] for e in self.host.events("said") if e["t"] >= event["t"])


def test_by_the_second_half_of_her_game_she_is_no_longer_asked(home, room):
    settings(home, voice="off", second_listen="on")
    with Running(home, *GAME, **room.variables) as host:
        child, event, replies_needed = Child(host, room), host.next("listening"), []
        while event["event"] == "listening":
            replies, event = child.take_her_turn(event)
            replies_needed.append(replies)
    assert replies_needed[0] > 1
    assert set(replies_needed[len(replies_needed) // 2 :]) == {1}, replies_needed
