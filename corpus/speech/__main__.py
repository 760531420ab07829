"""Builds FOLDER from public recordings, for fitting the scorer and for the benchmarks.

    .venv/bin/python -m corpus.speech FOLDER

It downloads a few GB into `.cache/sources`, unless --copies has clones of the repositories in
`corpus/speech/sources.toml`. Don't commit what it makes.
"""

import re
import tomllib
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
import soundfile

from corpus import acoustics, assets
from corpus.speakers import RATE
from corpus.speech import cutting
from corpus.speech.repositories import Repository

_SOURCES = tomllib.loads(Path(__file__).with_name("sources.toml").read_text("utf-8"))
_USED = _SOURCES["used"]
_SENTENCES_AN_ADULT, _NOISE_SECONDS = 2, 30


class Clip(NamedTuple):
    name: str
    samples: np.ndarray
    speaker: str = "-"
    text: str = ""


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--copies",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder that holds git clones of the sources.",
)
def main(folder, copies):
    if folder.exists() and any(folder.iterdir()):
        raise click.UsageError(f"{folder} isn't empty: give a new folder")
    assets.fetch()
    listed = _SOURCES["repositories"]
    source = {name: Repository.find(s["url"], s["commit"], copies) for name, s in listed.items()}
    children, adults, babblers = _readers(source["speechocean"])
    words = list(_cut_words(children))
    folders = {
        "children": children,
        "child_words": [word for word, is_last in words if not is_last],
        "child_last_words": [word for word, is_last in words if is_last],
        "adults": adults,
        "words": _commands(source["commands"], source["first_commands"]),
        "noise": [*_noises(source["noise"]), _babble(babblers)],
        "talk": _orders(source["orders"]),
        "sounds": _sounds(source["sounds"]),
        "rooms": _rooms(source["rooms"]),
    }
    for name, clips in folders.items():
        _write(folder / name, clips)
    lines = (f"- {s['credit']}. From {s['url']}, at {s['commit']}.\n" for s in listed.values())
    changes = "The clips are a selection, cut, resampled and converted to FLAC.\n\n"
    (folder / "CREDITS.md").write_text(f"# Credits\n\n{changes}{''.join(lines)}", "utf-8")


def _readers(repository):
    """Returns three lists of read sentences: children's, adults', and those for the babble."""

    def table(name):
        lines = repository.read(f"train/{name}").decode().splitlines()
        return dict(line.split(maxsplit=1) for line in lines)

    ages, speakers, paths = table("spk2age"), table("utt2spk"), table("wav.scp")
    children, adults, babblers, read_by = [], [], [], Counter()
    for name, text in table("text").items():
        speaker, age = speakers[name], int(ages[speakers[name]])
        if speaker in _USED["babblers"]:
            group = babblers
        elif age <= _USED["oldest_child"]:
            group = children
        elif age >= _USED["youngest_adult"] and read_by[speaker] < _SENTENCES_AN_ADULT:
            group = adults
        else:
            continue
        if cutting.is_sayable(text.lower()):
            read_by[speaker] += 1
            group.append(Clip(name, repository.sound(paths[name]), f"so{speaker}", text.lower()))
    return children, adults, babblers


def _cut_words(sentences):
    """Yields each word cut from the sentences, with whether it ended its sentence."""
    for each in sentences:
        for place, word, samples in cutting.words_in(each.samples, each.text):
            is_last = place == each.text.count(" ")
            yield Clip(f"{each.name}_{place}", samples, each.speaker, word), is_last


def _commands(*repositories):
    """Yields single words from Speech Commands, up to each word's quota in `sources.toml`."""
    speakers, taken, said = _USED["word_speakers"].split(), Counter(), set()
    for repository in repositories:
        for path in repository.paths():
            # The word is either the folder's name or the start of the file's name.
            named = re.search(r"([a-z]+)[/_]([0-9a-f]{8})_nohash_0\.wav", path.as_posix())
            if not named or named[2] not in speakers or named.groups() in said:
                continue
            word, speaker = named.groups()
            if taken[word] < _USED["words"].get(word, _USED["other_words"]):
                taken[word] += 1
                said.add((word, speaker))
                yield Clip(f"{word}_{speaker}", repository.sound(path), f"gsc{speaker}", word)


def _noises(repository):
    for name in _USED["noises"]:
        samples = repository.sound(f"data/_background_noise_/{name}.wav")
        yield Clip(name, samples[: _NOISE_SECONDS * RATE])


def _babble(sentences):
    voices = (
        acoustics.without_pauses(each.samples for each in sentences if each.speaker == speaker)
        for speaker in sorted({each.speaker for each in sentences})
    )
    return Clip("babble5", _normalised(sum(np.resize(v, _NOISE_SECONDS * RATE) for v in voices)))


def _orders(repository):
    paths = [path for path in repository.paths() if path.match("data/speech/clean/*.wav")]
    for number, path in enumerate(paths[: _USED["orders"]]):
        yield Clip(f"{number:02}", _normalised(repository.sound(path)))


def _sounds(repository):
    for path in repository.paths():
        is_used = path.parent.name in _USED["sounds"] and path.name[0] in _USED["sound_folds"]
        # Files that end in another letter than A are further cuts of the same recording.
        if is_used and path.stem.endswith("-A"):
            yield Clip(path.stem, _normalised(repository.sound(path)))


def _rooms(repository):
    """Yields one second of each room's impulse response, starting at its direct sound."""
    for path in repository.paths():
        if path.stem in _USED["rooms"] and path.suffix == ".wav":
            response = repository.sound(path)
            direct = int(np.abs(response).argmax())
            name = "_".join(re.findall("[a-z]+", path.stem.lower()))
            yield Clip(name, _normalised(response[max(0, direct - 16) :][:RATE]))


def _normalised(samples):
    return samples * 0.9 / np.abs(samples).max()


def _write(folder, clips):
    folder.mkdir(parents=True)
    rows = ["file\tspeaker\ttext"]
    for clip in clips:
        soundfile.write(folder / f"{clip.name}.flac", np.clip(clip.samples, -1, 1), RATE)
        rows.append(f"{clip.name}.flac\t{clip.speaker}\t{clip.text}")
    (folder / "manifest.tsv").write_text("".join(f"{row}\n" for row in rows), "utf-8")
    click.echo(f"{folder.name}: {len(rows) - 1} clips")


if __name__ == "__main__":
    main()
