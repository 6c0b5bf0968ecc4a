title: Wild Animals
back: {icon: oak-leaf, color: "#2f6040"}
types: {Mammal: {color: "#3f7040", icon: paw-print}}
cards:
  - name: Red Fox
    type: Mammal
    icon: 🦊
    top speed: 50 km/h
    weight: 7 kg
    length: 110 cm
    cubs a year: 5
