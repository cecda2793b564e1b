# What differs in the 1977 edition. It has no Type T, so that keeps its later figures.
rates: {life_support_when_empty: yes, power_fuel_each_jump: yes}
types:
  scout: {computer: 1, price: 32490000}
  subsidized-merchant: {craft: [Life Boat], price: 100035000}
  subsidized-liner:
    {title: Subsidized Merchant, power_plant: 1, fuel: 190, low_berths: 80, cargo: 124, craft: [],
     price: 219870000}
  yacht: {fuel: 39, staterooms: 16, cargo: 13, price: 59490000}
  mercenary-cruiser:
    {title: Cruiser, fuel: 288, craft: [Pinnace, Pinnace, ATV, ATV, Air/Raft], price: 419670000,
     extras: {Full complement: 45}}
