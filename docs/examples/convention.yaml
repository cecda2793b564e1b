# travsheet sheet --layout docs/examples/convention.yaml
extends: classic
about: a convention's colours, logo and footer
colours: {accent: "#1f4e9c", shade: "#edf2fa"}
fonts: {heading: Cinzel-Bold}
margin: 15mm
logo: logo.png
footer: Starport Con · please hand this sheet back after the game
sheet:
  - banner
  - how_to_play
  - characteristics
  - derived
  - briefing
  - columns:
      - [portrait, biography, decorations, goods, encumbrance, points]
      - [skills, spells, traits]
    widths: [2, 3]
  - reputation
  - weapons
  - ties
  - notes
