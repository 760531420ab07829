"""A session as the family's files have it."""

import secrets

from voice_games.app.autosave import Autosave, Files
from voice_games.app.options import Options
from voice_games.app.user_config import UserConfig
from voice_games.core.game import save_slot
from voice_games.core.line import Lines
from voice_games.dialogue import saved_games
from voice_games.dialogue.session import Plan, Preferences, Session
from voice_games.games import GAMES
from voice_games.household.players.profile_file import ProfileFile
from voice_games.household.saved_games import rehearse
from voice_games.household.themes.loading import SHIPPED
from voice_games.storage.memory import MemoryFile
from voice_games.storage.saves import Saves


def stored_session(options: Options, user: UserConfig) -> tuple[Session, Autosave, Lines]:
    settings, home = user.settings, user.home
    saves = Saves(user.home.saves, GAMES, lambda match: rehearse(match, user.language.prompts))
    files = Files(saves, home.settings_file(), ProfileFile(home.profiles), MemoryFile(home.memory))
    found, (profiles, reports), memory = (
        saves.load_all(),
        files.profiles.load(),
        files.memory.load(),
    )
    volume = min(max(settings.volume, settings.min_volume), settings.max_volume)
    effects = settings.effects and not memory.effects_off
    skill = "clever" if options.clever else settings.computers
    brief = options.brief or settings.wordiness == "brief"
    session = Session(
        secrets.randbits(48) if options.seed is None else options.seed,
        plan=Plan(options.game, options.real_box, options.computers, skill, settings.equal_turns),
        preferences=Preferences(settings.speed, volume, brief, effects),
        saved_games=found.latest_first,
        replaced_games=found.replaced,
        profiles=profiles.players,
        lessons=profiles.lessons,
        last_game=last if (last := profiles.last_game) and last.game in GAMES else None,
        memory=memory,
        theme=memory.theme if user.may_choose_a_theme and memory.theme in SHIPPED else "",
    )
    autosave = Autosave(files, session)
    for match in reversed(found.latest_first if options.new else ()):
        if not options.game or match.slot == save_slot(options.game, options.real_box):
            session = saved_games.set_aside(session, match)
    return session, autosave, found.reports + reports
