# Two-sided vocabulary cards. "name" and "flavor" go on the front; "back" and the icon go on the back.
# Because these cards have back text, they print two-sided automatically.
# To add a word, copy one card's five lines, change them, and raise the total.

format: 1
title: First Spanish Words
language: es
card_size: business    # ten to a sheet; index is larger
template: flashcard
show_copies: no        # there is one of each, so the cards do not need to say so
total: 20

# Find icons with:  cardpress icons WORD
types:
  Noun: {color: "#23587a", icon: cube}
  Verb: {color: "#9c2f22", icon: sprint}
  Adjective: {color: "#4a6b29", icon: palette}

cards:
  - name: la casa
    back: the house
    type: Noun
    icon: house
    flavor: Mi casa es pequeña.

  - name: el gato
    back: the cat
    type: Noun
    icon: cat
    flavor: El gato duerme en el sofá.

  - name: el perro
    back: the dog
    type: Noun
    icon: sitting-dog
    flavor: ¿Dónde está el perro?

  - name: la manzana
    back: the apple
    type: Noun
    icon: shiny-apple
    flavor: La manzana es roja.

  - name: el pan
    back: the bread
    type: Noun
    icon: sliced-bread
    flavor: Compramos pan cada día.

  - name: el libro
    back: the book
    type: Noun
    icon: book-cover
    flavor: Este libro es de María.

  - name: el árbol
    back: the tree
    type: Noun
    icon: oak
    flavor: Hay un árbol en el jardín.

  - name: el pájaro
    back: the bird
    type: Noun
    icon: sparrow
    flavor: El pájaro canta por la mañana.

  - name: la llave
    back: the key
    type: Noun
    icon: key
    flavor: No encuentro la llave.

  - name: la bicicleta
    back: the bicycle
    type: Noun
    icon: dutch-bike
    flavor: Voy a la escuela en bicicleta.

  - name: correr
    back: to run
    type: Verb
    icon: run
    flavor: Me gusta correr en el parque.

  - name: comer
    back: to eat
    type: Verb
    icon: eating
    flavor: ¡Vamos a comer!

  - name: dormir
    back: to sleep
    type: Verb
    icon: night-sleep
    flavor: Necesito dormir ocho horas.

  - name: cantar
    back: to sing
    type: Verb
    icon: sing
    flavor: Mi hermana sabe cantar.

  - name: leer
    back: to read
    type: Verb
    icon: read
    flavor: Quiero leer un cuento.

  - name: escribir
    back: to write
    type: Verb
    icon: pencil
    flavor: Voy a escribir una carta.

  - name: frío
    back: cold
    type: Adjective
    icon: snowflake-1
    flavor: El invierno es frío.

  - name: caliente
    back: hot
    type: Adjective
    icon: flame
    flavor: La sopa está caliente.

  - name: lento
    back: slow
    type: Adjective
    icon: turtle
    flavor: El tren es muy lento.

  - name: rápido
    back: fast
    type: Adjective
    icon: rabbit
    flavor: El conejo es rápido.
