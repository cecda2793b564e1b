# travsheet party docs/examples/tarsus-run.yaml --booklet
title: The Tarsus Run
subtitle: Saturday, table 4
seed: saturday
crew: free-trader
terms: 2-5
intro: >-
  One passenger, one sealed crate, and a fare that would clear the arrears. All you have to do is
  reach Tarsus in three jumps and ask no questions.
ship: The free trader Marigold, 200 tons, nineteen days from a missed payment.
kit: [Communicator]
size: 6
members:
  - name: Ileana Okonkwo-Rusk
    gender: female
    career: navy
    skill: [Pilot-2]
    player: Seat 1
  - role: medic
    career: marines
    armour: Cloth
    briefing: You recognise the passenger.
    private: There is a price of Cr20,000 on the passenger, and you mean to collect it.
    secret: The passenger is a deserter, and recognises this marine too.
  - role: steward
    kit: [Passenger manifest, Cr500 in tips]
    want: to know what is in the crate
