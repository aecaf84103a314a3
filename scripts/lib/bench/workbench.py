"""Running and timing Figment and its peers in a scratch folder."""

import itertools
import json
import os
import resource
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parents[3]
SCENES: Path = ROOT / "Fixtures" / "Bench"
FONTS: Path = Path("/usr/share/fonts/opentype/inter")
ROUNDS: int = 9


@dataclass
class Cost:
    """Seconds spent, with the CPU time of every process and thread added up."""

    cpu: float
    wall: float


@dataclass
class Lead:
    """The seconds that Figment and its peer spend on one kind of input."""

    kind: str
    ours: float
    theirs: float

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours

    def __str__(self) -> str:
        return f"{self.kind}: {self.ratio:.2f}x, {1000 * self.ours:.3g} ms against {1000 * self.theirs:.3g}"


def worst(leads: Sequence[Lead]) -> str:
    """The smallest of the leads, and then each of them."""
    return f"at worst {min(lead.ratio for lead in leads):.2f}x as fast ({'; '.join(map(str, leads))})"


def timed(work: Callable[[], object]) -> Cost:
    def cpu() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    cpu_before, wall_before = cpu(), time.perf_counter()
    work()
    return Cost(cpu() - cpu_before, time.perf_counter() - wall_before)


def race(*rivals: Callable[[], object], rounds: int = ROUNDS) -> list[Cost]:
    """The median cost of each. They take turns, so that a noisy machine treats them alike, after one unmeasured turn."""
    turns = [[timed(rival) for rival in rivals] for _ in range(rounds + 1)][1:]

    def median(costs: tuple[Cost, ...]) -> Cost:
        return Cost(statistics.median(c.cpu for c in costs), statistics.median(c.wall for c in costs))

    return [median(costs) for costs in zip(*turns, strict=True)]


class Workbench:
    def __init__(self, figment: str, folder: Path) -> None:
        self.figment: str = figment
        self.folder: Path = folder
        self.serial: Iterator[int] = itertools.count()
        os.environ["FIGMENT_CACHE"] = str(folder / "cache")

    def fresh(self, suffix: str = "") -> Path:
        """A path that nothing has used."""
        return self.folder / f"{next(self.serial)}{suffix}"

    def run(self, *arguments: object, cores: Sequence[int] = ()) -> None:
        """Runs figment, on these of its cores if any are given. Pictures may differ, but the job must be done."""
        allowed = sorted(os.sched_getaffinity(0))
        prefix = ["taskset", "--cpu-list", ",".join(str(allowed[core]) for core in cores)] if cores else []
        done = subprocess.run([*prefix, self.figment, *map(str, arguments)], stdout=subprocess.DEVNULL, check=False)
        if done.returncode not in (0, 1):
            raise SystemExit(f"figment {arguments[0]} failed")

    def manifest(self, view: str, values: range, settings: Mapping[str, object] | None = None) -> Path:
        """A manifest of one figure for each value of the view's parameter."""
        figures = [{"name": f"f{n}", "view": view, "parameters": {"n": n}} for n in values]
        path = self.fresh(".json")
        defaults = settings or {"size": "300x"}
        path.write_text(json.dumps({"sources": str(SCENES / "Scenes.swift"), "defaults": defaults, "figures": figures}))
        return path

    def render(self, manifest: Path, cores: Sequence[int] = ()) -> Path:
        """Renders into an empty folder, and gives that."""
        output = self.fresh()
        self.run("render", manifest, "-o", output, *(["--jobs", len(cores)] if cores else []), cores=cores)
        return output
