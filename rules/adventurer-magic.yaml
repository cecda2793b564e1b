# Adventurer: magic. All of it is this project's own.
#
# A hero knows every spell of a casting skill up to their level in it. To cast one, throw two dice
# plus the skill against the `target` of the spell's level. The `cost` comes off Endurance either
# way, and returns with a night's sleep.

casting:
  0: {target: 6, cost: 0}
  1: {target: 7, cost: 1}
  2: {target: 9, cost: 2}
  3: {target: 11, cost: 3}
  4: {target: 13, cost: 5}

spells:
  Sorcery:
    0:
      Cold Candle: A blue flame follows you for an hour.
    1:
      Ember Dart: 2D of fire to one foe within thirty paces.
      Borrowed Face: Look like someone you have met, for an hour.
      Unseen Hand: Move what one hand could, at ten paces.
    2:
      Leaden Sleep: 1D foes test Endurance or fall asleep.
      Unbinding: One lock, knot or lesser spell comes undone.
      Brazen Skin: Stops 4 of each blow, for one fight.
    3:
      Serpent of Fire: 4D to everyone in a line of twenty paces.
      Mirror Road: Step from one mirror to another you know.
    4:
      The Ninth Name: A demon does one task, to the letter.
      Stolen Hour: All but you stand still for ten breaths.
  Necromancy:
    0:
      Grave Sense: Know how near the dead are, and how many.
    1:
      Last Words: A corpse answers one question truly.
      Tomb Chill: Your touch does 2D, and armour is no help.
      Seeming Death: Pass for a corpse until an hour you name.
    2:
      Bone Servant: One corpse rises and obeys until dawn.
      Leech Life: Do 2D at ten paces, and heal half as much.
      Dread: 1D foes test Intelligence or run.
    3:
      Shade Walk: Pass through one wall as a ghost would.
      Wither: One limb you point at ages sixty years.
    4:
      Barrow Host: 3D of the dead fight for you until dawn.
      Ferryman’s Bribe: One slain today returns. Someone must pay.
  Theurgy:
    0:
      Omen: Learn if the next hour bodes well or ill.
    1:
      Laying of Hands: Heal 1D; once for each wound.
      Blessing: A friend rerolls one throw before sunset.
      Ward the Door: Nothing unholy crosses while you pray.
    2:
      Rebuke: 3D to a demon or the dead, and it recoils.
      True Tongue: No one in the room can lie, you included.
      Cleansing: End one poison, fever or small curse.
    3:
      Pillar of Noon: Daylight falls; foes are blind for 1D rounds.
      Binding Oath: Whoever breaks this vow takes 4D.
    4:
      Wrath: The ground opens under one house or tower.
      Intercession: Your god grants one plea, and names a price.
  Witchcraft:
    0:
      Dowsing: A twig points to water or to a thing you lost.
    1:
      Evil Eye: One who meets your gaze rerolls a success.
      Beast Speech: Talk with one animal. It may want paying.
      Knitbone: A poultice heals 2D overnight.
    2:
      Whistle the Wind: Raise a fog or a fair wind for an hour.
      Briar Snare: Thorns hold 1D foes until they are cut free.
      Poppet: With a hair of theirs, do 2D a night from afar.
    3:
      Skin Turning: Be a hare, crow or wolf until moonset.
      Dream Riding: Enter a sleeper’s dream, and leave an idea.
    4:
      Storm Knot: Untie a tempest that can scatter a fleet.
      Seven Years’ Ill: Curse a house. You must name the cure.
