ours: {paper: a4, card: 90x60mm, columns: 2, rows: 4, left: 15mm, top: 25mm}
