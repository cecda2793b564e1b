# The referee's page on running a fight, for GURPS third edition. The words are this project's.
# Surprise, turn order, shock, knockdown and damage follow landim32/gurps-adventure. The rest is
# unverified: recalled, with no source seen. travsheet/handouts/fight.py describes the keys.

order: Settle surprise and range once. Then take one-second turns, highest Move first; ties go to
  the higher Speed.

# Encounter pages use these two as well. travsheet/game/side_throws.py describes their keys.
surprise:
  dice: 1d
  note: higher side acts first
  dms:
    Combat Reflexes: {dm: 1, trait: Combat Reflexes}
    leader’s reflexes: {dm: 1, trait: Combat Reflexes, leader: yes}
    Tactics: {dm: 1, skill: Tactics}

morale:
  leader_skill: Leadership
  under: Will
  from_percent: 25
  leader_down: -2
  over_half: -2
  dms:
    military unit: {dm: 1, military: yes}
    Leadership: {dm: 1, skill: Leadership-12}

healer: First Aid

left:
  - title: Surprise
    hint: no roll if each side saw the other coming
    rules:
      Total.: The victims freeze for 1d seconds, and then roll IQ each turn to come to. Anyone with
        Combat Reflexes never freezes, and rolls at +6.
      Partial.: Each side rolls one die for initiative; a tie surprises nobody. The losers are
        stunned until they roll IQ, at +1 more each turn after the first.
      Initiative.: Combat Reflexes +1, or +2 if the leader has it; Tactics +1; the cleverer leader
        +1; no leader −2.
  - title: Range
    hint: add a moving target’s speed to the yards
    rules:
      Aim: for a turn to add the weapon’s Acc, and +1 for each further turn, up to +3.
      A snap shot: is at −4 if the adjusted skill is under the weapon’s SS. Past its ½D range,
        halve the damage and add no Acc.
    table:
      - [Up to, "2", "3", "4½", "7", "10", "15", "20"]
      - [To hit, "0", −1, −2, −3, −4, −5, −6]
      - [Up to, "30", "45", "70", "100", "150", "200", "300"]
      - [To hit, −7, −8, −9, −10, −11, −12, −13]
  - title: Movement
    hint: one manoeuvre a turn
    rules:
      Move: as many yards as Move, which the load has already cut.
      Step a yard: and attack, feint, ready a weapon or wait.
      All-out attack: for +4 to hit, +2 damage or two blows in melee, with no active defence until
        the next turn.
      All-out defence: to try two different defences against each attack.
  - title: Morale
    hint: our own rule
    rules:
      Foes: roll their leader’s Will once a quarter are down, and whenever another falls. Soldiers
        add 1, and Leadership-12 adds 1; the leader down, and more than half down, each take off 2.
      A Fright Check: is for horrors, not for gunfire. It is a Will roll, at +2 with Combat Reflexes.

right:
  - title: Attacks
    hint: three dice, skill or less
    rules:
      A 3 or 4: always hits, and cannot be defended. A 17 or 18 always misses.
      The target: rolls Dodge, Parry or Block, plus armour’s PD. Only Dodge works against
        guns. A step back from a melee attack adds 3, once a turn.
      Someone unaware: of the attack rolls against PD alone.
      Called shots.: Arm or leg −2; vitals −3; hand or foot −4; head −5.
  - title: Wounds
    hint: roll damage, and take off DR
    rules:
      What gets through: is half as much again if cutting, and double if impaling. Round down.
      Shock: puts the victim’s next turn at −1 for each hit taken.
    table:
      - [Hit points, Effect]
      - [Over HT/2 at once, "Roll HT or fall. Stunned either way: no action, and −4 to defend, until a HT roll"]
      - [3 or fewer left, Half Move and Dodge]
      - [0 or fewer, Roll HT each turn or pass out]
      - [−HT, "Roll HT or die, and again for every 5 more"]
      - [−5 × HT, Dead]
  - title: Healing
    rules:
      Bandaging: gives back 1 hit point after a fight, with no roll.
      First Aid: with a modern kit gives back 1d instead, in ten minutes, on a successful roll.
      Rest: gives back 1 a day on a HT roll. A doctor’s Physician roll adds 1 more.
      Fatigue: returns at 1 for every ten minutes of rest.
