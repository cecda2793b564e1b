# Groups that are met among the stars: their names, titles and motives, which are this project's own.
# Each system lays its careers, weapons and figures over these. docs/encounters.md explains the keys.

groups:
  police:
    title: Police
    number: 4
    member: Constable
    leader: {title: Sergeant}
    motives:
      - Want the crate opened, and no paperwork.
      - Have a description that fits one of the party rather well.
      - Need one more arrest before the shift ends.
      - Are looking for a lost child, and have not slept.
      - Have been told to keep this street empty, but not why.
  customs:
    title: Customs inspectors
    number: 3
    member: Searcher
    leader: {title: Inspector}
    motives:
      - Were tipped off, but about the wrong berth.
      - Are being audited, and so do everything by the book.
      - Expect the usual envelope.
      - Have found that the manifest is two tons light.
      - Are hunting a pest that ruined last year’s harvest.
  guards:
    title: Guards
    number: 4
    member: Guard
    leader: {title: Watch Chief}
    motives:
      - Have a list, and the party is not on it.
      - Let someone through last week, and were docked a month’s pay.
      - Are two hours overdue for relief.
      - Do not know what they are guarding, and would like to.
      - Take the party for the surprise inspection.
  marines:
    title: Marines
    number: 4
    military: yes
    member: Marine
    leader: {title: Sergeant}
    motives:
      - Have orders to hold this lock until told otherwise.
      - Are searching every compartment for a deserter.
      - Are bringing out a consul who does not want to leave.
      - Lost a friend here yesterday.
      - Need a vehicle, and the party has one.
  soldiers:
    title: Soldiers
    number: 6
    military: yes
    member: Private
    leader: {title: Corporal}
    motives:
      - Man a checkpoint that was not here this morning.
      - Are lost, and will not admit it.
      - Have not been paid since the government changed.
      - Are enforcing a curfew that began ten minutes ago.
      - Have heard that the enemy dresses as offworlders.
  security:
    title: Naval security troops
    number: 6
    military: yes
    member: Rating
    leader: {title: Master-at-Arms}
    motives:
      - Are rounding up a cruiser’s crew, one bar at a time.
      - Have sealed the dock while something is unloaded.
      - Want every camera that was pointed at the sky just now.
      - Are tracing naval stores that turned up in the market.
  mercenaries:
    title: Mercenaries
    number: 5
    military: yes
    member: Trooper
    leader: {title: Captain}
    motives:
      - Are paid until midnight, and not a minute longer.
      - Get a bonus for prisoners, and nothing for bodies.
      - Suspect that their employer cannot pay.
      - Were hired to fetch what the party is carrying.
      - Want only to reach the port and get off this world.
  pirates:
    title: Pirates
    number: 5
    member: Boarder
    leader: {title: Captain}
    motives:
      - Want the cargo, and would rather not hole the hull.
      - Need a drive part more than they need money.
      - Have come for one passenger, by name.
      - Have a wounded shipmate, and no medic.
      - Will elect a new captain if this one goes badly.
  thugs:
    title: Thugs
    number: 3
    member: Thug
    leader: {title: Boss}
    motives:
      - Were paid half in advance, and regret it.
      - Are collecting a debt from the ship’s last owner.
      - Were told to frighten, and nothing more.
      - Charge a toll on this alley.
      - Have the right address and the wrong day.
  crew:
    title: Ship’s crew
    number: 5
    member: Deckhand
    leader: {title: Captain}
    posts: {Engineer: {}, Navigator: {}, Medic: {}, Gunner: {}}
    motives:
      - Were promised the cargo that the party has just loaded.
      - Have six hours of leave, and three months’ pay.
      - Are locked out of their own ship by the bank.
      - Saw something at the gas giant, and have agreed not to say what.
      - Are one hand short, and lift at dawn.
  workers:
    title: Workers
    number: 6
    member: Hand
    leader: {title: Overseer}
    motives:
      - Are on strike, and take the party for strike-breakers.
      - Will not touch that container again at any price.
      - Have a mate trapped below, and the company says to wait.
      - Are walking home from a double shift.
      - Know exactly what goes out on the night shuttle.
  nobles:
    title: Noble with retinue
    number: 4
    member: Retainer
    leader: {title: ""}  # their own
    posts: {Bodyguard: {}}
    motives:
      - Require the party’s table, room or berth.
      - Are travelling in secret, very conspicuously.
      - Need a second for a duel at dawn.
      - Are one day ahead of the creditors.
      - Are bored, and the party looks like entertainment.
  peasants:
    title: Peasants
    number: 6
    member: Farmhand
    leader: {title: Elder}
    motives:
      - Want paying for the field that a ship set alight.
      - Take the party for tax assessors.
      - Are carrying a sick child to the port.
      - Have ploughed up something metal, and warm.
  rowdies:
    title: Rowdies
    number: 6
    member: Rowdy
    leader: {title: Ringleader}
    motives:
      - Their team lost, and the party is wearing the wrong colour.
      - Insist that everyone drink to the bride.
      - Ship out tomorrow, and mean to be remembered.
      - Have a bet on which of the party will swing first.
  mob:
    title: Riotous mob
    number: 14
    member: Rioter
    leader: {title: Agitator}
    motives:
      - The price of air went up again this morning.
      - Blame offworlders for the fever.
      - Want a prisoner handed over.
      - Have heard that the last ship out is boarding.
  adventurers:
    title: Adventurers
    number: 4
    member: Partner
    leader: {title: Leader}
    motives:
      - Were hired for the same job, by the same patron.
      - Have the other half of the map.
      - Are broke, and will sell what they know.
      - Need someone to be seen leaving in their vehicle.
  hunters:
    title: Hunters and guides
    number: 4
    member: Hunter
    leader: {title: Guide}
    motives:
      - Wounded something large, and it came this way.
      - Have no licence, and take the party for wardens.
      - Set out with one more client than they have now.
      - Have waited three days for a shot that the party just spoiled.
  tourists:
    title: Tourists
    number: 6
    member: Tourist
    leader: {title: Courier}
    motives:
      - Take the party for colourful locals.
      - Have missed their liner, and do not know it yet.
      - Have photographed something that they should not have.
      - Want to see the real startown.
  researchers:
    title: Researchers
    number: 4
    member: Researcher
    leader: {title: Professor}
    motives:
      - Beg the party not to step there.
      - Have lost a specimen, and say that it is mostly harmless.
      - Have readings that say to leave, and a grant that says to stay.
      - Take the party for a rival’s spies.
  fugitives:
    title: Fugitives
    number: 4
    member: Fugitive
    leader: {title: Ringleader}
    motives:
      - Need clothes, food and a way off the planet.
      - Broke their indentures, and the trackers are an hour behind.
      - Cannot let anyone report having seen them.
      - Carry proof of their innocence, and trust nobody with it.
  vigilantes:
    title: Vigilantes
    number: 6
    member: Volunteer
    leader: {title: Organiser}
    motives:
      - Have a rope, and are short only of a culprit.
      - Want every stranger out by dark.
      - Are after the same people as the party, but not alive.
      - Are beginning to doubt last night’s work.
  bandits:
    title: Bandits
    number: 6
    member: Bandit
    leader: {title: Chief}
    motives:
      - Were expecting the mine’s payroll.
      - Want the vehicle, and will leave the party water.
      - Call it a tax, and give a receipt.
      - Need a hostage to trade for one of their own.
  traders:
    title: Traders
    number: 4
    member: Porter
    leader: {title: Merchant}
    motives:
      - Must sell today, and would rather not say why.
      - Want company on the road ahead.
      - Will pay well for any offworld trinket.
      - Were cheated by the last ship to call.
  pilgrims:
    title: Pilgrims
    number: 8
    member: Pilgrim
    leader: {title: Preacher}
    motives:
      - May not step off the path, and the party is on it.
      - Were told to expect strangers from the sky today.
      - Are carrying their founder home, frozen.
      - Have been robbed of everything but the relic.
  beggars:
    title: Beggars
    number: 3
    member: Beggar
    leader: {title: Old Hand}
    motives:
      - Came here for one week, eleven years ago.
      - See everyone who uses this gate, and remember.
      - Are Cr200 short of one low passage, and will draw lots for it.
      - Are paid to keep the party talking.

# Book 3's people met at random (1981), by two dice read as digits. A blank row is thrown again.
# The figures are from the TravUtils script for Roll20 and from bkurtisadams/graycloak-platform.
random:
  11: {group: peasants, number: 1D}
  12: {group: peasants, number: 2D}
  13: {group: workers, number: 2D}
  14: {group: rowdies, number: 3D}
  15: {group: thugs, number: 2D}
  16: {group: mob, number: 4D}
  21: {group: soldiers, number: 2D}
  22: {group: soldiers, number: 2D, vehicle: yes}
  23: {group: police, title: Police patrol, number: 1D, vehicle: yes}
  24: {group: marines, number: 2D, vehicle: yes}
  25: {group: security, number: 3D, vehicle: yes}
  26: {group: soldiers, title: Soldiers on patrol, number: 2D, vehicle: yes}
  31: {group: adventurers, number: 1D}
  32: {group: nobles, number: 2D}
  33: {group: hunters, number: 2D}
  34: {group: tourists, number: 2D, vehicle: yes}
  35: {group: researchers, number: 2D, vehicle: yes}
  36: {group: police, title: Police patrol, number: 1D, vehicle: yes}
  41: {group: fugitives, number: 1D}
  42: {group: fugitives, number: 2D, vehicle: yes}
  43: {group: fugitives, number: 3D}
  44: {group: vigilantes, number: 2D, vehicle: yes}
  45: {group: bandits, number: 3D}
  46: {group: bandits, title: Ambushing brigands, number: 3D}
  51: {group: traders, title: Merchant and employees, number: 1D}
  52: {group: traders, number: 2D, vehicle: yes}
  53: {group: pilgrims, title: Religious group, number: 2D}
  54: {group: beggars, number: 1D}
  55: {group: pilgrims, number: 5D}
  56: {group: guards, number: 3D}
