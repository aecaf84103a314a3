"""The row that makes cards with a photograph and a title, as JPEG, against Pillow."""

import csv
import json
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps
from workbench import FONTS, SCENES, Lead, Workbench, race, worst

CARDS: int = 500
# Pillow has no start-up to spread over the batch, so a part of it is enough to time.
PILLOW_CARDS: int = 50
ROUNDS: int = 3
WIDTH: int = 1200
HEIGHT: int = 630
BAND_HEIGHT: int = 150
QUALITY: int = 85
# The sizes of a picture for the web and of a camera's.
PHOTOGRAPH_SIZES: list[tuple[int, int]] = [(1600, 1067), (4032, 3024)]


@dataclass
class Post:
    title: str
    photograph: Path


def scenery(size: tuple[int, int]) -> Image.Image:
    """Broad shapes with fine grain, which cost a JPEG coder about what a photograph does."""

    def channel() -> Image.Image:
        return ImageOps.autocontrast(Image.effect_noise((24, 16), 64).resize(size, Image.Resampling.BICUBIC))

    grain = Image.effect_noise(size, 24).filter(ImageFilter.GaussianBlur(0.8)).convert("RGB")
    return ImageChops.add(Image.merge("RGB", [channel() for _ in range(3)]), grain, offset=-128)


def make_posts(folder: Path, size: tuple[int, int]) -> list[Post]:
    """Each post has a file of its own. They differ by a last few bytes, which is enough that no cache can help."""
    original = folder / "original"
    scenery(size).save(original, "JPEG", quality=QUALITY)
    picture = original.read_bytes()
    posts = [Post(f"Notes from the coast, part {n}", folder / f"photo{n}.jpg") for n in range(CARDS)]
    for n, post in enumerate(posts):
        post.photograph.write_bytes(picture + str(n).encode())
    return posts


def make_manifest(folder: Path, posts: list[Post]) -> Path:
    with (folder / "posts.csv").open("w", newline="") as table:
        writer = csv.writer(table)
        writer.writerow(["title", "photograph"])
        writer.writerows([post.title, post.photograph.stem] for post in posts)
    figure = {"name": "{photograph}", "view": "PhotoCard()", "data": "posts.csv"}
    settings = {"format": "jpeg", "quality": QUALITY, "scale": 1, "assets": "."}
    manifest = folder / "cards.json"
    manifest.write_text(
        json.dumps({"sources": str(SCENES / "Scenes.swift"), "defaults": settings, "figures": [figure]})
    )
    return manifest


def draw_with_pillow(bench: Workbench, posts: list[Post]) -> None:
    output = bench.fresh()
    output.mkdir()
    font = ImageFont.truetype(FONTS / "Inter-Bold.otf", 56)
    for post in posts:
        with Image.open(post.photograph) as photograph:
            # As Figment does, it lets libjpeg halve a large photograph, and shrinks the rest with a cubic.
            photograph.draft("RGB", (WIDTH, HEIGHT))
            card = ImageOps.fit(photograph, (WIDTH, HEIGHT), Image.Resampling.BICUBIC)
        pen = ImageDraw.Draw(card, "RGBA")
        pen.rectangle((0, HEIGHT - BAND_HEIGHT, WIDTH, HEIGHT), fill=(0, 0, 0, 128))
        pen.text((48, HEIGHT - BAND_HEIGHT / 2), post.title, font=font, fill="white", anchor="lm")
        card.save(output / post.photograph.name, quality=QUALITY)


def photographs(bench: Workbench) -> Iterator[str]:
    leads: list[Lead] = []
    for width, height in PHOTOGRAPH_SIZES:
        folder = bench.fresh()
        folder.mkdir()
        posts = make_posts(folder, (width, height))
        ours, theirs = race(
            partial(bench.render, make_manifest(folder, posts)),
            partial(draw_with_pillow, bench, posts[:PILLOW_CARDS]),
            rounds=ROUNDS,
        )
        leads.append(Lead(f"from {width} x {height}", ours.cpu / CARDS, theirs.cpu / PILLOW_CARDS))
        shutil.rmtree(folder)
    yield f"{CARDS} JPEG cards against Pillow, CPU a card: {worst(leads)}"
