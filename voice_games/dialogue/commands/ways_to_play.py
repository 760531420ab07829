"""Commands that choose a theme or a house rule."""

from collections.abc import Mapping
from dataclasses import replace

from voice_games.core.intent import Intent
from voice_games.core.line import Line, Section
from voice_games.dialogue import playing
from voice_games.dialogue.asking import host, title
from voice_games.dialogue.session import Command, HostConfig, Playing, Reply, Session

_theme_line = Section("theme")
_OURS = "ours"


def _theme(config: HostConfig, session: Session, intent: Intent) -> Reply:
    own = config.own_theme(session)
    if not intent.args:
        return Reply(session, (_theme_line("list_with_ours" if own else "list"),))
    if not (name := own if intent.value == _OURS else intent.value):
        return Reply(session, (_theme_line("none_of_ours"),))
    session = replace(session.choosing(theme=name), memory=replace(session.memory, own_theme=own))
    later = (_theme_line("next_game"),) if isinstance(session.phase, Playing) else ()
    return Reply(session, (_theme_line(intent.value), *later))


def _house_rule(config: HostConfig, session: Session, intent: Intent) -> Reply:
    phase, plan = session.phase, session.plan
    games = [name for name, each in config.games.items() if intent.name in each.spoken.house_rules]
    if plan.game and plan.game not in games:
        return Reply(session, (host("house_rule_elsewhere", title=title(games[0])),))
    if intent not in plan.house_rules:
        plan = replace(plan, house_rules=(*plan.house_rules, intent))
    session = replace(session, plan=plan, confirming=None)
    if isinstance(phase, Playing):
        return playing.move(config, session, phase, intent)
    return Reply(session, (Line(f"{games[0]}.{intent.name}_chosen"),))


def _printed_rules(config: HostConfig, session: Session, intent: Intent) -> Reply:
    session = replace(session, plan=replace(session.plan, house_rules=()))
    return Reply(session.choosing(equal_turns=False), (host("printed_rules"),))


COMMANDS: Mapping[str, Command] = {
    "theme": _theme,
    "printed_rules": _printed_rules,
    **dict.fromkeys(("short_game", "head_start"), _house_rule),
}
