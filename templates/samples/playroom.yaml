template: flashcard
title: First Spanish Words
back: {icon: 🦋, color: "#ee7f22"}
show_copies: no
cards:
  - {name: la tortuga, icon: 🐢}
