# The referee's page on running a fight. The words are this project's; the figures are Book 1's, as
# scuzzar/SRE, bkurtisadams/graycloak-platform and pesco/traveller-errata give them.
# travsheet/handouts/fight.py describes the keys.

order: Settle surprise, range and escape once. Then each 15-second round goes movement, attacks,
  wounds, morale.

# Encounter pages use these two as well. travsheet/game/side_throws.py describes their keys.
surprise:
  dice: 1D
  note: win by 3
  dms:
    Leader: {dm: 1, skill: Leader}
    Tactics: {dm: 1, skill: Tactics}
    military experience: {dm: 1, careers: [army, marines]}
    battle dress: {dm: 2, armour: Battle Dress}
    vehicle: {dm: -1, vehicle: yes}
    8 or more: {dm: -1, size: 8}

morale:
  leader_skill: Leader
  throw: 7
  from_percent: 25
  leader_down: -2
  over_half: -2
  dms:
    military unit: {dm: 1, military: yes}
    Leader: {dm: 1, skill: Leader}
    a leader with Tactics: {dm: 1, skill: Tactics, leader: yes}

healer: Medical

left:
  - title: Surprise
    hint: one die a side
    rules:
      Win by 3 or more: to slip away, or to attack unanswered until a shot is heard, a victim
        stays conscious, or someone sees one fall (9+).
      DMs.: Leader, Tactics and military experience +1 each; battle dress +2; in a vehicle −1;
        eight or more people −1.
  - title: Range
    hint: two dice and the terrain
    rules:
      Terrain.: Desert +4; open or mountain +3; rough, sea or ice +2; forest or river +1; jungle 0;
        city or swamp −4; indoors −5.
      To escape: before the first round, throw 9+ with the DM below.
    table:
      - [Range, Throw, Metres, Bands, Escape, Evading]
      - [Close, "2", touching, "0", −1, −1]
      - [Short, "1−, 3, 5", 1–5, "0", −1, −1]
      - [Medium, "4, 6, 7, 9", 6–50, 1–2, "+1", −2]
      - [Long, "8, 11", 51–250, 3–10, "+2", −4]
      - [Very long, "10, 12+", 251–500, 11–20, "+3", −4]
  - title: Movement
    hint: a band is 25 metres
    rules:
      Each chooses: to stand, close the range, open it, or evade. Walking covers one band, or the
        step between short and close. Past 20 bands, they have got away.
      Running: covers two bands, uses up a blow, and allows none that round.
      Evading: gives attackers the DM above. No attack and no parry.
  - title: Morale
    hint: 7+ to stand
    rules:
      Throw each round: once a quarter of a side is unconscious or dead. A side that fails breaks.
      DMs.: A military unit +1; Leader present +1, and +1 if that leader has Tactics; more than half
        down −2; leader down −2, for two rounds and until another takes over.

right:
  - title: Attacks
    hint: 8+ on two dice, all at once
    rules:
      Add: skill, and the weapon’s DMs for Strength or Dexterity, range and armour, unless the
        sheet’s throw has them in it already. Wounds from this fight do not change them.
      Untrained.: Attacker −5; against an untrained defender +3. Player characters have level 0 in
        the common weapons, and suffer neither.
      A parry: takes the defender’s skill with the blade or brawling weapon in hand off a blow,
        never off a shot.
      Blows.: Each has as many full blows as Endurance, and then the weapon’s weakened DM. Half an
        hour’s rest restores them.
      Automatic fire: spends four shots for two throws at the target, and one at −3 for each of up
        to two beside it who are not evading.
      Also.: Cover −4; concealment −1; drawing the weapon −3; guns in the dark −9 past short range.
        A new magazine takes a round.
  - title: Wounds
    hint: off Strength, Dexterity and Endurance
    rules:
      First blood.: All the dice come off one score. On one die, 1–2 is Strength, 3–4 Dexterity,
        5–6 Endurance.
      After that,: the victim puts each die, whole, on a score. Points past zero go on to another.
        Wounds tell at the round’s end.
    table:
      - [At zero, State, Afterwards]
      - [None, Fights on, Hurt scores go halfway back to full]
      - [One, Unconscious, "Wakes in 10 minutes, halfway back"]
      - [Two, Seriously hurt, "Wakes in 3 hours, with zeros at 1"]
      - [Three, Dead, ""]
  - title: Healing
    hint: back to full scores
    rules:
      Minor wounds.: Half an hour with Medical-1 and a medical kit, or three days of rest.
      Serious wounds.: 5 to 30 days with Medical-3 and a medical facility. Rest alone will not do.
