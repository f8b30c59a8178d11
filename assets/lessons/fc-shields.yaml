id: fc-shields
ruleset: fc-madness
order: 7
title: Shields and damage
summary: Turn a weak shield away, and find the enemy's.
learner: concord
scenario:
  turnLimit: 3
  houseRules: { cards: false, bluffPenalty: false, splash: false, interference: false }
  start: { impulse: 2 }
  dice: [3, 3, 3, 3]
  sides:
    - id: concord
      name: You
      ships:
        - {
            id: meridian,
            name: Meridian,
            design: concord-cruiser,
            hex: "2016",
            facing: A,
            speed: 16,
            straight: 4,
            energy: 10,
            shields: [4, 25, 22, 21, 22, 25],
          }
    - id: talon
      name: Tutor
      ships:
        - {
            id: shrike,
            name: Shrike,
            design: talon-cruiser,
            hex: "2012",
            facing: D,
            speed: 0,
            energy: 20,
            shields: [0, 24, 19, 17, 19, 24],
          }
steps:
  - ask: "A ship has six shields, and a volley strikes only the one that faces it. Your #1, at the bow, has 4 boxes left. If 16 damage strikes it, how much gets inside?"
    choices:
      - { text: None, because: The other five shields are no help. }
      - {
          text: "12",
          right: true,
          because: "Each box stops one point. Each of the other 12 destroys an engine, a weapon or some other box.",
        }
      - { text: "16", because: Even a weak shield stops a point for each box. }
  - do: Shrike will fire as soon as you have moved. Take its volley on a fresh shield.
    asks: [move]
    tutor:
      - { kind: call, answer: { act: true } }
      - kind: fire
        answer:
          shots:
            - { ship: shrike, weapon: A, target: meridian }
            - { ship: shrike, weapon: B, target: meridian }
            - { ship: shrike, weapon: C, target: meridian }
            - { ship: shrike, weapon: D, target: meridian }
    goal: { event: { type: volleyAbsorbed, ship: meridian, shield: { not: 0 } } }
    wrong:
      - event: { type: volleyAbsorbed, ship: meridian }
        because: "Your bow still faced Shrike, so the volley struck #1."
        example: [{ kind: move, answer: { maneuver: straight } }]
    hint: Turn, with Q or E. A sideslip does not change your facing.
    solution: [{ kind: move, answer: { maneuver: turn-right } }]
    done: The fresh shield stopped it all. Lost shield boxes score nothing for the enemy.
  - do: "Shrike's own #1 is down, and faces you. Put some phaser fire through it."
    asks: [call, fire]
    goal: { event: { type: boxLost, ship: shrike } }
    wrong:
      - state: { impulse: { atLeast: 8 } }
        because: The chance has gone. Fire as soon as you are asked.
    hint: The phasers that bear are chosen for you, so press Fire.
    solution:
      - { kind: call, answer: { act: true } }
      - { kind: fire, answer: { shots: [{ ship: meridian, weapon: "1", target: shrike }] } }
    done: Each point rolled two dice on the damage chart. Shrike's sheet shows what it lost, and each line of the log opens its roll.
  - ask: You can do 20 damage to a shield of 24 on each of two passes. Where should the second volley go?
    choices:
      - {
          text: The same shield,
          right: true,
          because: "It has 4 left, so 16 get inside. Shields come back only slowly, at 2 energy a box.",
        }
      - { text: Another shield, because: That would leave two weak shields and nothing inside. }
