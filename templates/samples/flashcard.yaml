title: First Spanish Words
back: {color: "#ee7f22"}
show_copies: no
cards:
  - {name: la tortuga, back: turtle, icon: 🐢}
