# travsheet ship packet-boat --rules packet-boat.yaml
title: Packet boat
system: classic
starships:
  types:
    packet-boat:
      {extends: scout, title: Packet Boat, plan: packet-boat, jump: 3, staterooms: 2, cargo: 6,
       craft: none, turrets: none, mortgage: 140000}
  plans:
    packet-boat:
      hull: [0 2, 1 4, 13 4, 19 1.5]
      rooms:
        A: {name: Air lock, kind: lock, hatches: port}
        B: {name: Bridge}
        D: {name: Drives}
        H: {name: Mail room, kind: hold, hatches: port}
        P: {doors: [A, B, D, H, 1]}
      decks:
        - name: Main deck
          map: |
            .DDDDAAAHHHH......
            .DDDDAAAHHHH......
            .DDDDAAAHHHHBBBBB.
            .DDDDPPPPPPPBBBBB.
            .DDDDPPPPPPPBBBBB.
            .DDDD111P111BBBBB.
            .DDDD111P111......
            .DDDD111P111......
          fittings: [machine 1.4 0.5 3.2 2, machine 1.4 5.5 3.2 2, console 15.2 3.3 1.4 1.4]
