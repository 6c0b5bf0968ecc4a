title: Don't Say It
back: {icon: conversation, color: "#5b3a9e"}
cards:
  - {name: Volcano, forbidden: [lava, erupt, mountain, ash, magma]}
