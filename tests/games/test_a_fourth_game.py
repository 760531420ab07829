"""Follows docs/adding-a-game.md in a copy of the program: its folder, prompts and registry."""

import shutil

import pytest
from playwright.sync_api import expect

from corpus.assets import ROOT
from harness.browsing import Serving
from tests.support.files import DATA
from tests.support.screens import check_one_screen, press


@pytest.fixture
def program(tmp_path):
    copy = tmp_path / "copy"
    for folder in ("voice_games", "prompts", "models"):
        shutil.copytree(ROOT / folder, copy / folder)
    games = copy / "voice_games" / "games"
    (games / "which_hand").mkdir()
    shutil.copy(DATA / "toy-game" / "game.py", games / "which_hand")
    shutil.copy(DATA / "toy-game" / "which-hand.yaml", copy / "prompts")
    registry = (games / "__init__.py").read_text()
    entry = "from voice_games.games.which_hand.game import WhichHand\nGAMES: Registry"
    registry = registry.replace("GAMES: Registry", entry)
    last = "Edition(WackyFaces, WackyFacesRealBox),"
    (games / "__init__.py").write_text(registry.replace(last, f"{last} Edition(WhichHand),"))
    return {"PYTHONPATH": copy}


def test_it_gets_the_lobby_her_own_words_facts_undo_saves_and_the_page(program, home, screens):
    with Serving(home, "--seed", "1", **program) as host:
        for line, reply in (
            ("what's which hand", "hidden sweet"),
            ("the last one", "How many"),
            ("we have the cards", "has no real box"),
            ("just me", "easy, or tricky"),
            ("tricky", "Sprocket"),
            ("help", "Say left or right"),
            ("yes", "Is it the left one?"),
            ("no", "Is it the right one?"),
            # She has taken a proposal, so she is led until she answers for herself.
            ("yes", "Is it the left one?"),
            ("what did Sprocket do", "Sprocket."),
            ("undo", "Undone"),
            ("sweets to go for Sprocket", "Sprocket has 3 to find"),
            ("can Mum play too", "easy for Mum"),
            ("no", "Is it the left one?"),
            ("le", "Mum, left or right"),
        ):
            host.type(line)
            host.said(reply)
    with Serving(home, "play", "which-hand", **program) as host:
        host.said("Welcome back to Which Hand")
        page = screens(host.url)
        press(page, "left hand")
        check_one_screen(page)
        host.until("yes_no")
        winner = host.events("game_over")[0]["winners"][0]
        expect(page.locator(".won")).to_contain_text(f"{winner} wins!")
