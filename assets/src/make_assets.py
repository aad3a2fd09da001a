"""Makes the game's PNG and Ogg files from the text sources beside this script."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from backdrop import LAYERS, make_layer
from chart import make_chart
from grids import make_sheet, pack, read_frames
from mixer import mix, write_ogg
from outfits import make_hats, make_heroes
from palette import Palette, read_palette
from score import read_score
from source import Section, Source, SourceError, read_source
from synth import Instrument, read_instruments
from tiles import make_tiles

SOURCES = Path(__file__).resolve().parent
ROOT = SOURCES.parent.parent
PIECE_FOLDERS = {"props": "props", "landmarks": "props", "walls": "walls", "sprites": "sprites"}


@dataclass(frozen=True)
class Asset:
    output: Path  # relative to the repository's root
    write: Callable[[Path], None]

    def answers_to(self, name: str) -> bool:
        output = self.output
        return name in (output.as_posix(), output.stem, *output.parts)


def find_assets() -> Iterator[Asset]:
    palette = read_palette(SOURCES / "palette.txt")
    instruments = read_instruments(SOURCES / "instruments.txt")
    for source in map(read_source, sorted(SOURCES.glob("sprites/*.txt"))):
        yield Asset(_output(source, ".png"), partial(_write_sheet, source, palette))
    icon = read_source(SOURCES / "sprites/icon.txt")
    yield Asset(Path("game/package/windows/icon.ico"), partial(_write_sheet, icon, palette))
    yield Asset(Path("assets/images/heroes.png"), partial(_write_heroes, palette))
    yield Asset(Path("assets/images/hats.png"), partial(_write_hats, palette))
    for theme in sorted(SOURCES.glob("themes/*/")):
        folder = Path("assets/themes", theme.name)
        yield Asset(folder / "tiles.png", partial(_write_tiles, theme, palette))
        for layer in LAYERS:
            yield Asset(folder / f"{layer}.png", partial(_write_layer, theme, layer, palette))
        yield from _pieces(theme, folder, palette)
    for pack_sources in sorted(SOURCES.glob("packs/*/")):
        yield from _pieces(pack_sources, Path("maps", pack_sources.name), palette)
    for source in map(read_source, sorted(SOURCES.glob("charts/*/chart.txt"))):
        yield Asset(_output(source, ".png"), partial(_write_chart, source, palette))
    for source in map(read_source, sorted(SOURCES.glob("audio/*.txt"))):
        yield Asset(_output(source, ".ogg"), partial(_write_audio, source, instruments))


def _pieces(sources: Path, folder: Path, palette: Palette) -> Iterator[Asset]:
    for name, subfolder in PIECE_FOLDERS.items():
        for pieces in sources.glob(f"{name}.txt"):
            for section in read_source(pieces).sections.values():
                output = folder / subfolder / _piece_file(section)
                yield Asset(output, partial(_write_piece, section, palette))


def _output(source: Source, suffix: str) -> Path:
    setting = source.header.setting("output")
    output = Path(setting.value)
    if output.suffix != suffix or output.is_absolute() or ".." in output.parts:
        raise setting.error(f"the output must be a {suffix} file inside the repository")
    return output


def _piece_file(section: Section) -> str:
    """The game learns from the file's name how many frames an animated piece has."""
    frames = len(section.lines[0].words()) if section.lines else 1
    return section.name.value + (f".{frames}" if frames > 1 else "") + ".png"


def _write_piece(section: Section, palette: Palette, path: Path) -> None:
    frames = read_frames(section, palette)
    pack(frames, len(frames)).save(path)


def _write_sheet(source: Source, palette: Palette, path: Path) -> None:
    make_sheet(source, palette).save(path)


def _write_heroes(palette: Palette, path: Path) -> None:
    make_heroes(SOURCES / "outfits", palette).save(path)


def _write_hats(palette: Palette, path: Path) -> None:
    make_hats(SOURCES / "outfits", palette).save(path)


def _write_tiles(theme: Path, palette: Palette, path: Path) -> None:
    make_tiles(read_source(theme / "tiles.txt"), palette).save(path)


def _write_layer(theme: Path, layer: str, palette: Palette, path: Path) -> None:
    recipe = read_source(theme / "backdrop.txt").section(layer)
    make_layer(recipe, read_source(theme / "scenery.txt"), palette).save(path)


def _write_chart(recipe: Source, palette: Palette, path: Path) -> None:
    scenery = read_source(recipe.header.name.path.with_name("scenery.txt"))
    make_chart(recipe, scenery, palette).save(path)


def _write_audio(source: Source, instruments: dict[str, Instrument], path: Path) -> None:
    write_ogg(mix(read_score(source), instruments), path)


def select(assets: list[Asset], names: list[str]) -> list[Asset]:
    """No names select every asset."""
    for name in names:
        if not any(asset.answers_to(name) for asset in assets):
            sys.exit(f"error: no output is called '{name}'")
    return [asset for asset in assets if not names or any(map(asset.answers_to, names))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="*", help="outputs to remake, such as hats, jump.ogg or music (default: all)"
    )
    names = parser.parse_args().names
    try:
        for asset in select(list(find_assets()), names):
            path = ROOT / asset.output
            path.parent.mkdir(parents=True, exist_ok=True)
            asset.write(path)
            print(asset.output)
    except (SourceError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
