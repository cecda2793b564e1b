"""What a ship costs in a month, and what it can earn in a jump."""

from typing import NamedTuple

from travsheet.ships.crew import Crew, cabins
from travsheet.ships.ship import Ship


class Fare(NamedTuple):
    number: int
    each: int

    @property
    def total(self) -> int:
        return self.number * self.each


class Costs(NamedTuple):
    mortgage: int
    salaries: int
    life_support: int
    fuel: int
    upkeep: int  # maintenance and berthing


class Earnings(NamedTuple):
    high: Fare
    middle: Fare
    low: Fare
    freight: Fare
    mail: int
    subsidy: int  # the share of the receipts that goes to whoever pays the mortgage
    life_support: int  # of the passengers, where the month's costs do not have it
    charter: int

    @property
    def total(self) -> int:
        fares = sum(fare.total for fare in (self.high, self.middle, self.low, self.freight))
        return fares + self.mail - self.subsidy - self.life_support


def fuel_burnt(ship: Ship) -> int:
    """Tons in a month of the longest jumps. No trip burns more than the tanks hold."""
    figures, rates = ship.figures, ship.figures.rates
    jump = figures.tons * figures.jump * rates.jump_fuel_percent // 100
    power = figures.power_plant * rates.power_fuel
    trips = rates.jumps_a_month
    return min(
        jump * trips + power * (trips if rates.power_fuel_each_jump else 1), figures.fuel * trips
    )


def monthly_costs(ship: Ship, crew: Crew) -> Costs:
    figures, rates = ship.figures, ship.figures.rates
    mortgage = 0 if figures.subsidized else figures.price // rates.mortgage_divisor
    life_support = crew.aboard * rates.life_support
    if rates.life_support_when_empty:
        life_support = max(figures.staterooms, crew.aboard) * rates.life_support
        life_support += figures.low_berths * rates.low_life_support
    return Costs(
        mortgage if figures.mortgage is None else figures.mortgage,
        sum(post.salary for post in crew.posts) if figures.salaries is None else figures.salaries,
        life_support * rates.jumps_a_month,
        fuel_burnt(ship) * rates.fuel_price,
        figures.price // rates.maintenance_divisor + rates.berthing * rates.jumps_a_month,
    )


def earnings(ship: Ship, crew: Crew) -> Earnings:
    """With every berth and ton sold. High passengers need a steward, and the mail a gunner."""
    figures, rates = ship.figures, ship.figures.rates
    stations = [post.station for post in crew.posts]
    spare = max(figures.staterooms - figures.suite - len(cabins(ship, crew)), 0)
    high = min(spare, stations.count("steward") * rates.passengers_per_steward)
    armed = "gunner" in stations and any(turret.weapons for turret in figures.turrets)
    mail = figures.subsidized and armed and figures.cargo >= rates.mail_tons
    fares = (
        Fare(high, rates.high_passage),
        Fare(spare - high, rates.middle_passage),
        Fare(figures.low_berths, rates.low_passage),
        Fare(figures.cargo - rates.mail_tons * mail, rates.freight),
    )
    receipts = sum(fare.total for fare in fares) + rates.mail * mail
    passengers = spare * rates.life_support + figures.low_berths * rates.low_life_support
    whole = (
        (spare + figures.suite) * rates.high_passage
        + fares[2].total
        + figures.cargo * rates.freight
    )
    return Earnings(
        *fares,
        rates.mail * mail,
        receipts * rates.subsidy_percent // 100 * figures.subsidized,
        0 if rates.life_support_when_empty else passengers,
        whole * rates.charter_percent // 100,
    )
