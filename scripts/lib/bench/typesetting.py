"""The rows that draw batches of figures against Typst."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

import typst
from workbench import FONTS, SCENES, Lead, Workbench, race, worst


@dataclass
class Kind:
    """One kind of input for a row. Its name chooses the like picture in the Typst file."""

    name: str
    view: str
    settings: Mapping[str, object] = field(default_factory=dict)


@dataclass
class Batch:
    title: str
    typst_file: str
    count: int
    scale: int
    kinds: list[Kind]


STRIPES: Batch = Batch(
    "stripes",
    "stripes.typ",
    count=2000,
    scale=2,
    kinds=[
        Kind("blue", "Stripes()", {"size": "300x"}),
        Kind("coloured", "Stripes(colors: [.red, .green, .blue])", {"size": "300x", "background": "#ffffff"}),
    ],
)
CARDS: Batch = Batch(
    "cards",
    "card.typ",
    count=100,
    scale=2,
    kinds=[Kind("gradient", "Card()"), Kind("flat", "Card(isFlat: true)")],
)
SCREENS: Batch = Batch(
    "settings screens",
    "settings.typ",
    count=50,
    scale=3,
    kinds=[Kind(look, "SettingsScreen()", {"device": "iphone-16", "appearance": look}) for look in ("light", "dark")],
)

# Typst has no start-up to spread over a batch, so a part of it is enough to time.
TYPST_SHARE: int = 5
POINTS_IN_INCH: int = 72


def typesetter(batch: Batch, kind: Kind, count: int) -> Callable[[], object]:
    """Has Typst make so many PNG files in memory. It memoises, so no input is ever used twice."""
    compiler = typst.Compiler(str(SCENES / batch.typst_file), font_paths=[str(FONTS)], ignore_system_fonts=True)
    inputs = itertools.count()

    def typeset() -> None:
        for n in itertools.islice(inputs, count):
            compiler.compile(
                format="png", ppi=POINTS_IN_INCH * batch.scale, sys_inputs={"n": str(n), "kind": kind.name}
            )

    return typeset


def against_typst(batch: Batch, bench: Workbench) -> Iterator[str]:
    sample = batch.count // TYPST_SHARE
    leads: list[Lead] = []
    for kind in batch.kinds:
        manifest = bench.manifest(kind.view, range(batch.count), {"scale": batch.scale, **kind.settings})
        ours, theirs = race(partial(bench.render, manifest), typesetter(batch, kind, sample))
        leads.append(Lead(kind.name, ours.cpu / batch.count, theirs.cpu / sample))
    yield f"{batch.title} against Typst, CPU a figure: {worst(leads)}"
