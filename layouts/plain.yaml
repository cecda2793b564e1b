extends: classic
about: "the least ink: no colour, no shading, light type"
fonts:
  semibold: SourceSans3-Regular
  bold: SourceSans3-SemiBold
  heading: SourceSans3-SemiBold
  code: SourceSans3-Regular
colours: {ink: black, muted: "#444444", accent: black, rule: "#c4c4c4", shade: white}
rule: 0.5pt
corner: 0pt
