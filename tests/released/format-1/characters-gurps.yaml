format: 1
system: gurps
name: Maeve Neri
gender: female
alive: true
age: 30
career: merchant
terms: 3
rank: 2
characteristics: {st: 11, dx: 12, iq: 12, ht: 11}
skills:
  Streetwise: 8
  Language (Trokh): 6
  Freight Handling: 2
  Area Knowledge (Home Subsector): 6
  Cooking: 1
  Merchant: 3
  Fast-Talk: 3
  Brawling: 4
  Electronics (Communications): 4
  Guns (Shotgun): 3
  Gunner (Laser): 4
  Electronics Operation (Sensors): 3
  Piloting (Small Craft): 3
  Administration: 1
  Language (Zdetl): 4
  Vacc Suit: 3
  Mechanic (Power Plant): 2
  Electronics Operation (Communications): 1
  Electronics (Computers): 1
traits: {Sense of Duty: -5, Contact: 2, Enemy: -6, Bad Reputation: -1, Courtesy Rank: 2, Wealth: 10}
particulars:
  Contact: a cargo broker who gossips
  Enemy: a former lover with connections
  Bad Reputation: for taking the credit
possessions: []
cash: 0
pension: 0
manner: Reads the last page first
want: to build an engine from scratch
notes: ""
seed: one
index: 0
options: {}
wishes: {terms: 3}
history:
  - {term: 0, kind: base, result: Startown, choice: starport, gains: [{stat: st, by: 11}, {stat: dx, by: 11}, {stat: iq, by: 12}, {stat: ht, by: 10}, {trait: Sense of Duty, by: -5}, {skill: Streetwise, by: 4}, {skill: Language (Trokh), by: 4}, {skill: Freight Handling, by: 2}, {skill: Area Knowledge (Home Subsector), by: 4}, {skill: Cooking, by: 1}]}
  - {term: 0, kind: enlistment, career: merchant, dice: [4, 6, 6], dm: 3, dms: [{why: ST 10+, by: 1}, {why: IQ 11+, by: 2}], target: 10, success: true}
  - {term: 0, kind: automatic, result: Merchant, gains: [{skill: Merchant, by: 1}]}
  - {term: 1, kind: success, dice: [6, 1, 5], dm: 0, target: 8, success: true}
  - {term: 1, kind: bonus, dice: [1, 4, 6], result: Contact, gains: [{trait: Contact, by: 1}]}
  - {term: 1, kind: disadvantage, dice: [3, 6, 3], result: Enemy, gains: [{trait: Enemy, by: -3}]}
  - {term: 1, kind: bonus, dice: [3, 6, 2], result: Contact, gains: [{trait: Contact, by: 1}]}
  - {term: 1, kind: disadvantage, dice: [2, 5, 3], result: Reputation, gains: [{trait: Bad Reputation, by: -1}]}
  - {term: 1, kind: bonus, dice: [3, 6, 5], result: Courtesy Rank, gains: [{trait: Courtesy Rank, by: 1}, {rank: 1}]}
  - {term: 1, kind: reenlistment, dice: [6, 4, 4], dm: 0, target: 7, success: true, choice: stay}
  - {term: 1, kind: skill, table: all, dice: [2], result: "Fast Talk, Personal Weapons, Electronics", gains: [{skill: Fast-Talk, by: 1}, {skill: Brawling, by: 1}, {skill: Electronics (Communications), by: 1}]}
  - {term: 1, kind: skill, table: all, dice: [5], result: "Personal Weapons, Streetwise, Gunner", gains: [{skill: Guns (Shotgun), by: 1}, {skill: Streetwise, by: 1}, {skill: Gunner (Laser), by: 1}]}
  - {term: 1, kind: skill, table: all, dice: [6], result: "Social, Electronic Operations, Pilot", gains: [{skill: Language (Trokh), by: 1}, {skill: Electronics Operation (Sensors), by: 1}, {skill: Piloting (Small Craft), by: 1}]}
  - {term: 1, kind: skill, table: all, dice: [5], result: "Personal Weapons, Streetwise, Gunner", gains: [{skill: Guns (Shotgun), by: 1}, {skill: Streetwise, by: 1}, {skill: Gunner (Laser), by: 1}]}
  - {term: 1, kind: skill, table: all, dice: [4], result: "Merchant, Administration, Social", gains: [{skill: Merchant, by: 1}, {skill: Administration, by: 1}, {skill: Language (Zdetl), by: 1}]}
  - {term: 1, kind: skill, table: all, dice: [1], result: "+1 Attribute, Vacc Suit, Mechanic", gains: [{stat: dx, by: 1}, {skill: Vacc Suit, by: 1}, {skill: Mechanic (Power Plant), by: 1}]}
  - {term: 2, kind: success, dice: [5, 1, 4], dm: 0, target: 8, success: true}
  - {term: 2, kind: bonus, dice: [5, 3, 4], result: Skill Roll (Service Skills)}
  - {term: 2, kind: skill, table: service, dice: [1], result: Vacc Suit, gains: [{skill: Vacc Suit, by: 1}]}
  - {term: 2, kind: bonus, dice: [1, 6, 6], dm: 1, dms: [{why: 1 term, by: 1}], result: Courtesy Rank, gains: [{trait: Courtesy Rank, by: 1}, {rank: 2}]}
  - {term: 2, kind: reenlistment, dice: [5, 6, 2], dm: 0, target: 7, success: true, choice: stay}
  - {term: 2, kind: skill, table: all, dice: [2], result: "Fast Talk, Personal Weapons, Electronics", gains: [{skill: Fast-Talk, by: 1}, {skill: Brawling, by: 1}, {skill: Electronics (Communications), by: 1}]}
  - {term: 2, kind: skill, table: all, dice: [2], result: "Fast Talk, Personal Weapons, Electronics", gains: [{skill: Fast-Talk, by: 1}, {skill: Brawling, by: 1}, {skill: Electronics (Communications), by: 1}]}
  - {term: 2, kind: skill, table: all, dice: [6], result: "Social, Electronic Operations, Pilot", gains: [{skill: Language (Zdetl), by: 1}, {skill: Electronics Operation (Sensors), by: 1}, {skill: Piloting (Small Craft), by: 1}]}
  - {term: 2, kind: skill, table: all, dice: [6], result: "Social, Electronic Operations, Pilot", gains: [{skill: Language (Trokh), by: 1}, {skill: Electronics Operation (Sensors), by: 1}, {skill: Piloting (Small Craft), by: 1}]}
  - {term: 2, kind: skill, table: all, dice: [5], result: "Personal Weapons, Streetwise, Gunner", gains: [{skill: Guns (Shotgun), by: 1}, {skill: Streetwise, by: 1}, {skill: Gunner (Laser), by: 1}]}
  - {term: 3, kind: success, dice: [4, 6, 3], dm: 0, target: 8, success: true}
  - {term: 3, kind: bonus, dice: [3, 4, 5], result: Skill Roll (Service Skills)}
  - {term: 3, kind: skill, table: service, dice: [6], result: Electronic Operations, gains: [{skill: Electronics Operation (Communications), by: 1}]}
  - {term: 3, kind: bonus, dice: [5, 2, 4], dm: 2, dms: [{why: 2 terms, by: 2}], result: Wealth, gains: [{trait: Wealth, by: 10}]}
  - {term: 3, kind: disadvantage, dice: [1, 5, 6], result: Enemy, gains: [{trait: Enemy, by: -3}]}
  - {term: 3, kind: bonus, dice: [5, 1, 3], result: Skill Roll (Personal Development)}
  - {term: 3, kind: skill, table: personal, dice: [4], result: Merchant, gains: [{skill: Merchant, by: 1}]}
  - {term: 3, kind: reenlistment, dice: [1, 1, 3], dm: 0, target: 7, success: false}
  - {term: 3, kind: skill, table: all, dice: [1], result: "+1 Attribute, Vacc Suit, Mechanic", gains: [{stat: ht, by: 1}, {skill: Vacc Suit, by: 1}, {skill: Mechanic (Power Plant), by: 1}]}
  - {term: 3, kind: skill, table: all, dice: [3], result: "Area Knowledge, Electronics, Medical", gains: [{skill: Area Knowledge (Home Subsector), by: 1}, {skill: Electronics (Computers), by: 1}, {skill: Language (Zdetl), by: 1}]}
  - {term: 3, kind: skill, table: all, dice: [5], result: "Personal Weapons, Streetwise, Gunner", gains: [{skill: Brawling, by: 1}, {skill: Streetwise, by: 1}, {skill: Gunner (Laser), by: 1}]}
  - {term: 3, kind: skill, table: all, dice: [3], result: "Area Knowledge, Electronics, Medical", gains: [{skill: Area Knowledge (Home Subsector), by: 1}, {skill: Electronics (Communications), by: 1}, {skill: Language (Zdetl), by: 1}]}
