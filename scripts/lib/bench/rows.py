"""Each row of docs/performance.md, as a function that measures it."""

import argparse
import contextlib
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import oxipng
from diffing import diff
from photographs import photographs
from projects import app, pages
from typesetting import CARDS, SCREENS, STRIPES, against_typst
from workbench import SCENES, Workbench, race, timed


def typst(bench: Workbench) -> Iterator[str]:
    for batch in (STRIPES, CARDS, SCREENS):
        yield from against_typst(batch, bench)


def cores(bench: Workbench) -> Iterator[str]:
    def gain(manifest: Path) -> str:
        render = partial(bench.render, manifest)
        # Cores that are shared slow each other, so two runs that have nothing in common show the most there is to gain.
        with ThreadPoolExecutor(2) as pool:
            one, two, apart = race(
                lambda: render([0]), lambda: render([0, 1]), lambda: list(pool.map(render, [[0], [1]]))
            )
        return (
            f"{one.wall / two.wall:.2f}x ({two.wall:.2f} s against {one.wall:.2f}); "
            f"two separate runs gain {2 * one.wall / apart.wall:.2f}x"
        )

    for batch in (STRIPES, CARDS):
        yield f"{batch.title}, two cores against one: {gain(bench.manifest(batch.kinds[0].view, range(batch.count)))}"


def edit(bench: Workbench) -> Iterator[str]:
    source, plain = bench.fresh(".swift"), bench.fresh(".swift")
    plain.write_text("import Foundation\n")
    stripes = (SCENES.parent / "Stripes.swift").read_text()

    def render(*options: object) -> None:
        source.write_text(f"{stripes}#Preview {{ AlignedStripes().padding({next(bench.serial)}) }}\n")
        bench.run("render", source, "--size", "300x", *options)

    command = ["swiftc", "-emit-library", "-module-name", "Plain", str(plain), "-o", str(bench.fresh(".so"))]
    ours, theirs = race(render, lambda: subprocess.run(command, check=True))
    yield f"edit to picture: {ours.wall / theirs.wall:.2f} of swiftc's time ({ours.wall:.2f} s against {theirs.wall:.2f})"
    cold = timed(lambda: render("--cache", bench.fresh()))
    yield f"first run, with an empty cache: {cold.wall / theirs.wall:.1f} times swiftc's time ({cold.wall:.2f} s)"


def size(bench: Workbench) -> Iterator[str]:
    def excess(manifest: Path, compression: str) -> str:
        output = bench.fresh()
        bench.run("render", manifest, "-o", output, "--compression", compression)
        files = [path.read_bytes() for path in output.glob("*.png")]
        ours = sum(map(len, files))
        theirs = sum(len(oxipng.optimize_from_memory(data, level=2)) for data in files)
        return f"{compression} {ours / theirs - 1:+.1%} ({ours // len(files)} B against {theirs // len(files)})"

    for batch in (STRIPES, CARDS, SCREENS):
        values = range(0, 10000, 499) if batch is STRIPES else range(2)
        for kind in batch.kinds:
            manifest = bench.manifest(kind.view, values, {"scale": batch.scale, **kind.settings})
            excesses = [excess(manifest, compression) for compression in ("quick", "smallest")]
            yield f"{kind.name} {batch.title}, file size on oxipng: {'; '.join(excesses)}"


def scaling(bench: Workbench) -> Iterator[str]:
    def growth(small: Path, large: Path) -> str:
        few, many = race(lambda: bench.render(small), lambda: bench.render(large))
        return f"{many.wall / few.wall:.1f}x the time ({many.wall:.2f} s against {few.wall:.2f})"

    fields = [bench.manifest("Field()", range(n, n + 1), {"size": "400x1000"}) for n in (20_000, 200_000)]
    yield f"ten times the views: {growth(*fields)}"
    yield f"ten times the figures: {growth(*(bench.manifest('Stripes()', range(n)) for n in (1000, 10_000)))}"


def memory(bench: Workbench) -> Iterator[str]:
    bench.render(bench.manifest("Stripes()", range(1)))
    command = [
        bench.figment,
        "render",
        str(bench.manifest("Stripes()", range(10_000))),
        "-o",
        str(bench.fresh()),
        "-j1",
    ]
    samples: list[int] = []
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as driver:
        while driver.poll() is None:
            time.sleep(0.05)
            with contextlib.suppress(OSError, IndexError):
                worker = Path(f"/proc/{driver.pid}/task/{driver.pid}/children").read_text().split()[0]
                samples.append(int(Path(f"/proc/{worker}/status").read_text().split("VmRSS:")[1].split()[0]))
    early, peak = samples[len(samples) // 5], max(samples)
    yield f"a worker's memory over 10,000 figures: {early / 1024:.1f} MiB a fifth of the way in, {peak / 1024:.1f} at most"


ROWS: dict[str, Callable[[Workbench], Iterator[str]]] = {
    "typst": typst,
    "photographs": photographs,
    "cores": cores,
    "edit": edit,
    "app": app,
    "pages": pages,
    "diff": diff,
    "size": size,
    "scaling": scaling,
    "memory": memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("figment", help=argparse.SUPPRESS)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row {unknown.pop()!r}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Workbench(arguments.figment, Path(folder))
        for name in arguments.rows or ROWS:
            for line in ROWS[name](bench):
                print(line, flush=True)


if __name__ == "__main__":
    main()
