#let n = int(sys.inputs.n)
#let blue = rgb("007aff")
#let ground = if sys.inputs.kind == "flat" { blue } else { gradient.linear(blue, rgb("af52de"), angle: 90deg) }
#set page(width: 600pt, height: 400pt, margin: 0pt, fill: ground)
#set text(font: "Inter", size: 11pt)
#place(dx: 20pt, dy: 18pt, text(size: 22pt, weight: "bold", fill: white)[Report #n])
#for row in range(7) {
  place(dx: 20pt, dy: (44 + 47 * row) * 1pt, rect(width: 560pt, height: 42pt, radius: 8pt, fill: white))
  for line in range(3) {
    let item = n + 3 * row + line
    place(dx: 30pt, dy: (48 + 47 * row + 13.5 * line) * 1pt)[
      Item #item: the tide comes in twice a day, and takes the footprints with it.
    ]
  }
}
#place(dx: 20pt, dy: 376pt, text(fill: white)[Page #n])
