#let n = int(sys.inputs.n)
#let dark = sys.inputs.kind == "dark"
#let ink = if dark { white } else { black }
#let faint = rgb(if dark { "8d8d93" } else { "85858b" })
#let rule = rgb(if dark { "38383a" } else { "c6c6c8" })
#set page(width: 393pt, height: 852pt, margin: 0pt, fill: rgb(if dark { "000000" } else { "f2f2f7" }))
#set text(font: "Inter", size: 17pt, fill: ink)
#let at(x, y, body) = place(dx: x * 1pt, dy: y * 1pt, body)
#let switch(y, on) = {
  at(306, y + 6.5, rect(width: 51pt, height: 31pt, radius: 15.5pt, fill: if on { rgb("34c759") } else { rule }))
  at(if on { 328 } else { 308 }, y + 8.5, circle(radius: 13.5pt, fill: white))
}
#let chevron(y) = at(349, y + 16, curve(stroke: 2pt + rule, curve.line((6pt, 6pt)), curve.line((0pt, 12pt))))

#at(16, 112, text(size: 34pt, weight: "bold")[Settings])
#for section in range(3) {
  let top = 190 + 226 * section
  at(36, top - 18, text(size: 13pt, fill: faint)[GROUP #(n + section)])
  at(16, top, rect(width: 361pt, height: 176pt, radius: 10pt, fill: if dark { rgb("1c1c1e") } else { white }))
  for (row, label) in ("Notifications", "Storage", "Privacy and security", "About this device").enumerate() {
    at(36, top + 44 * row + 16, label)
    if row > 0 { at(36, top + 44 * row, rect(width: 341pt, height: 1pt / 3, fill: rule)) }
    if row > 1 { chevron(top + 44 * row) }
  }
  switch(top, calc.even(n + section))
  at(257, top + 60, box(width: 100pt, align(right, text(fill: faint)[#(n + section) MB])))
}
