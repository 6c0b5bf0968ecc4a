title: The Solar System
back: {color: "#17707a"}
cards:
  - {name: "Which planet has the shortest year?", back: Mercury, explanation: It goes around the Sun in 88 days.}
