format: 1
system: classic
name: Ileana Rusk
gender: null
alive: true
age: 38
career: scouts
terms: 5
rank: 0
characteristics: {str: 4, dex: 9, end: 11, int: 6, edu: 13, soc: 3}
skills: {Pilot: 1, Submachine Gun: 1, Jack-of-all-Trades: 1}
possessions: [Submachine Gun, Low Passage, {name: Torch, note: issued}]
cash: 70000
pension: 0
role: Pilot
player: Seat 1
manner: Reads the last page first
want: to build an engine from scratch
briefing: Mind the crate.
notes: ""
seed: one
index: 0
options: {edition: 1977}
wishes:
  career: scouts
  terms: 5
  skill: [Pilot, any weapon]
  min: {str: 4, dex: 6, end: 4, int: 4}
  name: Ileana Rusk
  skill_levels: 3
rules:
  - title: Couriers
    system: classic
    careers:
      couriers:
        extends: scouts
        name: Couriers
        member: Courier
        service: Courier Guild
        place: in the Courier Guild
        unranked: Runner
        perils: [a mail robbery, a misjump, a parcel that ticked]
        enlistment:
          throw: 7
          dms:
            - {stat: dex, min: 8, dm: 1}
            - {stat: int, min: 7, dm: 2}
        survival:
          throw: 6
          dms:
            - {stat: dex, min: 8, dm: 2}
        commission:
          throw: 7
          dms:
            - {stat: edu, min: 7, dm: 1}
        promotion:
          throw: 9
          dms:
            - {stat: int, min: 9, dm: 1}
        reenlist: 5
        ranks: [Bearer, Route Captain, Postmaster]
        skills_every_term: null
        skills:
          service: [Air/Raft, Vacc Suit, Ciphers, Navigation, Streetwise, Needler]
          advanced: [Ciphers, Mechanical, Electronics, Admin, Engineering, Gun Combat]
        automatic:
          - {rank: 0, gain: Pilot}
          - {rank: 1, gain: Ciphers}
        benefits: [Middle Passage, +1 int, +1 edu, Needler, Guild Seal, Scout Ship]
        pension: true
    skills:
      Ciphers: Write, read and break coded messages.
      Needler: A silent pistol that fires drugged darts.
    lessons: {Ciphers: to read what was not meant for you}
    weapons:
      Needler:
        joins: Gun Combat
        damage: 2D
        stat: dex
        required: 6
        required_dm: -2
        advantageous: 10
        advantageous_dm: 1
        range_dms: [2, 2, -3, null, null]
        armour_dms: [2, 0, -2, -5, 2, -2, -8]
    benefits:
      Guild Seal: {once: true, about: passes customs unopened, bond: carry the Courier Guild’s seal}
    crews:
      mail-run:
        title: The Last Post
        intro: One sealed pouch, four jumps, and a recipient who was reported dead a year ago. The Guild has never yet returned a letter undelivered.
        ship: The courier Prompt Reply, Type S, 100 tons, with a safe where the turret should be.
        roles:
          pilot: {skills: [Pilot-2], kit: [Vacc Suit]}
          navigator: {skills: [Navigation], kit: [Vacc Suit, Hand Computer]}
          cipher clerk: {skills: [Ciphers], kit: [Code Book]}
          escort: {skills: [Needler], kit: [Mesh]}
    names:
      guild:
        female: [Avice, Corisande, Emlyn, Isaude, Merewen, Sabeth, Tamsin, Wilmot]
        male: [Ansel, Corvin, Drogo, Hamon, Jory, Osbert, Piers, Warin]
        nonbinary: [Ellery, Kestrel, Linnet, Sorrel]
        family:
          - Farwalker
          - Fleetwood
          - Galloway
          - Harbinger
          - Lightfoot
          - Messenger
          - Postlethwaite
          - Trotter
history:
  - {term: 0, kind: characteristic, dice: [5, 1], gains: [{stat: str, by: 6}]}
  - {term: 0, kind: characteristic, dice: [5, 6], gains: [{stat: dex, by: 11}]}
  - {term: 0, kind: characteristic, dice: [6, 5], gains: [{stat: end, by: 11}]}
  - {term: 0, kind: characteristic, dice: [2, 3], gains: [{stat: int, by: 5}]}
  - {term: 0, kind: characteristic, dice: [6, 2], gains: [{stat: edu, by: 8}]}
  - {term: 0, kind: characteristic, dice: [1, 2], gains: [{stat: soc, by: 3}]}
  - {term: 0, kind: enlistment, career: scouts, dice: [6, 5], dm: 0, target: 7, success: true}
  - {term: 0, kind: automatic, result: Pilot, gains: [{skill: Pilot, by: 1}]}
  - {term: 1, kind: survival, dice: [6, 6], dm: 2, dms: [{why: End 9+, by: 2}], target: 7, success: true}
  - {term: 1, kind: skill, table: personal, dice: [5], result: +1 int, gains: [{stat: int, by: 1}]}
  - {term: 1, kind: skill, table: personal, dice: [6], result: +1 edu, gains: [{stat: edu, by: 1}]}
  - {term: 1, kind: reenlistment, choice: stay, dice: [5, 2], dm: 0, target: 3, success: true, note: stayed}
  - {term: 2, kind: survival, dice: [1, 4], dm: 2, dms: [{why: End 9+, by: 2}], target: 7, success: true}
  - {term: 2, kind: skill, table: personal, dice: [6], result: +1 edu, gains: [{stat: edu, by: 1}]}
  - {term: 2, kind: reenlistment, choice: stay, dice: [5, 4], dm: 0, target: 3, success: true, note: stayed}
  - {term: 3, kind: survival, dice: [1, 5], dm: 2, dms: [{why: End 9+, by: 2}], target: 7, success: true}
  - {term: 3, kind: skill, table: personal, dice: [6], result: +1 edu, gains: [{stat: edu, by: 1}]}
  - {term: 3, kind: reenlistment, choice: stay, dice: [4, 5], dm: 0, target: 3, success: true, note: stayed}
  - {term: 4, kind: aging, stat: str, dice: [2, 1], dm: 0, target: 8, success: false, gains: [{stat: str, by: -1}]}
  - {term: 4, kind: aging, stat: dex, dice: [2, 4], dm: 0, target: 7, success: false, gains: [{stat: dex, by: -1}]}
  - {term: 4, kind: aging, stat: end, dice: [6, 3], dm: 0, target: 8, success: true}
  - {term: 4, kind: survival, dice: [1, 5], dm: 2, dms: [{why: End 9+, by: 2}], target: 7, success: true}
  - {term: 4, kind: skill, table: personal, dice: [4], result: Gun Combat, gains: [{skill: Submachine Gun, by: 1}]}
  - {term: 4, kind: reenlistment, choice: stay, dice: [5, 1], dm: 0, target: 3, success: true, note: stayed}
  - {term: 5, kind: aging, stat: str, dice: [1, 2], dm: 0, target: 8, success: false, gains: [{stat: str, by: -1}]}
  - {term: 5, kind: aging, stat: dex, dice: [1, 1], dm: 0, target: 7, success: false, gains: [{stat: dex, by: -1}]}
  - {term: 5, kind: aging, stat: end, dice: [6, 4], dm: 0, target: 8, success: true}
  - {term: 5, kind: survival, dice: [1, 5], dm: 2, dms: [{why: End 9+, by: 2}], target: 7, success: true}
  - {term: 5, kind: skill, table: service, dice: [6], result: Jack-of-all-Trades, gains: [{skill: Jack-of-all-Trades, by: 1}]}
  - {term: 5, kind: reenlistment, choice: leave, dice: [3, 5], dm: 0, target: 3, success: true, note: left}
  - {term: 5, kind: cash, dice: [5], result: 50000, gains: [{cash: 50000}]}
  - {term: 5, kind: benefit, dice: [5], result: Gun, gains: [{item: Submachine Gun}]}
  - {term: 5, kind: benefit, dice: [1], result: Low Passage, gains: [{item: Low Passage}]}
  - {term: 5, kind: cash, dice: [1], result: 20000, gains: [{cash: 20000}]}
  - {term: 5, kind: benefit, dice: [3], result: +2 edu, gains: [{stat: edu, by: 2}]}
  - {term: 5, kind: issue, gains: [{item: Torch}]}
