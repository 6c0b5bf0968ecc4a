# Fractions, powers and roots. The questions are in cards.csv, and each has a different answer.
# Put maths between dollar signs, typed plainly or as LaTeX: $3/4$, $x^2$, $sqrt(9)$ or $\frac{3}{4}$.

title: Maths Mix
theme: playroom
activity: loop # or flashcards, pairs, dominoes, bingo or tasks

cards: cards.csv
