format: 1
system: classic
name: Anatole Nirgaal
gender: male
alive: true
age: 30
career: other
terms: 3
rank: 0
characteristics: {str: 5, dex: 10, end: 9, int: 4, edu: 8, soc: 11}
skills: {Streetwise: 2, Medical: 1, Foil: 1}
possessions: [Automatic Rifle, {name: Torch, note: issued}, {name: Foil, note: issued}]
cash: 50000
pension: 0
role: Medical
manner: Rolls a coin across the knuckles
want: to master the accordion
notes: ""
seed: one
index: 1
options: {edition: 1977}
wishes:
  career: other
  terms: 3
  skill: [Medical, any weapon]
  min: {str: 4, dex: 6, end: 4, int: 4}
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
  - {term: 0, kind: characteristic, dice: [3, 2], gains: [{stat: str, by: 5}]}
  - {term: 0, kind: characteristic, dice: [5, 5], gains: [{stat: dex, by: 10}]}
  - {term: 0, kind: characteristic, dice: [6, 3], gains: [{stat: end, by: 9}]}
  - {term: 0, kind: characteristic, dice: [2, 1], gains: [{stat: int, by: 3}]}
  - {term: 0, kind: characteristic, dice: [4, 4], gains: [{stat: edu, by: 8}]}
  - {term: 0, kind: characteristic, dice: [6, 5], gains: [{stat: soc, by: 11}]}
  - {term: 0, kind: enlistment, career: other, dice: [6, 1], dm: 0, target: 3, success: true}
  - {term: 1, kind: survival, dice: [4, 3], dm: 0, target: 5, success: true}
  - {term: 1, kind: skill, table: advanced_edu8, dice: [5], result: Streetwise, gains: [{skill: Streetwise, by: 1}]}
  - {term: 1, kind: skill, table: advanced_edu8, dice: [1], result: Medical, gains: [{skill: Medical, by: 1}]}
  - {term: 1, kind: reenlistment, choice: stay, dice: [5, 3], dm: 0, target: 5, success: true, note: stayed}
  - {term: 2, kind: survival, dice: [2, 5], dm: 0, target: 5, success: true}
  - {term: 2, kind: skill, table: service, dice: [4], result: Blade Combat, gains: [{skill: Foil, by: 1}]}
  - {term: 2, kind: reenlistment, choice: stay, dice: [6, 2], dm: 0, target: 5, success: true, note: stayed}
  - {term: 3, kind: survival, dice: [4, 3], dm: 0, target: 5, success: true}
  - {term: 3, kind: skill, table: advanced_edu8, dice: [5], result: Streetwise, gains: [{skill: Streetwise, by: 1}]}
  - {term: 3, kind: reenlistment, choice: leave, dice: [2, 1], dm: 0, target: 5, success: false, note: left}
  - {term: 3, kind: benefit, dice: [2], result: +1 int, gains: [{stat: int, by: 1}]}
  - {term: 3, kind: cash, dice: [6], result: 50000, gains: [{cash: 50000}]}
  - {term: 3, kind: benefit, dice: [4], result: Gun, gains: [{item: Automatic Rifle}]}
  - {term: 3, kind: issue, gains: [{item: Torch}, {item: Foil}]}
