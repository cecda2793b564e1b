extends: classic
about: "the least ink: no colour, no shading, no art, light type"
fonts:
  semibold: SourceSans3-Regular
  bold: SourceSans3-SemiBold
  heading: SourceSans3-SemiBold
  code: SourceSans3-Regular
colours: {ink: "#222222", muted: "#555555", accent: "#222222", rule: "#cccccc", shade: white}
rule: 0.5pt
corner: 0pt
art: no
