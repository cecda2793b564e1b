format: 1
system: classic
name: Maeve Neri
gender: female
alive: true
age: 30
career: navy
terms: 3
rank: 0
characteristics: {str: 4, dex: 8, end: 7, int: 8, edu: 7, soc: 11}
skills: {Gunnery: 1, Carbine: 1, Dagger: 2}
possessions: []
cash: 50000
pension: 0
manner: Reads the last page first
want: to build an engine from scratch
notes: ""
seed: one
index: 0
options: {edition: 1977}
wishes: {terms: 3}
history:
  - {term: 0, kind: characteristic, dice: [3, 1], gains: [{stat: str, by: 4}]}
  - {term: 0, kind: characteristic, dice: [6, 2], gains: [{stat: dex, by: 8}]}
  - {term: 0, kind: characteristic, dice: [6, 1], gains: [{stat: end, by: 7}]}
  - {term: 0, kind: characteristic, dice: [2, 6], gains: [{stat: int, by: 8}]}
  - {term: 0, kind: characteristic, dice: [1, 2], gains: [{stat: edu, by: 3}]}
  - {term: 0, kind: characteristic, dice: [5, 6], gains: [{stat: soc, by: 11}]}
  - {term: 0, kind: enlistment, career: navy, dice: [2, 6], dm: 1, dms: [{why: Int 8+, by: 1}], target: 8, success: true}
  - {term: 1, kind: survival, dice: [1, 6], dm: 2, dms: [{why: Int 7+, by: 2}], target: 5, success: true}
  - {term: 1, kind: commission, dice: [3, 3], dm: 1, dms: [{why: Soc 9+, by: 1}], target: 10, success: false}
  - {term: 1, kind: skill, table: advanced, dice: [5], result: Gunnery, gains: [{skill: Gunnery, by: 1}]}
  - {term: 1, kind: skill, table: service, dice: [5], result: Gun Combat, gains: [{skill: Carbine, by: 1}]}
  - {term: 1, kind: reenlistment, choice: stay, dice: [3, 4], dm: 0, target: 6, success: true, note: stayed}
  - {term: 2, kind: survival, dice: [4, 2], dm: 2, dms: [{why: Int 7+, by: 2}], target: 5, success: true}
  - {term: 2, kind: commission, dice: [2, 2], dm: 1, dms: [{why: Soc 9+, by: 1}], target: 10, success: false}
  - {term: 2, kind: skill, table: service, dice: [4], result: Blade Combat, gains: [{skill: Dagger, by: 1}]}
  - {term: 2, kind: reenlistment, choice: stay, dice: [6, 6], dm: 0, target: 6, success: true, note: forced}
  - {term: 3, kind: survival, dice: [6, 1], dm: 2, dms: [{why: Int 7+, by: 2}], target: 5, success: true}
  - {term: 3, kind: commission, dice: [5, 1], dm: 1, dms: [{why: Soc 9+, by: 1}], target: 10, success: false}
  - {term: 3, kind: skill, table: service, dice: [4], result: Blade Combat, gains: [{skill: Dagger, by: 1}]}
  - {term: 3, kind: reenlistment, choice: leave, dice: [6, 3], dm: 0, target: 6, success: true, note: left}
  - {term: 3, kind: cash, dice: [6], result: 50000, gains: [{cash: 50000}]}
  - {term: 3, kind: benefit, dice: [3], result: +2 edu, gains: [{stat: edu, by: 2}]}
  - {term: 3, kind: benefit, dice: [3], result: +2 edu, gains: [{stat: edu, by: 2}]}
