# GURPS crews fly Classic's ships. Levels run on another scale, so they do not raise a salary.
stations:
  commander: {skills: [Leadership, Tactics]}
  pilot: {skills: [Piloting (Starship)]}
  navigator: {skills: [Astrogation]}
  engineer: {skills: [Engineer (Jump Drive), Mechanic (Jump Drive), Mechanic]}
  medic: {skills: [Physician, First Aid]}
  steward: {skills: [Cooking, Savoir-Faire]}
  gunner: {skills: [Gunner (Laser), Gunner (Missile), Gunner (Sandcaster)]}
rates: {percent_per_level: 0}
