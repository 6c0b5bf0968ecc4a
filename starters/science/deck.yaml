# Chemistry and physics. The questions are in cards.csv, and each has a different answer.
# Put formulas between dollar signs, like $E = mc^2$. Chemistry goes inside \ce, like $\ce{H2O}$.

title: Science Formulas
theme: field
activity: pairs # or flashcards, loop, dominoes, bingo or tasks

cards: cards.csv
