# The names of fields that suggest a place on the card, strongest first. Case and accents do not matter.

corner: >-
  cost, mana, mana cost, energy, price, gold, coins, points, point value, victory points, vp, value, score, level, dice,
  coste, costo, precio, puntos, nivel, valor, coût, prix, niveau, valeur, kosten, preis, punkte, stufe, wert, punti, custo
left: >-
  attack, atk, att, power, strength, str, damage, dmg, might, offense, offence, ataque, fuerza, attaque, force, angriff,
  stärke, attacco, forza, aanval
right: >-
  defense, defence, def, toughness, health, hp, hit points, life, armor, armour, shield, defensa, vida, défense, vie,
  verteidigung, leben, difesa, vita, defesa, verdediging
rarity: rarity, rareness, rareza, rareté, seltenheit, rarità, raridade
number: number, no, nr, num, card number, card no, collector number, set number, code, número, numéro, nummer
rank: rank, value, number, no, face, index, numeral, valor, número, valeur, rang, wert, zahl, valore
suit: suit, suite, color, colour, family, palo, couleur, enseigne, farbe, seme, naipe, kleur

# These may have more words around them, as in "Forbidden word 2".
list: >-
  forbidden, taboo, banned, not say, dont say, cant say, cannot say, avoid, not allowed, prohibidas, prohibida, tabu,
  interdits, interdit, verboten, verbotene, vietate, proibidas, verboden
