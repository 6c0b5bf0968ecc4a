# Perforated sheets, by the measurements in the gLabels template database.
# To add your own, write entries like these in a file called stock.yaml: docs/class.md says where.
avery-5371: {paper: letter, card: 3.5x2in, columns: 2, rows: 5, left: 0.75in, top: 0.5in}
avery-8371: {paper: letter, card: 3.5x2in, columns: 2, rows: 5, left: 0.75in, top: 0.5in}
avery-5388: {paper: letter, card: 5x3in, columns: 1, rows: 3, left: 1.75in, top: 1in}
avery-l7414: {paper: a4, card: 90x52mm, columns: 2, rows: 5, left: 15mm, top: 18.5mm}
