extends: classic
about: nothing under 12 points, and darker greys
colours: {ink: black, muted: "#2b2b2b", accent: "#a50d25", rule: "#909090"}
size: 13pt
smallest: 12pt
footer_size: 12pt
margin: 12mm
narrow: {scale: 0.93, margin: 10.5mm}
pocket: {scale: 0.93, margin: 10.5mm}
