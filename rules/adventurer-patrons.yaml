# Adventurer: patrons, and passengers by ship or caravan. The words are this project's own.
# patrons.yaml explains their form.

payments:
  - Half is paid now.
  - A quarter is paid now.
  - Not a coin is paid until it is done.
  - Bed and board come with it.
  - The silver is old, and clipped.
  - The temple holds the purse.
  - The bargain is sworn before witnesses.
  - Hard haggling adds a fifth.

patrons:
  castellan:
    background: noble
    fee: 400
    job: spend three nights in the [north tower|old chapel|bridal chamber], and put a stop to whatever walks there
    truths:
      - It is a murdered steward, who wants only to finish the accounts and name a thief.
      - Smugglers use the stair, with a sheet and a lantern.
      - It is $name’s elder brother, the true heir, alive and walled in.
      - It is $name, asleep, and no longer quite human.
  heir:
    background: noble
    fee: 500
    job: fetch the family sword out of a grandfather’s tomb, in time for the oath-taking
    truths:
      - The grandfather will give it up to anyone who can beat him.
      - A cousin’s hirelings went in yesterday, and one is still alive.
      - The sword cries out in the hand of a false heir. $name wants it lost.
      - The sword is all that pins the old man down.
  anxious parent:
    background: noble
    terms: 7
    fee: 350
    job: bring back a son who has run off with [a band of players|a hill cult|a corsair], before his betrothed arrives
    truths:
      - He is miserable, and too proud to say so.
      - He is happy, good at it, and well defended.
      - He ran because he has seen the betrothed without her veil, and in a mirror.
      - The betrothed ran off with the same company, and neither knows the other.
  magistrate:
    background: noble
    terms: 4-7
    fee: 250
    job: take a prisoner six days’ ride to the assize, and not listen to a word on the way
    truths:
      - The prisoner’s kin wait at the second ford.
      - The prisoner is innocent, and can prove who is not.
      - Whatever the prisoner says three times comes true.
      - $name has arranged that nobody arrives.
  spice merchant:
    background: merchant
    fee: 300
    job: learn why three caravans have reached Sarnoth with every bale in place and nobody with them
    truths:
      - The people are at a new oasis, drinking, and have forgotten their names.
      - Slavers take them, and fear the curse on $name’s seal.
      - The drovers are deserting, for a silver strike in the hills.
      - $name promised them to something in the desert, and is one caravan short.
  moneylender:
    background: merchant
    fee: 200
    job: collect a debt from a sorcerer who has been dead since [spring|the eclipse|the day it fell due]
    truths:
      - The sorcerer is shamming, and the house is trapped.
      - The sorcerer is dead, but honest, and pays in something hard to spend.
      - Five other creditors have sent five other bands.
      - The pledge was $name’s own shadow, and it is $name who owes.
  vintner:
    background: merchant
    fee: 150
    job: see one cask safe to a prince’s table, unopened, whatever noise it makes
    truths:
      - It is only wine, still working, and a rival means to stave it in.
      - It holds an assassin, with a breathing straw.
      - It holds the prince’s child, being smuggled home.
      - It holds a river god, and every stream on the way rises to meet it.
  guild elder:
    background: merchant
    terms: 5-7
    fee: 280
    job: find out who is selling perfect [glass|steel|purple cloth] at half the guild’s price
    truths:
      - A runaway apprentice has found a better way, and is guarded by the poor.
      - It comes from a tomb, and its owners are following it piece by piece.
      - It turns to leaves after a year and a day.
      - $name’s own spouse runs the workshop.
  temple treasurer:
    background: priest
    fee: 320
    job: steal back the god’s left eye from a rival temple, before the festival unveiling
    truths:
      - It is in their idol now, behind a pit and a serpent.
      - The two temples have stolen it in turn for centuries. There are rules.
      - $name pawned it, and the rivals bought it fairly.
      - It was taken out for a reason. With both eyes, the god can aim.
  village priest:
    background: priest
    fee: 60
    job: carry a dead stranger to holy ground three days off, and never set the bier down after dark
    truths:
      - Each night it grows heavier, and offers better bargains.
      - The stranger’s servants want the body, to wake it.
      - The shroud is packed with temple silver, to get it past the toll.
      - The stranger was a saint, and every village on the way will fight to keep the bones.
  oracle’s keeper:
    background: priest
    fee: 240
    job: make a prophecy come true by the new moon, namely that [a white bull will enter the palace|the dry fountain will run|the dumb bell will ring]
    truths:
      - It takes only nerve and rope, and saves the shrine’s good name.
      - A rival shrine has hired people to prevent it.
      - The second half, which $name left out, is that the king dies.
      - The oracle really foretold four fools and a fraud, and is waiting to see.
  abbey librarian:
    background: priest
    fee: 180
    job: recover a book that was lent to a hermit forty years ago
    truths:
      - The hermit is a slow reader, and lives above a very bad cliff.
      - The hermit has learned it by heart, burned it, and must be brought instead.
      - The hermit has done what it says, and now has a tower and an army.
      - The book has been reading the hermit. Little is left.
  astrologer:
    background: mage
    fee: 350
    job: be at a certain spot in the waste on the ninth night, and bring back what falls there
    truths:
      - It is star iron, too hot to touch, and the nomads claim it.
      - The sum is out by a league. It falls on a town.
      - It is an egg.
      - The reckoning is exact, and needs living blood on the spot.
  alchemist:
    background: mage
    terms: 6-7
    fee: 220
    job: catch $their apprentice, who has run off with a flask and must on no account be [shaken|warmed|frightened]
    truths:
      - The apprentice has drunk it, and leaves glowing footprints.
      - The apprentice means to sell it to a besieging army.
      - The flask holds $name’s last twenty years, taken off for safe keeping.
      - The runaway is the real alchemist, and the bodies were swapped.
  locked-out wizard:
    background: mage
    fee: 400
    job: break into $their own tower, whose guardians no longer know $them
    truths:
      - $name recalls all the traps but one.
      - The familiar has taken over, and is doing rather well.
      - Another $name is inside, with an equally good story.
      - It is not $name’s tower.
  necromancer:
    background: mage
    fee: 300
    job: dig up a certain general, who is needed to answer one question
    truths:
      - The question is where the pay chest lies. His old guard still keep the grave.
      - The general will answer only after inspecting the troops.
      - The grave is empty, and the general keeps an inn nearby.
      - When he rises, so do the nine thousand buried round him.
  village healer:
    background: witch
    terms: 3-7
    fee: 50
    job: go under the hill and bring back a baby, leaving the thing in the cradle in its place
    truths:
      - The hill folk will trade, but only for something that will be missed.
      - The baby has been there a week, and is now twenty.
      - The mother prefers the changeling, and bars the door.
      - There was no swap. $name owes the hill a child, and is sending one.
  herbalist:
    background: witch
    fee: 90
    job: pick a flower that opens for one night on [a gallows hill|a drowned steeple|a giant’s grave], and bring it back unwilted
    truths:
      - It will break the fever in the village. Something else comes to graze on it.
      - Whoever picks it can tell no lie for a month.
      - A queen’s poisoner has sent for it too.
      - It is someone’s soul, and she follows it home.
  weather-witch:
    background: witch
    fee: 120
    job: get back a knotted cord from the sailor who stole it, before the third knot is untied
    truths:
      - He has undone two, is very rich, and sails tomorrow.
      - He lost it at dice, and a child is playing with it.
      - He paid for it fairly, and $name has had a better offer from his enemy.
      - The third knot holds $name’s temper.
  garrison captain:
    background: captain
    fee: 300
    job: go into a besieged town by the drains, and open the water gate
    truths:
      - The drains are guarded, though not by the town.
      - The townsfolk would gladly yield, but their lord holds their children.
      - The town has the plague, and has shut its gates to spare the world.
      - The party is meant to be caught, with false plans on it.
  company paymaster:
    background: captain
    fee: 260
    job: bring the pay chest through the hills, to a company that will change sides in five days
    truths:
      - Every bandit in the hills knows the day and the road.
      - The chest holds stones. $name needs it to be stolen.
      - The company changed sides yesterday, and would still like the chest.
      - The coin is from a barrow, and goes back there each night.
  champion:
    background: captain
    fee: 200
    job: find out how $their opponent in a trial by combat has survived eleven mortal wounds
    truths:
      - There are three brothers, and one suit of armour. There were fourteen.
      - His life is kept in a jar, by his mother.
      - His seconds drug the other side’s wine.
      - He has not survived them, and longs for someone to notice.
  old pikeman:
    background: veteran
    terms: 6-7
    fee: 40
    job: help $them hold a bridge for one night, and so keep an oath that was broken long ago
    truths:
      - The same enemy comes every year on this night, a little more decayed.
      - Nobody comes but the other deserters, one by one.
      - Real raiders come, by chance, and the village behind is asleep.
      - $name’s dead comrades come, and not for the bridge.
  innkeeper:
    background: veteran
    terms: 4-7
    fee: 70
    job: get rid of a guest who has not left the best room, eaten or paid since [midwinter|the comet|the old king died]
    truths:
      - The guest is waiting for someone, who answers to one hero’s description.
      - The guest is digging towards the counting house next door.
      - The guest has spun a cocoon.
      - The guest is all that keeps something worse from the inn.
  galley captain:
    background: sailor
    fee: 350
    job: go ashore on an island that is on no chart, and bring off the watering party that went yesterday
    truths:
      - They are feasting with kind hosts, and are already a little woolly.
      - They have found gold, and elected a new captain.
      - They are old men now, and have grandchildren.
      - The island is about to dive.
  salvager:
    background: sailor
    fee: 260
    job: raise a bronze bell from a drowned town, at the year’s lowest tide
    truths:
      - There are three hours, and the mud is full of eels.
      - The congregation is still using it.
      - It is gold under the green, and $name’s crew will not share.
      - Its ringing is what tells the sea where to stop.
  smuggler:
    background: sailor
    fee: 140
    job: see that the harbour light goes dark for one hour tomorrow night
    truths:
      - It is only brandy. The keeper is an old woman with a crossbow.
      - A slave galley is to be cut out, and its rowers freed.
      - $name is a wrecker, and a pilgrim ship is due.
      - The light is not there for ships, but to keep something off.
  guild fence:
    background: thief
    fee: 180
    job: put a ruby back in the shrine that it came from, since its last four owners have [drowned on dry land|turned to salt|died laughing]
    truths:
      - The curse is real, and passes to whoever carries it.
      - A priest with a blowpipe is the curse.
      - The shrine has a new ruby, and does not want that one back.
      - $name wants to see how the party gets in, and will follow with sacks.
  chief of the beggars:
    background: thief
    terms: 4-7
    fee: 110
    job: find out who is taking the city’s beggars, one each night, and leaving a gold coin in each bowl
    truths:
      - A sculptor, whose statues are much admired.
      - A dying lord, searching for the child he abandoned.
      - A priest who cures them. They dare not come back and tell $name.
      - The coins are the beggars.
  retired burglar:
    background: thief
    terms: 7
    fee: 240
    job: rob a certain house first, so that $their daughter finds nothing there worth dying for
    truths:
      - The house is as deadly as $name says, and she is a night early.
      - She is not robbing it. She is marrying into it.
      - She has been inside for a week, as part of the tapestry.
      - There is no daughter, and $name will be waiting outside with friends.
  royal forester:
    background: hunter
    fee: 130
    job: kill a white [boar|stag|wolf] that has been killed twice already
    truths:
      - There is a whole litter, and the mother is the size of a hut.
      - It rises whenever its heart is left unburned, and a charcoal burner keeps stealing it.
      - It is the king, on three nights of the month.
      - Each who kills it becomes it. $name’s brother was the last.
  mountain guide:
    background: hunter
    fee: 100
    job: go up with $them to a pass where a lord’s party was lost last autumn, before the thaw brings others
    truths:
      - The dead have rich baggage, and the wolves have stayed near it.
      - $name’s arrow is in one of them.
      - They have lived through the winter, and will not say how.
      - They are still walking, in a circle, and it is still autumn there.
  ballad-maker:
    background: minstrel
    fee: 80
    job: do something worth a song within the week, and let $them watch, since the song is already sold
    truths:
      - $name has picked out an ogre, and understated it.
      - $name has hired actors for the foe. Real brigands have replaced them.
      - The song ends with the heroes’ deaths, and $name hates to revise.
      - Whatever $name sings comes about, a verse ahead.
  master of players:
    background: minstrel
    fee: 90
    job: take the parts of the guards in a play before the duke, and keep real swords handy
    truths:
      - The play shows how the duke came by his seat.
      - The leading lady’s husband has sworn to be there.
      - The rest of the cast are robbing the palace during the third act.
      - The play is a summoning, and has never been performed to the end.
  clan chief:
    background: chief
    fee: 160
    job: carry a blood price of forty cattle to an enemy clan, and bring back their word of peace
    truths:
      - The young men of both clans mean to see it fail.
      - The cattle were stolen from the clan that is to get them.
      - The dead man is alive, and hiding among the drovers.
      - By custom, the bearers are part of the price.
  exiled war chief:
    background: chief
    fee: 220
    job: find $their people’s god, a black stone that was carried south and is now [a doorstep|a millstone|a tax collector’s paperweight]
    truths:
      - The owner would sell for a few coins, until anyone seems to want it.
      - The house has had wonderful luck ever since, and can afford guards.
      - The god likes the south, and will not be lifted.
      - Whoever brings it home may call the clans to war.
  miller:
    background: commoner
    terms: 3-6
    fee: 45
    job: sit up in the mill, and see who has been grinding there at night, and what
    truths:
      - The neighbours, who are dodging the lord’s toll.
      - Small folk, who pay in luck and take offence easily.
      - Coiners, with a press geared to the wheel.
      - A giant’s servant. It is bones.
  village elder:
    background: commoner
    terms: 6-7
    fee: 55
    job: go in place of this year’s tribute to the thing in the [mere|cave|barrow], suitably veiled
    truths:
      - It is old and huge, and has grown careless.
      - It died years ago. Bandits have kept up the custom.
      - The earlier tributes are alive, armed, and have no wish to go home.
      - $name hires strangers every year. They are the tribute.

passengers:
  number: 6
  secret_percent: 40
  berths:
    Cabin:
      share: 3
      reasons:  # each finishes "Wants ...", and names the passenger's background
        to be married to a stranger, and end a war: noble
        to serve seven years as a hostage, in comfort: noble
        to claim a castle before a cousin does: noble
        to reach the fair ahead of the news: merchant
        to see why a partner’s letters have grown so cheerful: merchant
        to judge whether a miracle is genuine: priest
        to consult a library that admits one reader a year: mage
        to be far from a certain tower by the full moon: mage
        to take command of a fort that may still be there: captain
        to buy a new ship, and not discuss the old one: sailor
    Deck:
      share: 5
      reasons:
        to sing at a coronation, invited or not: minstrel
        to outrun a satire that was too good: minstrel
        to find a war that pays on time: veteran
        to give a dead friend’s sword to the widow: veteran
        to sell a live cub to a prince’s menagerie: hunter
        to see the city that grandfather sacked: chief
        to gather a herb that grows on one cliff: witch
        to attend a birth foretold nine years ago: witch
        to carry a lamp to Vael without its going out: priest
        to work a town where the face is not known: thief
        to ask an oracle one short question: commoner
    Hold:
      share: 2
      reasons:
        to buy a brother back from the quarries: commoner
        to be a year and a day away from a master: commoner
        to find any village that the plague has missed: commoner
        to be over the border before the branding: thief
        to get home, after eleven years at an oar: sailor
        to beg a pension from a king who may remember: veteran
        to leave before the neighbours finish the pyre: witch
  secrets:
    - Casts no reflection, and keeps away from still water.
    - Has a crown in a sack of onions.
    - Is paid to see that another passenger never arrives.
    - Was told by a seer that this vessel will sink, and came anyway.
    - Must be locked in at the full moon, which is in four days.
    - Paid in coins that will be leaves by landfall.
    - Shows a lantern astern every night.
    - Has a map tattooed where it cannot be read without help.
    - Is the twin of the person who booked the passage.
    - Owes the sea a life, and hopes that another will do.
    - Carries a jar that must be fed.
    - Knew one of the heroes under another name.
    - Is a god’s runaway spouse.
    - Has a child hidden in the baggage.
    - Was hanged last spring, and wears a high collar.
    - Spies for the Margrave, and is bad at it.
    - Has the first spots of the grey fever.
    - Stole the thing that the storm is looking for.
