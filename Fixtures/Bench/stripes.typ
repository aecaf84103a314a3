#let n = int(sys.inputs.n)
#let plain = sys.inputs.kind == "blue"
#let colors = if plain { ("007aff",) * 3 } else { ("ff3b30", "34c759", "007aff") }
#set page(width: 300pt, height: 120pt, margin: 0pt, fill: if plain { none } else { white })
#let width = 298 / 3
#for (column, height) in (20 + calc.rem(n, 100), 120, 20 + calc.rem(calc.quo(n, 100), 100)).enumerate() {
  let stripe = (height - 2) / 3
  for row in range(3) {
    place(
      dx: column * (width + 1) * 1pt,
      dy: (40 - height / 3 + row * (stripe + 1)) * 1pt,
      rect(width: width * 1pt, height: stripe * 1pt, fill: rgb(colors.at(row))),
    )
  }
}
