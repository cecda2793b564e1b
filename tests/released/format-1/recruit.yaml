system: gurps
name: Odile Marchetti
gender: female
career: scouts              # the service that she tries for; leave it out to have one chosen

characteristics: {st: 10, dx: 12, iq: 13, ht: 10}    # 50 points

traits:
  Acute Vision: 2
  Curious: -5
  Phobia (deep water): -5
  Quirk: -3
  Eye for Weather: 1        # not in the rules, so it costs what it says
particulars:
  Quirk: names every tool; sleeps by a window; never swears

skills:
  Piloting (Small Craft): 2
  Vacc Suit: 1
  Free Fall: 2
  Computer Operation: 1
  Guns (Pistol): 1
  Language (Vilani): 0.5
  First Aid: 0.5
  Xenobiology: 2            # not in the rules
skill_kinds:
  Xenobiology: M/H          # without this, its level is left for the pencil

possessions: [Her father’s star atlas]
