format: 1
system: adventurer
name: Zahra Frostbrow
gender: female
alive: true
age: 26
career: noble
terms: 3
rank: 2
characteristics: {str: 4, dex: 6, end: 7, int: 8, edu: 3, soc: 13, rep: 2}
skills:
  Riding: 1
  Alertness: 0
  Courtly Graces: 0
  Sword: 2
  Leadership: 0
  Persuasion: 0
  Bow: 0
  Deception: 1
  Club: 1
  Beasts: 1
  Gambling: 1
possessions: [Warhorse, Short Sword]
cash: 250
pension: 0
home: Ostrang
manner: Whispers in temples and shouts everywhere else
want: to bring down the slave market of Zamrud
notes: ""
seed: one
index: 0
options: {}
wishes: {terms: 3}
history:
  - {term: 0, kind: characteristic, dice: [3, 1], gains: [{stat: str, by: 4}]}
  - {term: 0, kind: characteristic, dice: [6, 2], gains: [{stat: dex, by: 8}]}
  - {term: 0, kind: characteristic, dice: [6, 1], gains: [{stat: end, by: 7}]}
  - {term: 0, kind: characteristic, dice: [2, 6], gains: [{stat: int, by: 8}]}
  - {term: 0, kind: characteristic, dice: [1, 2], gains: [{stat: edu, by: 3}]}
  - {term: 0, kind: characteristic, dice: [5, 6], gains: [{stat: soc, by: 11}]}
  - {term: 0, kind: homeland, dice: [2, 6], result: Ostrang}
  - {term: 0, kind: childhood, gains: [{skill: Riding, by: 0}, {skill: Alertness, by: 0}]}
  - {term: 0, kind: enlistment, career: noble, dice: [1, 6], dm: 0, target: 5, success: true}
  - {term: 0, kind: basic_training, gains: [{skill: Courtly Graces, by: 0}, {skill: Sword, by: 0}, {skill: Leadership, by: 0}, {skill: Persuasion, by: 0}, {skill: Bow, by: 0}]}
  - {term: 0, kind: automatic, gains: [{stat: soc, by: 1}]}
  - {term: 1, kind: survival, career: noble, age: 14, dice: [3, 3], dm: 0, target: 4, success: true}
  - {term: 1, kind: event, dice: [5, 5], result: You smuggled the infant heir out of a burning palace in a laundry basket., gains: [{stat: rep, by: 1}]}
  - {term: 1, kind: injury, dice: [3], result: Maimed, gains: [{stat: dex, by: -2}]}
  - {term: 1, kind: commission, career: noble, dice: [4, 4], dm: 0, target: 5, success: true, gains: [{rank: 1}]}
  - {term: 1, kind: automatic, gains: [{skill: Sword, by: 1}]}
  - {term: 1, kind: promotion, career: noble, dice: [2, 2], dm: 0, target: 8, success: false}
  - {term: 1, kind: skill, table: service, dice: [2], result: Sword, gains: [{skill: Sword, by: 1}]}
  - {term: 1, kind: skill, table: specialist, dice: [4], result: Deception, gains: [{skill: Deception, by: 1}]}
  - {term: 1, kind: reenlistment, dice: [6, 6], dm: 0, target: 4, success: true, choice: forced}
  - {term: 2, kind: survival, career: noble, age: 18, dice: [6, 1], dm: 0, target: 4, success: true}
  - {term: 2, kind: event, dice: [5, 1], result: "Assassins came through the window, and you met them with a warming pan.", gains: [{skill: Club, by: 1}]}
  - {term: 2, kind: promotion, career: noble, dice: [4, 6], dm: 0, target: 8, success: true, gains: [{rank: 2}]}
  - {term: 2, kind: automatic, gains: [{stat: soc, by: 1}]}
  - {term: 2, kind: skill, table: service, dice: [3], result: Riding, gains: [{skill: Riding, by: 1}]}
  - {term: 2, kind: skill, table: specialist, dice: [6], result: Beasts, gains: [{skill: Beasts, by: 1}]}
  - {term: 2, kind: reenlistment, dice: [3, 3], dm: 0, target: 4, success: true, choice: stay}
  - {term: 3, kind: survival, career: noble, age: 22, dice: [6, 2], dm: 0, target: 4, success: true}
  - {term: 3, kind: event, dice: [2, 5], result: "You opened your family’s granaries in the famine. They are furious, and the poor are not.", gains: [{stat: rep, by: 1}]}
  - {term: 3, kind: promotion, career: noble, dice: [3, 3], dm: 0, target: 8, success: false}
  - {term: 3, kind: skill, table: personal_development, dice: [6], result: Gambling, gains: [{skill: Gambling, by: 1}]}
  - {term: 3, kind: reenlistment, dice: [5, 6], dm: 0, target: 4, success: true, choice: leave}
  - {term: 3, kind: cash, dice: [4], dm: 1, dms: [{why: Gambling, by: 1}], result: 250, gains: [{cash: 250}]}
  - {term: 3, kind: benefit, dice: [4], result: Warhorse, gains: [{item: Warhorse}]}
  - {term: 3, kind: benefit, dice: [2], result: Weapon of Choice, gains: [{item: Short Sword}]}
