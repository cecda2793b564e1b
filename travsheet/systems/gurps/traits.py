"""Gaining a trait: for the first time, by growing it, or by upgrading it."""

from travsheet.engine.character import Character, Event
from travsheet.engine.life import Life
from travsheet.systems.gurps.book import Book
from travsheet.systems.gurps.catalogue import RANK, STATUS, Cell, Trait


def gain_rolled(life: Life, book: Book, event: Event, cell: Cell) -> bool:
    """Apply a trait from a table. False if it has nothing to add, and so has had no effect."""
    traits = life.character.traits
    held = [name for name in cell.names if name in traits]
    trait = book.traits[life.choose("trait", held or cell.names, cell.text)]
    kin = book.kin(trait)
    if not kin.rivals.isdisjoint(traits):
        return False
    # Rolling Cool again advances whatever Cool has become.
    trait = next((book.traits[name] for name in kin.greater if name in traits), trait)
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
    kin, held = book.kin(trait), character.traits.keys()
    return held.isdisjoint(kin.rivals) and held.isdisjoint((*kin.lesser, *kin.greater))


def gain_trait(life: Life, book: Book, event: Event, trait: Trait, points: int) -> None:
    character = life.character
    if trait.name not in character.traits:
        lesser = book.kin(trait).lesser
        for name in [name for name in character.traits if name in lesser]:
            life.gain(event, {"trait": name, "by": -character.traits[name]})
            character.particulars.pop(name, None)
        if particulars := book.particulars.get(trait.name):
            character.particulars.setdefault(trait.name, life.whim.choice(particulars))
    life.gain(event, {"trait": trait.name, "by": points})
    if trait.name == RANK:
        life.gain(event, {"rank": character.rank + 1})
