"""Gaining a trait: for the first time, by growing it, or by upgrading it."""

from travsheet.engine.character import Character, Event
from travsheet.engine.life import Life
from travsheet.systems.gurps.cells import RANK, STATUS, Cell, Trait
from travsheet.systems.gurps.tables import Book


def gain_rolled(life: Life, book: Book, event: Event, cell: Cell) -> bool:
    """Apply a trait from a table. False if it has nothing to add, and so has had no effect."""
    traits = life.character.traits
    held = [name for name in cell.names if name in traits]
    trait = book.traits[life.choose("trait", held or cell.names, cell.text)]
    related = book.related(trait)
    if not related.rivals.isdisjoint(traits):
        return False
    # Rolling Cool again advances whatever Cool has become.
    trait = next((book.traits[name] for name in related.greater if name in traits), trait)
    if trait.name not in traits:
        levels = 1 if trait.name in (RANK, STATUS) else book.trait_levels
        gain_trait(life, book, event, trait, trait.costs[:levels][-1])
    elif cost := next_cost(life.character, trait):
        gain_trait(life, book, event, trait, cost)
    elif upgrades := [u.name for u in book.catalogue.upgrades(trait) if u.name not in traits]:
        upgrade = book.traits[life.choose("upgrade", upgrades, trait.name)]
        gain_trait(life, book, event, upgrade, upgrade.costs[0])
    else:
        return False
    return True


def next_cost(character: Character, trait: Trait) -> int:
    """The price of the trait's next level or step, or 0 if it has no more."""
    held = int(character.traits.get(trait.name, 0))
    for cost in trait.costs:
        if abs(cost) > abs(held):
            return cost - held
    return 0


def can_take(book: Book, character: Character, trait: Trait) -> bool:
    """Whether nothing that the character has stands in the way of buying this trait."""
    related, held = book.related(trait), character.traits.keys()
    return held.isdisjoint(related.rivals) and held.isdisjoint((*related.lesser, *related.greater))


def gain_trait(life: Life, book: Book, event: Event, trait: Trait, points: int) -> None:
    character = life.character
    if trait.name not in character.traits:
        lesser = book.related(trait).lesser
        for name in [name for name in character.traits if name in lesser]:
            life.gain(event, {"trait": name, "by": -character.traits[name]})
            character.particulars.pop(name, None)
        if particulars := book.particulars.get(trait.name):
            character.particulars.setdefault(trait.name, life.flavour_rng.choice(particulars))
    life.gain(event, {"trait": trait.name, "by": points})
    if trait.name == RANK:
        life.gain(event, {"rank": character.rank + 1})
