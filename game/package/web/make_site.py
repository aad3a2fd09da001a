"""Puts the built program and the game's files together as BUILD/site. Usage: make_site.py BUILD

Every file but the page and the service worker has a hash of its bytes in its path, so a browser may
cache it for good. game/web/site/files.js reads the index that this writes.
"""

import gzip
import hashlib
import json
import re
import shutil
import sys
from collections import defaultdict
from pathlib import Path
from typing import Iterator

SOURCE = Path(__file__).resolve().parents[3]
FILES_FOLDER = "ledgehop-files"  # As in check/pack_publish.cpp.
DATA = "/game/share/ledgehop"
# The title shows this stage, which borrows some props from later worlds.
TITLE_DECORATION = SOURCE / "maps/adventure/meadow-0.decor.toml"

# Files by their paths in the program's file system.
Files = dict[str, bytes]


def files_under(folder: Path, place: str) -> Iterator[tuple[str, bytes]]:
    for file in sorted(folder.rglob("*")):
        if file.is_file():
            yield f"{place}/{file.relative_to(folder).as_posix()}", file.read_bytes()


def game_files(build: Path) -> Files:
    files = dict(files_under(build / "share/locale", "/game/share/locale"))
    for folder in ("assets/charts", "assets/images", "assets/music", "assets/sounds",
                   "assets/themes", "maps/adventure", "maps/campaign", "fonts"):
        files.update(files_under(build / "share/ledgehop" / folder, f"{DATA}/{folder}"))
    return files


def part_of(path: str, title_pieces: set[str]) -> tuple[str, str]:
    """The list of the index that a file is in, and the name of its part."""
    folders = path.removeprefix(DATA + "/").split("/")
    if folders[:2] == ["assets", "music"] or path.endswith("/rain.ogg"):
        return "loops", Path(path).stem
    if path.endswith("/ambience.ogg"):
        return "loops", folders[2] + "-ambience"
    if folders[:2] == ["assets", "sounds"]:
        return "later", "effects"
    if folders[:2] == ["assets", "themes"] and folders[2] != "meadow":
        is_borrowed = folders[3] in ("props", "walls") and folders[-1].split(".")[0] in title_pieces
        return ("first", "first") if is_borrowed else ("later", folders[2] + "-theme")
    return ("later", "font") if folders[0] == "fonts" else ("first", "first")


def hash_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def write_part(site: Path, name: str, files: Files, is_gzipped: bool) -> dict[str, object]:
    content = b"".join(files.values())
    if is_gzipped:
        content = gzip.compress(content, mtime=0)
    # Some hosts would unpack a file whose name ends in .gz.
    url = f"{FILES_FOLDER}/{name}-{hash_of(content)}.bin"
    (site / url).write_bytes(content)
    return {"url": url, "size": len(content),
            "files": [[path, len(each)] for path, each in files.items()]}


def licences(build: Path) -> bytes:
    files = [*sorted((build / "libraries/licences").iterdir()),
             build / "share/ledgehop/fonts/LICENSE.txt"]
    # Boost's is 2 MB of names, and its licence asks for no notice beside compiled code.
    return b"".join(f"==== {file.parent.name}/{file.stem}\n".encode() + file.read_bytes() + b"\n"
                    for file in files if not file.name.startswith("libboost"))


def write_data(site: Path, build: Path) -> dict[str, object]:
    title_pieces = set(re.findall(r"[\w-]+", TITLE_DECORATION.read_text()))
    parts: dict[tuple[str, str], Files] = defaultdict(dict)
    for path, content in game_files(build).items():
        parts[part_of(path, title_pieces)][path] = content
    program = {"": (build / "bin/ledgehop.wasm").read_bytes()}
    index: dict[str, object] = {"program": write_part(site, "program", program, True),
                                "first": write_part(site, "first", parts["first", "first"], True)}
    for wanted in ("later", "loops"):
        index[wanted] = [write_part(site, name, files, False)
                         for (listed, name), files in parts.items() if listed == wanted]
    return index


def make_site(build: Path) -> None:
    site = build / "site"
    shutil.rmtree(site, ignore_errors=True)
    (site / FILES_FOLDER).mkdir(parents=True)
    index = write_data(site, build)

    sources = SOURCE / "game/web/site"
    code = {file.name: file.read_bytes()
            for file in [*sorted(sources.glob("*.js")), sources / "page.css",
                         SOURCE / "assets/images/icon.png", SOURCE / "assets/images/logo.png",
                         build / "bin/ledgehop.js"]}
    (site / "service-worker.js").write_bytes(code.pop("service-worker.js"))
    code["licences.txt"] = licences(build)
    index["code"] = [*code, "files.json"]
    code["files.json"] = json.dumps(index, separators=(",", ":")).encode()
    folder = f"{FILES_FOLDER}/code-{hash_of(b''.join(code.values()))}"
    (site / folder).mkdir()
    for name, content in code.items():
        (site / folder / name).write_bytes(content)
    page = (sources / "index.html").read_bytes()
    (site / "index.html").write_bytes(page.replace(b"@CODE@", folder.encode()))


if __name__ == "__main__":
    make_site(Path(sys.argv[1]))
