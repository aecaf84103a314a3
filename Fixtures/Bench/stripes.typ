#let n = int(sys.inputs.n)
#set page(width: 300pt, height: 120pt, margin: 0pt, fill: none)
#let width = 298 / 3
#for (column, height) in (20 + calc.rem(n, 100), 120, 20 + calc.rem(calc.quo(n, 100), 100)).enumerate() {
  let stripe = (height - 2) / 3
  for row in range(3) {
    place(
      dx: column * (width + 1) * 1pt,
      dy: (40 - height / 3 + row * (stripe + 1)) * 1pt,
      rect(width: width * 1pt, height: stripe * 1pt, fill: rgb("007aff")),
    )
  }
}
