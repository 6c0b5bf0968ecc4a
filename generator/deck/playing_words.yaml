# What the ranks and suits of playing cards are called. Case and accents do not matter.

suits:
  hearts: [hearts, heart, h, ♥, ♡, corazones, coeur, cœur, herz, cuori, harten]
  diamonds: [diamonds, diamond, d, ♦, ♢, diamantes, carreau, karo, quadri, ruiten]
  clubs: [clubs, club, c, ♣, ♧, tréboles, trèfle, kreuz, fiori, klaveren]
  spades: [spades, spade, s, ♠, ♤, picas, pique, pik, picche, schoppen]

figures:
  ace: [a, ace, "1", as, ass, asso, aas]
  jack: [j, jack, knave, jota, valet, v, bube, b, fante, boer]
  queen: [q, queen, reina, dame, d, donna, vrouw]
  king: [k, king, rey, roi, r, könig, re, heer]
  joker: [joker, jester, comodín, jolly]

numbers: {"2": [two], "3": [three], "4": [four], "5": [five], "6": [six], "7": [seven], "8": [eight], "9": [nine], "10": [ten]}

# A suit that is named after a colour prints in this shade of it.
colors:
  "#cf2a2f": [red, rojo, rouge, rot, rosso]
  "#f5b81c": [yellow, amarillo, jaune, gelb, giallo]
  "#1f7f45": [green, verde, vert, grün]
  "#1c66c0": [blue, azul, bleu, blau, blu]
  "#f08a24": [orange, naranja, arancione]
  "#6a3fa5": [purple, violet, morado, lila, viola]
  "#f29cc0": [pink, rosa, rose]
  "#7a4b26": [brown, marrón, marron, braun]
  "#62686e": [grey, gray, gris, grau]
  "#222222": [black, negro, noir, schwarz, nero]

# Between the rank and the suit in a name, as in "7 of Hearts".
joining: [of, de, di, von, van]
