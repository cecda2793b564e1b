# Adventurer: the bands that are met on the road. All of it is this project's own.
# docs/encounters.md explains the keys.

members: {terms: 1-3, max_rank: 1, min: {str: 4, dex: 4, end: 4}}
leaders: {terms: 2-4, rank: 2, max_rank: 4, leads_by: [Leadership], min: {int: 6}}

groups:
  watch:
    title: Town watch
    number: 4
    member: Watcher
    careers: [soldier]
    weapons: [Boar Spear, Short Sword, Crossbow]
    armour: Leather Jack
    leader: {title: Sergeant, weapons: [Broadsword], armour: Mail Shirt}
    motives:
      - Want to know who is abroad after the bell.
      - Need somebody to hang for the fire, by morning.
      - Collect a gate toll of their own invention.
      - Would pay someone else to look down that well.
  guards:
    title: Palace guards
    number: 4
    military: yes
    member: Guard
    careers: [soldier]
    weapons: [Boar Spear, Broadsword]
    armour: Mail Shirt
    leader: {title: Captain}
    motives:
      - Let nobody pass, on pain of their own heads.
      - Have heard the screams from within, and have orders not to.
      - Do not know yet which heir they serve.
      - Take the party for the entertainers.
  mercenaries:
    title: Free Company
    number: 6
    military: yes
    member: Sellsword
    careers: [soldier, barbarian]
    weapons: [Broadsword, Boar Spear, Crossbow]
    armour: Leather Jack
    leader: {title: Captain, armour: Mail Shirt}
    motives:
      - Are between wars, and eating the countryside.
      - Hold this bridge for a prince who died last week.
      - Are four short of the number that they are paid for.
      - Have been promised the party’s weight in silver.
  bandits:
    title: Bandits
    number: 6
    member: Bandit
    careers: [wanderer, hunter, soldier]
    weapons: [Hunting Bow, Short Sword, Cudgel]
    armour: Furs
    max: {soc: 8}
    leader: {title: Chief, armour: Leather Jack}
    motives:
      - Want the horses and the boots.
      - Were farmers until the tax, and are not good at this.
      - Are waiting for a prelate, and want the road clear.
      - Need a healer, and will take one by force.
  thugs:
    title: Cutthroats
    number: 3
    member: Cutthroat
    careers: [thief]
    weapons: [Dagger, Long Knife]
    max: {soc: 7}
    leader: {title: Boss, armour: Leather Jack}
    motives:
      - Bring the guild’s compliments, and its bill.
      - Were paid for one ear, and do not mind whose.
      - Saw the colour of the party’s coin at the inn.
      - Want back what a dying man slipped into a hero’s pack.
  pirates:
    title: Corsairs
    number: 6
    member: Reaver
    careers: [corsair]
    weapons: [Scimitar, Short Sword, Long Knife]
    armour: Leather Jack
    leader: {title: Captain, rank: 3}
    motives:
      - Are short of rowers.
      - Buried something here, and find the party standing on it.
      - Must be off the beach before the tide turns.
      - Want rid of a passenger who does not eat or sleep.
  raiders:
    title: Northern raiders
    number: 6
    member: Raider
    careers: [barbarian]
    weapons: [Battleaxe, Hatchet, Boar Spear]
    armour: Furs
    leader: {title: War Chief, armour: Mail Shirt}
    motives:
      - Cannot go home without a deed worth singing.
      - Seek the southerner who stole their god.
      - Will settle it by single combat, if asked properly.
      - Are laden with plunder, and lost.
  cultists:
    title: Cultists
    number: 5
    member: Devotee
    careers: [priest, thief, witch]
    weapons: [Dagger, Cudgel]
    leader: {title: Hierarch, careers: [priest], skills: [Theurgy]}
    motives:
      - Need one more guest before moonrise.
      - Know a hero’s face from a very old carving.
      - Have called something up, and want help putting it down.
      - Are respectable people, and must not be recognised.
  sorcerer:
    title: Sorcerer and servants
    number: 4
    member: Servant
    careers: [soldier, thief, wanderer]
    weapons: [Short Sword, Long Knife]
    armour: Leather Jack
    leader: {title: Sorcerer, careers: [mage], skills: [Sorcery-2], weapons: [Dagger], armour: None}
    posts: {Apprentice: {careers: [mage], terms: 1, weapons: [Dagger], armour: None}}
    motives:
      - Want a trinket that the party thinks worthless.
      - Need someone else to open the door first.
      - Are fleeing last night’s experiment.
      - Have foreseen this meeting, and dislike how it ends.
  nobles:
    title: Noble with retinue
    number: 4
    member: Retainer
    careers: [soldier, noble]
    weapons: [Broadsword, Short Sword]
    armour: Mail Shirt
    leader: {title: Liege, careers: [noble], max_rank: 6, min: {soc: 10}}
    motives:
      - Expect the road to be cleared, and hats off.
      - Have vowed to fight all comers at this ford.
      - Ride to a wedding that none of them wants.
      - Have lost a hawk, and will have somebody’s hide.
  caravan:
    title: Caravan
    number: 6
    member: Drover
    careers: [merchant, wanderer]
    weapons: [Quarterstaff, Hunting Bow]
    leader: {title: Caravan Master, careers: [merchant], weapons: [Short Sword]}
    posts: {Outrider: {careers: [soldier], weapons: [Boar Spear], armour: Leather Jack}}
    motives:
      - Lose one mule every night, and never hear a thing.
      - Will pay for swords as far as the next well.
      - Take the party for the bandits’ scouts.
      - Carry a chest that knocks.
  hunters:
    title: Foresters
    number: 4
    member: Forester
    careers: [hunter]
    weapons: [Hunting Bow, Longbow, Boar Spear]
    armour: Furs
    leader: {title: Warden}
    motives:
      - Have found a dead stag, and the party’s fire beside it.
      - Follow tracks that began as a wolf’s.
      - Will guide anyone out of the wood, and nobody further in.
      - Are poaching the game that they are paid to keep.
  mob:
    title: Angry villagers
    number: 12
    member: Villager
    careers: [wanderer, hunter, merchant]
    weapons: [Cudgel, Hatchet, Quarterstaff]
    max: {soc: 7}
    leader: {title: Reeve}
    motives:
      - The milk turned on the day that the party came.
      - Are on their way to the tower, and want someone to go in front.
      - Paid the last heroes in advance.
      - Have drawn lots for the tribute, and would rather send a stranger.
  pilgrims:
    title: Pilgrims
    number: 8
    member: Pilgrim
    careers: [priest, wanderer, merchant, minstrel]
    leader: {title: Prior, careers: [priest]}
    motives:
      - Have sworn to speak only in questions until Vael.
      - Carry a saint’s hand, which has begun to point.
      - Count one more at supper than at breakfast.
      - Beg an escort over the pass.

# The lives behind the callings of adventurer-patrons.yaml.
backgrounds:
  noble: {careers: [noble], terms: 4-7, rank: 2, min: {soc: 10}}
  merchant: {careers: [merchant], terms: 4-7, rank: 2}
  priest: {careers: [priest], terms: 4-7, rank: 2}
  mage: {careers: [mage], terms: 4-7, rank: 1}
  witch: {careers: [witch], terms: 4-7, max: {soc: 9}}
  captain: {careers: [soldier], terms: 3-6, rank: 2}
  veteran: {careers: [soldier], terms: 1-4, max_rank: 1, max: {soc: 9}}
  sailor: {careers: [corsair], terms: 3-6, rank: 2}
  thief: {careers: [thief], terms: 3-6, max: {soc: 9}}
  hunter: {careers: [hunter], terms: 3-6, max: {soc: 9}}
  minstrel: {careers: [minstrel], terms: 2-5}
  chief: {careers: [barbarian], terms: 3-6, rank: 2}
  commoner: {careers: [wanderer, merchant], terms: 1-4, max_rank: 1, max: {soc: 7}}

reaction:
  dice: 2
  rows:  # each from this total up
    2: [Murderous, attack at once]
    3: [Hostile, attack unless outmatched]
    5: [Surly, one wrong word will do it]
    7: [Wary, hands near hilts]
    9: [Civil, will hear an offer]
    11: [Welcoming, share fire and news]

tips:
  Surprise: >-
    Each side throws its surprise. One that wins by 3 has a round unanswered, or slips away. In a
    round, go 10 paces and act, or run 30. All blows land together.
  Attacks: >-
    Reach the figure on two dice, 2 more against cover, and roll the damage. Armour stops its share
    of every blow. A spell’s cost comes off Endurance.
  Wounds and morale: >-
    Cross off Endurance first. With one score gone they reel (−2), with two they fall, with three they
    die. From the count given, throw morale on two dice after every round: on a miss they run or yield.
