# The GURPS careers, dressed for an empire of swords:
#   travsheet party --rules docs/examples/fantasy-legion.yaml --crew patrol
# Each career keeps the throws of the one that it extends, and most of its bonus table.
title: The Fantasy Legion
system: gurps

use_careers: [legion, rangers]
use_crews: [patrol]
tech_level: 3
currency: {before: "", after: silver}
starting_wealth: 1000
first_age: 16

careers:
  legion:
    extends: army
    name: Legion
    member: Legion
    service: Ninth Legion
    place: in the Legion
    draft: 1
    skills:
      personal: [+1 Attribute, Fast-Talk, Area Knowledge, Leadership, Arms, Social]
      service: [Shield, Riding, Shortsword, Arms, Spear, Hiking]
      advanced: [Armoury (Hand Weapons), Engineer (Combat), Gunner (Catapult), Arms, Tactics, First Aid]
      officer: [Administration, Intelligence Analysis, Heraldry, Strategy (Land), Leadership, Tactics]
    automatic:
      0: [Savoir-Faire (Military), Shortsword]
      3: [Status +1, Riding]
    ranks: [Legionary, Decanus, Standard-Bearer, Optio, Centurion, First Spear, Tribune, Prefect, Legate]
    upbringings: [village, old blood]
    later_careers: [caravan guard, innkeeper]
    prefers: [Shortsword, Spear, Shield, Riding (Horse)]

  rangers:
    extends: scouts
    name: Rangers
    member: Ranger
    service: Border Rangers
    place: in the Rangers
    draft: 2
    bonus: {9: Absolute Direction, 14: Acute Sense, 18: Patron}
    skills:
      personal: [+1 Attribute, Climbing, Scrounging, Area Knowledge, Survival, Arms]
      service: [Riding, Stealth, Tracking, Bow, Naturalist, Hiking]
      advanced: [Bow, Survival, Tracking, First Aid, Language, Tactics]
    automatic:
      0: [Bow]
    upbringings: [village, wildwood]
    later_careers: [caravan guard, huntsman]
    prefers: [Bow, Knife, Riding (Horse), Survival (Woodlands), Survival (Mountains)]

skills:
  Bow: {kind: P/H, about: Shoot an arrow true}
  Shield: {kind: P/E, about: Block a blow}
  Hiking: {kind: P/A HT, about: March all day}
  Heraldry: {kind: M/A, about: Know a banner on sight}
  Area Knowledge: {specialities: [Home Shire, The Marches, The Capital, The Old Forest]}
  Armoury: {specialities: [Hand Weapons, Small Arms]}
  Gunner: {specialities: [Catapult]}
  Language: {specialities: [Elvish, Dwarvish, Hill Speech]}
  Riding: {specialities: [Horse]}
traits:
  Absolute Direction: {cost: 5, about: You always know where north is}
skill_groups:
  Arms: [Shortsword, Broadsword, Spear, Shield, Knife, Brawling, Bow]
weapons:
  Bow: {skill: Bow}
armour: [Leather, Mail, Banded Plate]
goods:
  Leather: {pd: 2, dr: 2, price: 150, weight: 12}
  Mail: {pd: 3, dr: 4, price: 500, weight: 30}
  Banded Plate: {pd: 4, dr: 5, price: 900, weight: 40}
shopping:
  armour: [Mail, Leather]
  tools: {Shield: [Small Shield]}

upbringings:
  village: {story: grew up behind a plough, attributes: [st, ht, dx],
    skills: [Agronomy, Animal Handling, Brawling, Carpentry, Staff], traits: [Fit, Common Sense]}
  old blood: {story: grew up in a draughty keep, attributes: [iq, dx],
    skills: [Heraldry, Riding, Broadsword, Savoir-Faire, History], traits: [Status, Charisma]}
  wildwood: {story: grew up a day’s walk from the nearest road, attributes: [dx, ht, iq],
    skills: [Bow, Tracking, Survival (Woodlands), Stealth, Fishing], traits: [Acute Hearing, Night Vision]}
later_careers:
  caravan guard: {story: guarded salt caravans, attributes: [st, dx],
    skills: [Broadsword, Riding, Merchant, Language], traits: [Alertness, Contact]}
  innkeeper: {story: kept an inn at a crossroads, attributes: [ht, iq],
    skills: [Cooking, Carousing, Merchant, Brawling], traits: [Contact, Favor]}
  huntsman: {name: Hunter, story: hunted wolves for the bounty, attributes: [dx, ht],
    skills: [Bow, Tracking, Animal Handling, Spear], traits: [Acute Vision, Fit]}

# The built-in lists speak of starports, so these replace them.
particulars:
  Contact: [a toll keeper, a temple scribe, a horse thief, the governor’s cook]
  Patron: [your old legate, a senator’s widow, the abbess of the high pass]
  Favor: [from a tribune you carried from the field, from a witch you did not burn]
  Claim to Hospitality: [an old tent-mate’s family, the wayside shrines]
  Reputation: [for holding the ford, for keeping your word, for bringing everyone home]
  Bad Reputation: [as a jinx, for sleeping on watch, for robbing a shrine, for cheating at dice]
  Enemy: [a centurion you showed up, a hill chief’s daughter, a tax farmer]
  Secret: [you enlisted under another’s name, you ran when it mattered, you have elvish blood]
  Flashbacks: [the burning of the bridge, a winter siege, what came out of the barrow]
  Quirk: [hums on the march, names every blade, sleeps in boots, bets on anything, distrusts priests,
    counts milestones, keeps a lucky tooth, never swears]
manners: [Spits before speaking, Stands as if on parade, Watches the tree line, Whittles without cease,
  Laughs too loudly, Speaks in proverbs]
wants: [a farm by a river, a name in a song, a pardon, a brother found, a dry pair of boots, revenge]
ties: [shared a tent for one long winter, owe money to the same sutler, swore an oath at the same shrine,
  were left for dead on the same field, once courted the same person, dug the same ditch twice]

crews:
  patrol:
    title: Beyond the Wall
    intro: The fort at the ford has not lit its beacon for six nights. You are sent to learn why.
    roles:
      Leader: {skills: [Leadership-12], kit: [Mail], careers: [legion]}
      Shield: {skills: [Shield-13, Shortsword-12], kit: [Banded Plate], careers: [legion]}
      Archer: {skills: [Bow-12], kit: [Leather], careers: [rangers]}
      Tracker: {skills: [Tracking-13], kit: [Leather], careers: [rangers]}
      Go-Between: {skills: [Fast-Talk-12, Language-11], kit: [Leather], careers: [legion]}
      Healer: {skills: [First Aid-13], kit: [Leather, Bandages]}
