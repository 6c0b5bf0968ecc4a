title: Storm Warning
back: {icon: backpack, color: "#1d5c86"}
types: {Tool: {color: "#1d5c86", icon: toolbox}}
cards:
  - name: Flashlight
    type: Tool
    icon: flashlight
    points: 2
    count: 4
    text: Search a **dark room** without losing a turn.
    flavor: Two batteries left.
