# The referee's page on running a fight. Adventurer has few rules for one: the attack throw, armour,
# wounds and spells are as on its sheets, and the rest is this project's own.
# travsheet/handouts/fight.py describes the keys.

order: Settle surprise and range once. Then each round goes movement, blows and spells, wounds, morale.

# Encounter pages use these two as well. travsheet/game/side_throws.py describes their keys.
surprise:
  dice: 1D
  note: win by 3
  dms:
    Alertness: {dm: 1, skill: Alertness}
    Tactics: {dm: 1, skill: Tactics}
    8 or more: {dm: -1, size: 8}

morale:
  leader_skill: Leadership
  throw: 7
  from_percent: 25
  leader_down: -2
  over_half: -2
  dms:
    drilled: {dm: 1, military: yes}
    Leadership: {dm: 1, skill: Leadership}

healer: Healing

left:
  - title: Surprise
    hint: one die a side
    rules:
      Win by 3 or more: to have a round unanswered, or to slip away unseen.
      DMs.: Alertness and Tactics +1 each; lying in wait +2; eight or more −1; a light in the dark −1.
  - title: Range
    hint: two dice; open ground +3, woods 0, streets −3, indoors −5
    table:
      - [Range, Throw, Paces, What reaches]
      - [Hand, 2 or less, 1–2, Anything but a bow]
      - [Near, 3–6, "10", Thrown weapons and bows]
      - [Far, 7–11, "50", Bows]
      - [Distant, 12 or more, "150", A longbow]
  - title: Movement
    rules:
      Each round,: go 10 paces and act, or run 30 and do nothing else. A rider goes twice as far.
      A long weapon: strikes first at a foe who is closing, and that wound tells at once.
      To break away: from hand to hand, give the foe a free blow.
  - title: Morale
    hint: 7+ on two dice to stand
    rules:
      Throw each round: once a quarter of a band is down. Those who fail flee or yield. Heroes
        choose for themselves.
      DMs.: Leadership present +1; sworn or drilled +1; leader down −2; more than half down −2.
        The dead never throw.

right:
  - title: Attacks
    hint: 8+ on two dice, all at once
    rules:
      Add: the weapon’s skill, or −3 without it. Fists never take the −3, and characteristics add
        nothing.
      Also.: A foe in cover, or doing nothing but defend, −2; a foe who is unaware or down +2.
      A shield: turns one blow a fight. Its bearer says which.
      A spell: takes the round. Throw two dice and the skill against its target. The cost comes off
        Endurance, hit or miss.
  - title: Wounds
    hint: the weapon’s dice, less what armour stops
    rules:
      Cross off boxes: Endurance first, and then Strength or Dexterity as the victim likes. Wounds
        tell at the round’s end.
    table:
      - [At zero, State]
      - [One, "Reeling: −2 on every throw, and no running"]
      - [Two, "Fallen: senseless until tended, or for an hour"]
      - [Three, Dead]
  - title: Healing
    rules:
      After a fight,: 8+ with Healing gives back 1D and the skill, once for each patient.
      A night’s sleep: gives back all that spells cost, and 1 point of each wounded score, or 2 in
        a bed under a healer’s care.
      A healing draught: gives back 2D at once.
