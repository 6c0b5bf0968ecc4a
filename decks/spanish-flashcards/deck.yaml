# Two-sided vocabulary cards. "name" and "flavor" go on the front; "back" and the icon go on the back.
# Because these cards have back text, they print two-sided automatically.
# To add a word, copy one card's five lines, change them, and raise the total.

format: 1
title: First Spanish Words
language: es
card_size: business    # ten to a sheet; index is larger
theme: playroom
template: flashcard
show_copies: no        # there is one of each, so the cards do not need to say so
total: 20

# Find icons with:  cardpress icons WORD
types:
  Noun: {color: "#1b6fc2", icon: cube}
  Verb: {color: "#ee8434", icon: sprint}
  Adjective: {color: "#2f9455", icon: palette}

cards:
  - name: la casa
    back: the house
    type: Noun
    icon: emoji/house
    flavor: Mi casa es pequeña.

  - name: el gato
    back: the cat
    type: Noun
    icon: emoji/cat
    flavor: El gato duerme en el sofá.

  - name: el perro
    back: the dog
    type: Noun
    icon: emoji/dog
    flavor: ¿Dónde está el perro?

  - name: la manzana
    back: the apple
    type: Noun
    icon: emoji/red-apple
    flavor: La manzana es roja.

  - name: el pan
    back: the bread
    type: Noun
    icon: emoji/bread
    flavor: Compramos pan cada día.

  - name: el libro
    back: the book
    type: Noun
    icon: emoji/closed-book
    flavor: Este libro es de María.

  - name: el árbol
    back: the tree
    type: Noun
    icon: emoji/deciduous-tree
    flavor: Hay un árbol en el jardín.

  - name: el pájaro
    back: the bird
    type: Noun
    icon: emoji/bird
    flavor: El pájaro canta por la mañana.

  - name: la llave
    back: the key
    type: Noun
    icon: emoji/key
    flavor: No encuentro la llave.

  - name: la bicicleta
    back: the bicycle
    type: Noun
    icon: emoji/bicycle
    flavor: Voy a la escuela en bicicleta.

  - name: correr
    back: to run
    type: Verb
    icon: emoji/person-running
    flavor: Me gusta correr en el parque.

  - name: comer
    back: to eat
    type: Verb
    icon: emoji/fork-and-knife-with-plate
    flavor: ¡Vamos a comer!

  - name: dormir
    back: to sleep
    type: Verb
    icon: emoji/sleeping-face
    flavor: Necesito dormir ocho horas.

  - name: cantar
    back: to sing
    type: Verb
    icon: emoji/microphone
    flavor: Mi hermana sabe cantar.

  - name: leer
    back: to read
    type: Verb
    icon: emoji/open-book
    flavor: Quiero leer un cuento.

  - name: escribir
    back: to write
    type: Verb
    icon: emoji/writing-hand
    flavor: Voy a escribir una carta.

  - name: frío
    back: cold
    type: Adjective
    icon: emoji/snowflake
    flavor: El invierno es frío.

  - name: caliente
    back: hot
    type: Adjective
    icon: emoji/fire
    flavor: La sopa está caliente.

  - name: lento
    back: slow
    type: Adjective
    icon: emoji/turtle
    flavor: El tren es muy lento.

  - name: rápido
    back: fast
    type: Adjective
    icon: emoji/rabbit
    flavor: El conejo es rápido.
