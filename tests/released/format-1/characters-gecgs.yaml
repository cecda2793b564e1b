format: 1
system: gecgs
name: Maeve Neri
gender: female
alive: true
age: 30
career: merchants
terms: 3
rank: 4
characteristics: {str: 7, dex: 9, end: 7, int: 11, edu: 2, soc: 3}
skills: {Medical: 1, Navigation: 1, Revolver: 1, Pilot: 1, Electronics: 2}
decorations: [Commendation, Commendation, Medal of Merit]
possessions: [Low Passage]
cash: 30000
pension: 0
manner: Reads the last page first
want: to build an engine from scratch
notes: ""
seed: one
index: 0
options: {edition: 1977}
wishes: {terms: 3}
history:
  - {term: 0, kind: characteristic, dice: [2, 4], gains: [{stat: str, by: 6}]}
  - {term: 0, kind: characteristic, dice: [6, 3], gains: [{stat: dex, by: 9}]}
  - {term: 0, kind: characteristic, dice: [1, 5], gains: [{stat: end, by: 6}]}
  - {term: 0, kind: characteristic, dice: [4, 5], gains: [{stat: int, by: 9}]}
  - {term: 0, kind: characteristic, dice: [1, 1], gains: [{stat: edu, by: 2}]}
  - {term: 0, kind: characteristic, dice: [2, 1], gains: [{stat: soc, by: 3}]}
  - {term: 0, kind: enlistment, career: merchants, dice: [1, 6], dm: 2, dms: [{why: Int 6+, by: 2}], target: 7, success: true}
  - {term: 1, kind: mission, year: 1, dice: [4, 1], result: 5}
  - {term: 1, kind: survival, year: 1, dice: [5, 6], dm: 2, dms: [{why: Int 7+, by: 2}], target: 7, success: true}
  - {term: 1, kind: commission, year: 1, dice: [3, 5], dm: 1, dms: [{why: Int 6+, by: 1}], target: 5, success: true, gains: [{rank: 1}]}
  - {term: 1, kind: promotion, year: 1, dice: [5, 5], dm: 1, dms: [{why: Int 9+, by: 1}], target: 11, success: true, gains: [{rank: 2}]}
  - {term: 1, kind: decoration, year: 1, dice: [1, 1], dm: 0, target: 13, success: false}
  - {term: 1, kind: training, year: 1, dice: [3, 1], dm: 0, target: 5, success: false}
  - {term: 1, kind: mission, year: 2, dice: [2, 3], result: 5}
  - {term: 1, kind: survival, year: 2, dice: [5, 3], dm: 2, dms: [{why: Int 7+, by: 2}], target: 7, success: true}
  - {term: 1, kind: promotion, year: 2, dice: [3, 1], dm: 1, dms: [{why: Int 9+, by: 1}], target: 11, success: false}
  - {term: 1, kind: decoration, year: 2, dice: [5, 5], dm: 0, target: 13, success: false}
  - {term: 1, kind: training, year: 2, dice: [5, 3], dm: 0, target: 5, success: true}
  - {term: 1, kind: skill, year: 2, table: advanced, dice: [6], result: Medical, gains: [{skill: Medical, by: 1}]}
  - {term: 1, kind: mission, year: 3, dice: [3, 2], result: 5}
  - {term: 1, kind: survival, year: 3, dice: [4, 3], dm: 2, dms: [{why: Int 7+, by: 2}], target: 7, success: true}
  - {term: 1, kind: promotion, year: 3, dice: [2, 3], dm: 1, dms: [{why: Int 9+, by: 1}], target: 11, success: false}
  - {term: 1, kind: decoration, year: 3, dice: [4, 6], dm: 0, target: 13, success: false}
  - {term: 1, kind: training, year: 3, dice: [1, 3], dm: 0, target: 5, success: false}
  - {term: 1, kind: mission, year: 4, dice: [3, 4], result: 7}
  - {term: 1, kind: survival, year: 4, dice: [2, 3], dm: 2, dms: [{why: Int 7+, by: 2}], target: 6, success: true}
  - {term: 1, kind: promotion, year: 4, dice: [2, 3], dm: 1, dms: [{why: Int 9+, by: 1}], target: 12, success: false}
  - {term: 1, kind: decoration, year: 4, dice: [5, 2], dm: 0, target: 19, success: false}
  - {term: 1, kind: training, year: 4, dice: [2, 2], dm: 0, target: 7, success: false}
  - {term: 1, kind: reenlistment, choice: stay, dice: [3, 3], dm: 0, target: 4, success: true, note: stayed}
  - {term: 2, kind: mission, year: 1, dice: [1, 1], result: 2}
  - {term: 2, kind: survival, year: 1, dice: [2, 5], dm: 2, dms: [{why: Int 7+, by: 2}], target: 8, success: true}
  - {term: 2, kind: promotion, year: 1, dice: [5, 6], dm: 1, dms: [{why: Int 9+, by: 1}], target: 10, success: true, gains: [{rank: 3}]}
  - {term: 2, kind: decoration, year: 1, dice: [2, 3], dm: 0, target: 4, success: true, level: 1, gains: [{decoration: Commendation}]}
  - {term: 2, kind: training, year: 1, dice: [4, 1], dm: 0, target: 2, success: true}
  - {term: 2, kind: skill, year: 1, table: advanced, dice: [4], result: Navigation, gains: [{skill: Navigation, by: 1}]}
  - {term: 2, kind: mission, year: 2, dice: [5, 1], result: 6}
  - {term: 2, kind: survival, year: 2, dice: [2, 5], dm: 2, dms: [{why: Int 7+, by: 2}], target: 6, success: true}
  - {term: 2, kind: promotion, year: 2, dice: [2, 3], dm: 1, dms: [{why: Int 9+, by: 1}], target: 12, success: false}
  - {term: 2, kind: decoration, year: 2, dice: [6, 4], dm: 0, target: 16, success: false}
  - {term: 2, kind: training, year: 2, dice: [6, 3], dm: 0, target: 6, success: true}
  - {term: 2, kind: skill, year: 2, table: service, dice: [4], result: Gun Combat, gains: [{skill: Revolver, by: 1}]}
  - {term: 2, kind: mission, year: 3, dice: [6, 5], result: 11}
  - {term: 2, kind: survival, year: 3, dice: [4, 3], dm: 2, dms: [{why: Int 7+, by: 2}], target: 4, success: true}
  - {term: 2, kind: promotion, year: 3, dice: [6, 4], dm: 1, dms: [{why: Int 9+, by: 1}], target: 13, success: false}
  - {term: 2, kind: decoration, year: 3, dice: [2, 3], dm: 0, target: 31, success: false}
  - {term: 2, kind: training, year: 3, dice: [1, 4], dm: 0, target: 11, success: false}
  - {term: 2, kind: mission, year: 4, dice: [5, 3], result: 8}
  - {term: 2, kind: survival, year: 4, dice: [4, 1], dm: 2, dms: [{why: Int 7+, by: 2}], target: 5, success: true}
  - {term: 2, kind: promotion, year: 4, dice: [2, 4], dm: 1, dms: [{why: Int 9+, by: 1}], target: 12, success: false}
  - {term: 2, kind: decoration, year: 4, dice: [3, 4], dm: 0, target: 22, success: false}
  - {term: 2, kind: training, year: 4, dice: [2, 4], dm: 0, target: 8, success: false}
  - {term: 2, kind: reenlistment, choice: stay, dice: [4, 5], dm: 0, target: 4, success: true, note: stayed}
  - {term: 3, kind: mission, year: 1, dice: [3, 1], result: 4}
  - {term: 3, kind: survival, year: 1, dice: [6, 6], dm: 2, dms: [{why: Int 7+, by: 2}], target: 7, success: true}
  - {term: 3, kind: promotion, year: 1, dice: [4, 6], dm: 1, dms: [{why: Int 9+, by: 1}], target: 11, success: true, gains: [{rank: 4}]}
  - {term: 3, kind: automatic, year: 1, result: Pilot, gains: [{skill: Pilot, by: 1}]}
  - {term: 3, kind: decoration, year: 1, dice: [5, 6], dm: 0, target: 10, success: true, level: 1, gains: [{decoration: Commendation}]}
  - {term: 3, kind: training, year: 1, dice: [3, 1], dm: 0, target: 4, success: true}
  - {term: 3, kind: skill, year: 1, table: personal, dice: [3], result: +1 end, gains: [{stat: end, by: 1}]}
  - {term: 3, kind: mission, year: 2, dice: [3, 3], result: 6}
  - {term: 3, kind: survival, year: 2, dice: [6, 2], dm: 2, dms: [{why: Int 7+, by: 2}], target: 6, success: true}
  - {term: 3, kind: promotion, year: 2, dice: [2, 5], dm: 1, dms: [{why: Int 9+, by: 1}], target: 12, success: false}
  - {term: 3, kind: decoration, year: 2, dice: [3, 5], dm: 0, target: 16, success: false}
  - {term: 3, kind: training, year: 2, dice: [1, 5], dm: 0, target: 6, success: true}
  - {term: 3, kind: skill, year: 2, table: service, dice: [5], result: Electronics, gains: [{skill: Electronics, by: 1}]}
  - {term: 3, kind: mission, year: 3, dice: [1, 1], result: 2}
  - {term: 3, kind: survival, year: 3, dice: [5, 3], dm: 2, dms: [{why: Int 7+, by: 2}], target: 8, success: true}
  - {term: 3, kind: promotion, year: 3, dice: [3, 1], dm: 1, dms: [{why: Int 9+, by: 1}], target: 10, success: false}
  - {term: 3, kind: decoration, year: 3, dice: [5, 3], dm: 0, target: 4, success: true, level: 2, gains: [{decoration: Medal of Merit}]}
  - {term: 3, kind: training, year: 3, dice: [1, 5], dm: 0, target: 2, success: true}
  - {term: 3, kind: skill, year: 3, table: service, dice: [5], result: Electronics, gains: [{skill: Electronics, by: 1}]}
  - {term: 3, kind: mission, year: 4, dice: [5, 3], result: 8}
  - {term: 3, kind: survival, year: 4, dice: [4, 3], dm: 2, dms: [{why: Int 7+, by: 2}], target: 5, success: true}
  - {term: 3, kind: promotion, year: 4, dice: [1, 6], dm: 1, dms: [{why: Int 9+, by: 1}], target: 12, success: false}
  - {term: 3, kind: decoration, year: 4, dice: [1, 5], dm: 0, target: 22, success: false}
  - {term: 3, kind: training, year: 4, dice: [6, 2], dm: 0, target: 8, success: true}
  - {term: 3, kind: skill, year: 4, table: service, dice: [3], result: +1 str, gains: [{stat: str, by: 1}]}
  - {term: 3, kind: reenlistment, choice: leave, dice: [2, 5], dm: 0, target: 4, success: true, note: left}
  - {term: 3, kind: cash, dice: [3], result: 10000, gains: [{cash: 10000}]}
  - {term: 3, kind: cash, dice: [5], result: 20000, gains: [{cash: 20000}]}
  - {term: 3, kind: benefit, dice: [2], result: +1 int, gains: [{stat: int, by: 1}]}
  - {term: 3, kind: benefit, dice: [2], result: +1 int, gains: [{stat: int, by: 1}]}
  - {term: 3, kind: benefit, dice: [1], result: Low Passage, gains: [{item: Low Passage}]}
