"""Prints the texts of the bundled packs and plugins as entries of the template."""
import json
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

QUOTED = r'"(?:[^"\\]|\\.)*"'
PACKS = ["maps/adventure", "maps/campaign"]


def literals_after(start: str, source: str) -> Iterator[str]:
    """Those that stand side by side are one."""
    for run in re.findall(rf"{start}\s*((?:{QUOTED}\s*)+)", source):
        yield "".join(json.loads(part) for part in re.findall(QUOTED, run))


def label_of(name: str) -> str:
    """As `label_of` in game/editor/model/labels.cpp."""
    return re.sub("[_-]", " ", name).capitalize()


def texts_of_asset(file: Path) -> Iterator[str]:
    yield label_of(file.name.split(".")[0])


def texts_of_pack(file: Path) -> Iterator[str]:
    pack = tomllib.loads(file.read_text(encoding="utf-8"))
    yield from [pack["title"], pack["description"], *pack.get("opening", [])]
    yield from [pack["ending"], *pack.get("credits", [])]
    for stage in pack["stage"]:
        yield from (stage[key] for key in ("world", "title") if key in stage)


def texts_of_cutscene(file: Path) -> Iterator[str]:
    steps = tomllib.loads(file.read_text(encoding="utf-8")).get("step", [])
    yield from (step["say"] for step in steps if "say" in step)


def texts_of_legend(file: Path) -> Iterator[str]:
    for word in tomllib.loads(file.read_text(encoding="utf-8")):
        yield from literals_after("(?:text[2-4]?|hint|question|if_yes|if_no)=", word)


def texts_of_plugin(file: Path) -> Iterator[str]:
    """What the editor shows of the kinds, and the words that are said, drawn or offered."""
    source = file.read_text(encoding="utf-8")
    yield from literals_after(r"\.(?:summary|label|group|unit) =", source)
    for label, unit in re.findall(rf"Param{{[^{{}}]*{{\s*({QUOTED})(?:,\s*({QUOTED}))?", source):
        yield from map(json.loads, filter(None, (label, unit)))
    for words in literals_after(r"ParamChoice::\w+,", source):
        yield from map(label_of, words.split())
    for declared in re.findall(r"Kind \w*kind\b[^;]*", source):
        if ".label" not in declared:
            yield from map(label_of, literals_after(r"\.name =", declared))
    calls = r"(?:\.(?:say|offer_action|text|bubblef?)|draw_name_card|card\.draw)\([^;]*;"
    for call in re.findall(calls, source):
        yield from (text for text in literals_after("", call) if re.search("[A-Za-z]{2}", text))


def main() -> None:
    sources = [(Path(pack, "pack.toml"), texts_of_pack) for pack in PACKS]
    for folder in [*PACKS, "maps/examples"]:
        sources += [(file, texts_of_legend) for file in sorted(Path(folder).glob("*legend.toml"))]
    sources += [(file, texts_of_cutscene) for file in sorted(Path(PACKS[0]).glob("*/*.toml"))]
    sources += [(file, texts_of_plugin) for file in sorted(Path("plugins").glob("*/*.[ch]*"))
                if not file.stem.endswith("_test")]
    for pattern in ["themes/*", "themes/*/props/*", "themes/*/walls/*",
                    "charts/*.png", "music/*.ogg"]:
        sources += [(file, texts_of_asset) for file in sorted(Path("assets").glob(pattern))]
    first_files: dict[str, Path] = {}
    for file, texts_of in sources:
        for text in texts_of(file):
            first_files.setdefault(text, file)
    for text, file in first_files.items():
        print(f'\n#: {file.as_posix()}\nmsgctxt "content"')
        print(f'msgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""')


if __name__ == "__main__":
    main()
