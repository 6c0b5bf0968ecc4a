// The default template's card, nine to a Letter page. It shrinks no text and checks nothing.
#let data = json("cards.json")
#set page(paper: "us-letter", margin: (x: 0.5in, y: 0.25in))
#set text(font: "Source Sans 3", size: 9pt, fill: rgb("#1a1a1a"))
#set par(leading: 0.5em, spacing: 0pt)

#let card(it) = {
  let color = rgb(it.color)
  let header = block(fill: color, width: 100%, height: 13mm, inset: (x: 2.8mm), grid(
    columns: (1fr, 6.5mm), rows: 100%, align: horizon,
    stack(spacing: 1.8mm,
      text(font: "Oswald", weight: "semibold", size: 15pt, fill: white, it.name),
      text(weight: "bold", size: 7pt, tracking: 0.07em, fill: white, upper(it.type))),
    image(it.symbol, width: 6.5mm)))
  let art = block(fill: color.lighten(89%), width: 100%, height: 100%, inset: 1.8mm, {
    place(center + horizon, circle(height: 100%, fill: color.lighten(74%)))
    place(center + horizon, image(it.icon, height: 76%))
  })
  let rules = pad(x: 2.8mm, top: 2.6mm, bottom: 2mm, stack(spacing: 2.4mm,
    box(fill: color, radius: 1mm, inset: 1.5mm, text(font: "Oswald", weight: "semibold", fill: white)[Cost #it.cost]),
    text(size: 10pt)[#it.text.at(0) #strong(it.text.at(1)) #it.text.at(2)]))
  let footer = pad(x: 2.8mm, bottom: 2mm, text(size: 6.5pt)[Benchmark #h(1fr) #data.copies])
  pad(3mm, block(width: 100%, height: 100%, radius: 2.4mm, stroke: 1.1pt + color, clip: true,
    grid(columns: 100%, rows: (auto, 1fr, auto, auto), header, art, rules, footer)))
}

#for sheet in data.cards.chunks(9) {
  page(grid(columns: (2.5in,) * 3, rows: (3.5in,) * 3, stroke: 0.3pt + luma(190), ..sheet.map(card)))
}
