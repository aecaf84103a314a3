"""The rows that compare two pictures of 3840 x 2160 against blazediff."""

import random
from collections.abc import Iterator
from pathlib import Path

import blazediff
from PIL import Image
from workbench import ROOT, Lead, Workbench, race, worst

WIDTH: int = 3840
HEIGHT: int = 2160
THRESHOLD: float = 0.1
RED: tuple[int, int, int] = (255, 0, 0)
# A map from pixelmatch's tests, which is kept beside the repository.
TILE: Path = ROOT.parent / "shared" / "png" / "pixelmatch" / "4a.png"


def with_one_change(picture: Image.Image) -> Image.Image:
    changed = picture.copy()
    changed.paste(RED, (1000, 1000, 1060, 1040))
    return changed


def with_scattered_changes(picture: Image.Image) -> Image.Image:
    changed = picture.copy()
    chance = random.Random(1)
    for _ in range(200):
        x, y = chance.randrange(WIDTH - 20), chance.randrange(HEIGHT - 20)
        changed.paste(RED, (x, y, x + 20, y + 20))
    return changed


def lead(bench: Workbench, kind: str, before: Image.Image, after: Image.Image) -> Lead:
    first, second = bench.fresh(".png"), bench.fresh(".png")
    before.save(first)
    after.save(second)
    ours, theirs = race(
        lambda: bench.run("diff", first, second, "--threshold", THRESHOLD),
        lambda: blazediff.compare(str(first), str(second), threshold=THRESHOLD, antialiasing=True),
    )
    return Lead(kind, ours.cpu, theirs.cpu)


def against_blazediff(bench: Workbench, picture: Image.Image) -> str:
    with_alpha, without = picture.convert("RGBA"), picture.convert("RGB")
    return worst(
        [
            lead(bench, "one change in RGBA", with_alpha, with_one_change(with_alpha)),
            lead(bench, "200 changes in RGB", without, with_scattered_changes(without)),
        ]
    )


def diff(bench: Workbench) -> Iterator[str]:
    card = bench.fresh(".png")
    bench.run("render", bench.manifest("Card()", range(1)), "--scale", 6.4, "-o", card)
    picture = Image.open(card).crop((0, 0, WIDTH, HEIGHT))
    yield f"diff of a card against blazediff, CPU: {against_blazediff(bench, picture)}"

    if not TILE.exists():
        yield f"diff of a tiled map: skipped, since there is no {TILE}"
        return
    tile = Image.open(TILE)
    tiled = Image.new("RGB", (WIDTH, HEIGHT))
    for y in range(0, HEIGHT, tile.height):
        for x in range(0, WIDTH, tile.width):
            tiled.paste(tile, (x, y))
    yield f"diff of a tiled map against blazediff, CPU: {against_blazediff(bench, tiled)}"
