"""Each career is credited with its own terms."""

import csv
import io

import pytest

import travsheet

EVENTS = "".join(
    f"  - {{term: {term}, kind: survival, career: {career}}}\n"
    for term, career in enumerate(["thief", "thief", "wanderer", "soldier", "wanderer"], 1)
)
HERO = (
    f"system: adventurer\nname: Ludo\nupp: 777777\ncareer: wanderer\nterms: 5\nhistory:\n{EVENTS}"
)


@pytest.mark.parametrize(
    ("typed", "served"),
    [
        (HERO, "Thief (2 terms), Wanderer (1 term), Soldier (1 term), Wanderer (1 term)"),
        (HERO.replace("terms: 5", "terms: 6"), "Wanderer (6 terms)"),
        (
            "name: K\nupp: 777777\ncareer: Spy (2 terms), Scouts (1 term)",
            "Spy (2 terms), Scout (1 term)",
        ),
    ],
    ids=["history", "edited", "typed"],
)
def test_the_cepheus_format_and_csv(run, put, typed, served):
    put("c.yaml", typed)
    assert run("print c.yaml --format cepheus").out.splitlines()[1].partition("\t")[0] == served
    [row] = csv.DictReader(io.StringIO(run("print c.yaml --format csv").out))
    assert row["careers"] == (served if "," in served else "")


@pytest.mark.parametrize("form", ["cepheus", "csv"])
def test_rolled_heroes_come_back_with_their_terms_in_each_career(form):
    heroes = list(travsheet.roll(40, system="adventurer", seed="a"))
    travsheet.export_characters(heroes, format=form, output="out")
    lived = [[event["career"] for event in hero.events("survival")] for hero in heroes]
    read = [
        one.careers or [{"career": one.career, "terms": one.terms}] for one in travsheet.load("out")
    ]
    assert [[c["career"] for c in served for _ in range(c["terms"])] for served in read] == lived
    assert sum(len(served) > 1 for served in read) > 10
