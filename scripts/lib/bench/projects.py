"""The rows about large inputs: an app of 100 files and 400 views, and a site of 100 pages."""

import statistics
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

from workbench import Workbench, race, timed

FILES: int = 100
VIEWS_IN_FILE: int = 4
PAGES: int = 100

THEME: str = """import SwiftUI

struct Item: Identifiable {
    let id: Int
    var title: String
}

extension View {
    func card() -> some View { padding(8).background(.gray.opacity(0.2), in: .rect(cornerRadius: 6)) }
}
"""


def view_source(name: str, title: str, child: str) -> str:
    return f"""struct {name}: View {{
    @State private var isOn = false
    var items = (0..<3).map {{ Item(id: $0, title: "Item \\($0)") }}

    var body: some View {{
        VStack(alignment: .leading, spacing: 4) {{
            Text("{title}").font(.headline)
            ForEach(items) {{ item in
                HStack {{
                    Circle().fill(isOn ? .green : .red).frame(width: 8, height: 8)
                    Text(item.title).foregroundStyle(.secondary)
                }}
            }}
            {child}
        }}
        .card()
    }}
}}
"""


def file_source(number: int, title: str) -> str:
    """Each view holds the next, and the last holds a row of the file with a tenth of this one's number."""
    names = [f"Screen{number}"] + [f"Row{number}x{n}" for n in range(1, VIEWS_IN_FILE)]
    shared_row = f"Row{number // 10}x{VIEWS_IN_FILE - 1}()" if number else "Divider()"
    children = [f"{name}()" for name in names[1:]] + [shared_row]
    views = [view_source(name, title, child) for name, child in zip(names, children, strict=True)]
    return "\n".join(["import SwiftUI\n", *views, f"#Preview {{ Screen{number}() }}\n"])


def make_app(bench: Workbench) -> Path:
    """An app that is in no cache, since its titles are new."""
    folder = bench.fresh()
    folder.mkdir()
    (folder / "Theme.swift").write_text(THEME)
    for number in range(FILES):
        (folder / f"Screen{number}.swift").write_text(file_source(number, folder.name))
    return folder


def empty_swiftc(bench: Workbench) -> Callable[[], object]:
    source = bench.fresh(".swift")
    source.write_text("import Foundation\n")
    command = ["swiftc", "-emit-library", "-module-name", "Plain", str(source), "-o", str(bench.fresh(".so"))]
    return lambda: subprocess.run(command, check=True)


def app(bench: Workbench) -> Iterator[str]:
    # The first run of all also compiles the system's modules.
    bench.run("render", make_app(bench), "--only", "Screen0")

    folder = make_app(bench)
    cold = timed(lambda: bench.run("render", folder))
    yield f"an app of {FILES} files, cold: {cold.wall:.1f} s, {cold.cpu:.1f} s of CPU ({cold.cpu / cold.wall:.2f} cores)"

    other = make_app(bench)
    only = timed(lambda: bench.run("render", other, "--only", "Screen57"))
    yield f"one figure of it, cold: {only.wall:.2f} s, {only.cpu / cold.cpu:.1%} of the whole app's CPU"

    source = folder / "Screen57.swift"
    picture = folder / "Figures" / "Screen57@2x.png"
    waits: list[float] = []

    def edit(*options: object) -> None:
        source.write_text(file_source(57, f"Edit {next(bench.serial)}"))
        bench.run("render", folder, *options)

    def edit_and_draw_all() -> None:
        edit()
        waits.append(picture.stat().st_mtime - source.stat().st_mtime)

    one, every, swiftc = race(lambda: edit("--only", "Screen57"), edit_and_draw_all, empty_swiftc(bench))
    times = {
        "its picture, with --only": one.wall,
        "its picture, in a run that draws all": statistics.median(waits),
        f"all {FILES} pictures": every.wall,
    }
    for label, seconds in times.items():
        ratio = seconds / swiftc.wall
        yield f"one edit to {label}: {ratio:.1f}x an empty swiftc ({seconds:.2f} s against {swiftc.wall:.2f})"


def pages(bench: Workbench) -> Iterator[str]:
    def render() -> None:
        folder = bench.fresh()
        folder.mkdir()
        for number in range(PAGES):
            sample = f"""struct Sample: View {{
    var body: some View {{
        HStack {{
            Circle().fill(.blue).frame(width: 20, height: 20)
            Text("Page {number} of {folder.name}").font(.headline)
        }}
        .padding()
    }}
}}"""
            (folder / f"Page{number}.md").write_text(f"# Page {number}\n\n```swift\n{sample}\n```\n")
        bench.run("render", *sorted(folder.glob("*.md")))

    ours, swiftc = race(render, empty_swiftc(bench))
    each = ours.cpu / PAGES
    yield f"{PAGES} pages, cold, CPU a page: {each / swiftc.cpu:.2f} of an empty swiftc ({1000 * each:.0f} ms)"
