# Costs in AP. The original gives those of jumps, attack runs, tractors and an auxiliary's landing; the rest are ours.
light: { move: 1, jump: 1, land: 2 }
heavy: { move: 2, jump: 3, land: 3 }
craft: { move: 1, jump: 1, land: 1 }
costs:
  { turn: 1, scan: 1, fire: 1, attackRun: 2, patrol: 1, raiseBank: 2, hangar: 1, tractor: 2, troops: 1, gravity: 3 }
effects: { mendedPerAp: 5, tractorRange: 1, gravityRange: 2, networkUcr: 2 }
