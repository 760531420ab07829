"""Makes and changes a family's theme file, keeping their comments."""

import re
from collections import Counter
from collections.abc import Callable, MutableMapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from io import StringIO
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from voice_games.core.errors import VoiceGamesError, WrongUsage, reason
from voice_games.core.text import printable
from voice_games.household.themes.loading import SHIPPED, theme_files
from voice_games.household.themes.schema import as_named
from voice_games.household.themes.yaml_file import YamlFile
from voice_games.household.validation import lower
from voice_games.resources import shipped
from voice_games.storage.files import FileProblem, read_edited

_FILE_NAME = re.compile(r"\w[\w' -]{0,59}")
_COMMENT = re.compile(r"^\s*#.*|\s#\s.*")
_AMERICAN = {"flavour": "flavor"}


@dataclass(frozen=True)
class Edit:
    # Such as ("figures",), ("add", "heads") or ("box", "eyes").
    section: tuple[str, ...]
    name: str
    # The entry's fields. An empty value removes its field. A challenge has no fields.
    values: dict[str, str | list[str]]
    # The entry's old name, if the edit renames it.
    was: str = ""
    remove: bool = False


def template() -> str:
    return read_edited(shipped("prompts") / "themes" / "new.yaml")


def create(folder: Path, name: str) -> Path:
    name = re.sub(r"\.ya?ml$", "", name.strip(), flags=re.IGNORECASE)
    if not _FILE_NAME.fullmatch(name):
        raise WrongUsage(
            f"\"{printable(name)[:60]}\" can't be a file's name: use letters and digits"
        )
    if name.lower() in SHIPPED:
        raise WrongUsage(f'the host has a theme called "{name}": choose another name')
    path = folder / f"{name}.yaml"
    path = next((each for each in theme_files(folder) if each.stem.lower() == name.lower()), path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            path.chmod(0o600)
            file.write(template())
    except FileExistsError:
        raise VoiceGamesError(f"{path} is there already: edit it, or choose another name") from None
    except OSError as error:
        raise VoiceGamesError(f"can't write {path} ({reason(error)}): check the disk") from None
    return path


def edited(source: YamlFile, edit: Edit) -> str:
    """Returns the file's text after an edit. Raises FileProblem if other data would change."""
    expected = YamlFile(source.path, source.text).data
    _apply(expected, edit, dict, list)
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    try:
        document, text = yaml.load(source.text), StringIO()
        _apply(document, edit, CommentedMap, _on_one_line)
        yaml.dump(document, text)
        whole = _with_the_comments_of(source.text, text.getvalue())
        if YamlFile(source.path, whole).data == expected:
            return whole
    except YAMLError:
        pass
    raise FileProblem(source.path, None, "is written in a way that I might spoil: edit it by hand")


def _with_the_comments_of(old: str, new: str) -> str:
    """Puts back the comments that ruamel.yaml drops along with the entry before them."""
    before, after = old.splitlines(), new.splitlines()
    lost = Counter(filter(None, map(_comment, before))) - Counter(map(_comment, after))
    lines = []
    for _, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        own = after[new_start:new_end]
        for line in before[start:end] if before[start:end] != own else ():
            if lost[comment := _comment(line)] > 0:
                lost[comment] -= 1
                lines.append(line[: len(line) - len(line.lstrip())] + comment)
        lines += own
    return "\n".join([*lines, *lost.elements(), ""])


def _comment(line: str) -> str:
    found = _COMMENT.search(line)
    return found[0].strip() if found else ""


def _on_one_line(items: list[str]) -> CommentedSeq:
    sequence = CommentedSeq(items)
    sequence.fa.set_flow_style()
    return sequence


def _apply(
    document: Any, edit: Edit, mapping: Callable[..., Any], listed: Callable[[list[str]], Any]
) -> None:
    """Applies an edit in place, to either plain data or a ruamel.yaml document.

    `mapping` and `listed` make a new mapping and a new list of the kind that `document` holds.
    """
    for key in edit.section[:-1]:
        document = _section(document, key, mapping)
    plain = document.get(_key(document, edit.section[-1]))
    if isinstance(plain, list) and not edit.values:
        gone = [
            n for n, each in enumerate(plain) if lower(each) in map(lower, (edit.was, edit.name))
        ]
        if gone and not edit.remove:
            plain[gone.pop(0)] = edit.name
        elif not edit.remove:
            plain.append(edit.name)
        for place in reversed(gone):
            del plain[place]
        _tidy_if_empty(document, edit.section[-1])
        return
    section = _section(document, edit.section[-1], mapping)
    old = _key(section, edit.was or edit.name)
    if edit.remove:
        section.pop(old, None)
        _tidy_if_empty(document, edit.section[-1])
        return
    if lower(str(old)) != lower(edit.name):
        later = [*section][[*section, old].index(old) + 1 :]
        entry, old = section.pop(old, None), _key(section, edit.name)
        section[old] = entry
        # Move the later entries after the renamed one, so that it stays under its own heading.
        for key in later if isinstance(section, CommentedMap) else ():
            section.move_to_end(key)
    if not edit.values:
        section.setdefault(old, listed([]))
        return
    if not isinstance(entry := section.get(old), MutableMapping):
        entry = section[old] = mapping()
        if isinstance(entry, CommentedMap):
            entry.fa.set_flow_style()
    for key, value in edit.values.items():
        own = _key(entry, _AMERICAN[key]) if _AMERICAN.get(key) in entry else _key(entry, key)
        if value:
            entry[own] = listed(value) if isinstance(value, list) else value
        else:
            entry.pop(own, None)


def _tidy_if_empty(holder: Any, name: str) -> None:
    """Drops an empty section's comments, which ruamel.yaml would write as invalid YAML."""
    if isinstance(holder, CommentedMap) and not holder[key := _key(holder, name)]:
        holder.ca.items.pop(key, None)
        holder[key] = type(holder[key])()


def _section(holder: Any, name: str, mapping: Callable[..., Any]) -> Any:
    """Returns the named section as a mapping, creating it or converting a list if need be."""
    key = _key(holder, name)
    if not isinstance(holder.get(key), MutableMapping):
        entries, holder[key] = as_named(holder.get(key) or ""), mapping()
        holder[key].update({_key(holder[key], name): each for name, each in entries.items()})
    return holder[key]


def _key(holder: Any, name: str) -> Any:
    """Returns the existing key for `name`, in any case, or else a new key.

    A new key for a plain `dict` is in lower case, as `YamlFile` would read it.
    """
    new = lower(name) if type(holder) is dict else name
    return next((each for each in holder if lower(str(each)) == lower(name)), new)
