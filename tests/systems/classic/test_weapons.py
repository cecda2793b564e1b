"""The throws of a fight, against values worked by hand, and as the page prints them."""

import pytest
from support.paper import faults, read

import travsheet
from travsheet import Character, Possession
from travsheet.game.setup import game_of

ARMOUR = ("None", "Jack", "Mesh", "Cloth", "Reflec", "Ablat", "Combat")
CLOSE, SHORT, MEDIUM, LONG, VERY_LONG = range(5)


def someone(upp, skills, *things, **keys):
    scores = dict(
        zip(("str", "dex", "end", "int", "edu", "soc"), [int(d, 16) for d in upp], strict=True)
    )
    owned = [thing if isinstance(thing, Possession) else Possession(thing) for thing in things]
    return Character(name="Ada", characteristics=scores, skills=skills, possessions=owned, **keys)


def throws(character, name):
    [weapon] = [w for w in game_of(character).profile(character).weapons if w.name == name]
    return weapon.throws


def page(character, **look):
    return read(travsheet.print_characters(character, output="x.pdf", **look).files[0])[0]


def test_a_whole_grid():
    # 8, less 1 for skill; Dexterity 9 is neither short of 7 nor up to 10.
    needs = throws(
        someone("895777", {"Automatic Pistol": 1}, "Automatic Pistol"), "Automatic Pistol"
    )
    assert [[needs[armour][band] for armour in ARMOUR] for band in range(5)] == [
        [5, 5, 7, 9, 5, 7, 11],
        [4, 4, 6, 8, 4, 6, 10],
        [10, 10, 12, 14, 10, 12, 16],
        [12, 12, 14, 16, 12, 14, 18],
        [None] * 7,
    ]
    assert (needs[""], needs["Vacc Suit"]) == (needs["None"], needs["Cloth"])
    assert (needs["Flak Jacket"][CLOSE], needs["Combat Environment Suit"][CLOSE]) == (8, 10)


# Each is 8, less skill, characteristic, range and armour, in that order.
@pytest.mark.parametrize(
    ("upp", "skills", "weapon", "band", "armour", "need"),
    [
        ("977777", {"Brawling": 2}, "Hands", CLOSE, "Jack", 8 - 2 - 1 - 2 + 1),
        ("877777", {"Brawling": 1}, "Club", SHORT, "Mesh", 8 - 1 - 2 - 2 + 2),
        ("777777", {"Broadsword": 1}, "Broadsword", SHORT, "Cloth", 8 - 1 + 4 - 3 - 0),
        ("A77777", {}, "Pike", SHORT, "Ablat", 8 - 0 - 2 - 4 + 3),
        ("737777", {}, "Shotgun", MEDIUM, "Cloth", 8 - 0 + 1 - 3 + 3),
        ("787777", {"Rifle": 3}, "Rifle", VERY_LONG, "Reflec", 8 - 3 - 1 + 3 - 2),
        ("797777", {"Submachine Gun": 1}, "Submachine Gun", MEDIUM, "Mesh", 8 - 1 - 2 - 3 - 0),
        ("8A7777", {"Laser Carbine": 2}, "Laser Carbine", LONG, "Reflec", 8 - 2 - 2 - 1 + 8),
        ("777777", {"Combat Rifleman": 1}, "Gauss Rifle", LONG, "Combat", 8 - 1 - 0 - 5 - 0),
        ("777777", {"Rifle": 2}, "Assault Rifle", MEDIUM, "Cloth", 8 - 2 - 0 - 2 + 1),
        ("777777", {"Pistol": 2}, "Revolver", MEDIUM, "None", 8 - 2 - 0 + 3 - 1),
        ("BB7777", {"Long Bow": 1}, "Long Bow", MEDIUM, "Jack", 8 - 1 - 2 - 1 - 0),
        ("AB7777", {"Long Bow": 1}, "Long Bow", MEDIUM, "Jack", 8 - 1 - 0 - 1 - 0),
        ("7C7777", {"Long Bow": 1}, "Long Bow", MEDIUM, "Jack", 8 - 1 + 3 - 1 - 0),
        ("C77777", {"Long Bow": 1}, "Long Bow", MEDIUM, "Jack", 8 - 1 + 3 - 1 - 0),
        ("777777", {}, "Sling", SHORT, "None", 8 + 5 - 0 - 3 + 2),
    ],
)
def test_one_of_each_kind(upp, skills, weapon, band, armour, need):
    assert throws(someone(upp, skills, weapon), weapon)[armour][band] == need


@pytest.mark.parametrize("career", ["barbarians", "bureaucrats", "doctors"])
def test_three_careers_lack_level_0_in_guns_alone(career):
    def needs(skills, career):
        one = someone("777777", skills, "Revolver", "Sword", career=career)
        return throws(one, "Revolver")[""][SHORT], throws(one, "Sword")[""][SHORT]

    assert needs({}, "rogues") == needs({"Revolver": 0}, career) == (5, 4)
    assert needs({}, career) == (10, 4)


@pytest.mark.parametrize(("weight", "need"), [("4 kg", 2), ("4001 g", 4), ("11", 4), ("11.1", 4)])
def test_a_load_takes_from_the_scores(weight, need):
    # The gun weighs 3 kg loaded. Strength 7 carries 7; past that, Dexterity 9 loses its +2.
    one = someone("797777", {"Submachine Gun": 1}, "SMG", Possession("Idol", weight=weight))
    assert throws(one, "Submachine Gun")["Mesh"][MEDIUM] == need


def test_a_double_load_takes_two_and_what_is_stowed_nothing():
    def need(**how):  # Dexterity 7 falls below the gun's 6 only at -2
        return throws(someone("777777", {}, "SMG", Possession("Idol", **how)), "Submachine Gun")[
            ""
        ][SHORT]

    assert (need(weight="11 kg"), need(weight="12 kg"), need(weight="90 kg", stowed=True)) == (
        0,
        2,
        0,
    )


def test_sights_count_only_on_a_gun_that_they_fit():
    one = someone("F77777", {}, "Rifle", "Revolver", "Scope")
    assert throws(one, "Rifle")[""] == (9, 4, 5, 2, 4)
    assert throws(one, "Revolver")[""][LONG] == 12
    assert page(one).says("Rifle 3D damage · with telescopic sights")


def test_battle_dress_doubles_strength_and_never_tires():
    one = someone("677777", {}, "Cutlass", armour="Battledress")
    assert throws(one, "Cutlass")[""][SHORT] == 8 - 2 - 2 - 4
    assert not page(one).says("Full blows")


@pytest.mark.parametrize("paper", ["letter", "a4", "half-letter", "a5"])
def test_the_page_prints_the_grids_and_the_load(paper):
    skills = {"Automatic Pistol": 1, "Broadsword": 1}
    magazines = Possession("Magazine", count=2)
    one = someone("895777", skills, "Auto Pistol", magazines, "Broadsword", armour="Cloth")
    sheet = page(one, paper=paper)
    for words in (
        "Close 5 5 7 9 5 7 11",
        "Medium 10 10 12 · 10 12 ·",
        "Short −1 −1 3 4 −1 3 8",
        "parry: your foe needs 1 more",
        "then every throw is 4 harder",
        "and two spare magazines",
        "4 kg",
        "close 5, short 6 against no armour",
        "First blood",
        "level 0",
    ):
        assert sheet.says(words), words
    assert sheet.says("medium to 50 m") and not sheet.says("Very long ·") and faults("x.pdf") == []


def test_the_boxes():
    one = someone("875777", {}, "SMG", "3 SMG magazines", "Sword", wounds={"end": 2, "str": 3})
    game = game_of(one)
    sections = game.sheet(one, game.profile(one))
    tallies = {
        t.label: tuple(t.boxes[:2]) for grid in sections["weapons"].grids for t in grid.tallies
    }
    assert tallies == {"Bursts of 4": (7, 0), "Magazines": (3, 0), "Full blows": (5, 2)}
    assert [score.crossed for score in sections["characteristics"].scores[:3]] == [3, 0, 2]


def test_wounds_are_crossed_off_on_the_paper():
    from pypdf import PdfReader

    def strokes(**wounds):
        page(someone("777777", {}, wounds=wounds))
        return PdfReader("x.pdf").pages[0].get_contents().get_data().count(b" l S")

    assert strokes(str=3) - strokes() == 3 * 2


def test_a_third_weapon_gets_a_line_that_is_enough_to_play_from():
    sheet = page(someone("F77777", {"Rifle": 1, "Revolver": 1}, "Rifle", "Revolver", "Foil"))
    assert sheet.says(
        "Foil 1D damage · close 6, short 5 against no armour; "
        "add for Jack 2, Mesh 6, Cloth 5, Ablat 4, Combat 10, weakened 2"
    )


def test_an_automatic_rifle_fires_single_shots_as_a_rifle():
    sheet = page(someone("777777", {}, "Auto Rifle"))
    assert sheet.says("Medium 0 0 4 7 0 3 9") and sheet.says("two throws at your target")
    assert sheet.says("single shots · 3D damage · close 9, short 4, medium 5, long 6, very long 8")


def test_a_layout_that_knows_only_goods_and_weapons_gets_it_all(put):
    put("old.yaml", "extends: classic\nsheet: [banner, goods, weapons]")
    sheet = page(someone("777777", {}, "Revolver", cash=30), layout="old.yaml")
    assert all(map(sheet.says, ("What you carry", "1 kg", "Cr30", "Short 5 5 7 9 5 7 11")))


@pytest.mark.parametrize(("level", "second"), [(1, "Dagger"), (2, "Hands")])
def test_a_brawlers_hands_come_before_a_blade_never_learned(level, second):
    one = someone("777777", {"Brawling": level}, "Revolver", "Dagger")
    game = game_of(one)
    grids = game.sheet(one, game.profile(one))["weapons"].grids
    assert [grid.title for grid in grids] == ["Revolver", second]
