import type { RuleTexts } from '#engine/catalogue';

export const FROM_THE_BASE_GAME = {
  'mneme/task-roll': [
    'Rolls',
    'Roll 2D6 and add the DMs; reaching the target number succeeds. The Effect is the difference, and at least 1. A natural 12 doubles a success and halves a failure, and a natural 2 does the reverse. A contest is one roll, against 8 plus the adversary’s DM.',
  ],
  'mneme/superiority': [
    'Superiority',
    'In a contest, the side with more ships of 100 tons or over adds a DM for the odds, and the other subtracts it.',
  ],
  'mneme/initiative': [
    'Initiative',
    'Each ship rolls 2D6 and Leadership once: +1 if its side’s slowest ship is the faster, −2 with no captain. A fighter adds Piloting. Ties go to Thrust, then to a die. Ships act from the highest down, and each crew in the order captain, NavComm, engineer, pilot, gunners.',
  ],
  'mneme/round-end': [
    'The end of the round',
    'Damage lands only now, so two ships can destroy each other. Then come damage control, losses, drifting, morale and the captains’ rallies.',
  ],
  'mneme/range-bands': [
    'Range',
    'A hex is about 1,000 km. The band that a distance falls in gives a DM to sensors and to each gun.',
  ],
  'mneme/thrust': [
    'Thrust',
    'A ship moves up to its Thrust in hexes a round, in any direction. Maneuver, a minor action, moves one hex; Full Burn, a significant one, any number. A ship whose pilot does nothing goes ballistic.',
  ],
  'mneme/sensors': [
    'Sensors',
    'Rolls add the suite, the range band and the target’s signature. A lock gives attacks +1, or +2 at Effect 6, until it is broken; sensor targeting gives +1 for one turn instead. Jamming gives a ship −2 on sensors and missiles through its next turn. Jammers can also disable as many missiles as the Effect.',
  ],
  'mneme/captain-actions': [
    'The captain’s actions',
    'Coordinate deals out its Effect as +1s for the named officers’ next rolls. Command gives +1 to the significant actions of as many named officers as its Effect, and −1 to those not named. Rush adds its Effect to the next round’s initiative. Inspire ends poor morale.',
  ],
  'mneme/engineer-actions': [
    'The engineer’s actions',
    'Damage Control works as the reaction does. Optimize gives one officer +1 until the next turn. Red Line spends a spare for +1 Thrust that turn. A ship that goes dark sheds all locks, drifts, cannot fire, and can be targeted, even by salvos in flight, only with a new lock at −4. A jump is at −4 unless plotted, and happens after the round’s damage.',
  ],
  'mneme/pilot-actions': [
    'The pilot’s actions',
    'An attack run gives the ship’s attacks +1, or +2 at Effect 6. Ramming is a contest in the same hex: both ships take 1D6 for each 10 tons of the smaller. Launching a fighter is a minor action. A fighter that docks is rearmed.',
  ],
  'mneme/direct-attack': [
    'Direct attacks',
    'All of a ship’s working weapons of one type fire at one target, with one roll. The damage is one weapon’s dice, the Effect and the MAC extra, less sand and armour.',
  ],
  'mneme/mac': [
    'Multiple Attack Consolidation',
    'Many like attacks make one roll. Their number gives a DM and extra damage.',
  ],
  'mneme/missiles': [
    'Missiles',
    'One action launches a salvo and guides all the ship’s salvos 10 hexes, or 13 as they leave a bay. One that reaches its target attacks at once. An unguided salvo drifts a hex, and fuel lasts 4 rounds or 40 hexes. A proximity burst is +2 for half damage; ramming is −2 for 1D6 more.',
  ],
  'mneme/hit-location': [
    'Hit location',
    'Each hit rolls 2D6: on the external table until the hull is destroyed, and then on the internal one, which meson guns always use. Small craft have their own. A character with 14 wounds is out, and the station becomes automated.',
  ],
  'mneme/component-damage': [
    'Component damage',
    'A system that has lost half its hit points is damaged, and one that has lost all is disabled. Any more destroys it and spills: from armour, turrets, M-drive and sensors to the hull, and from all else to the structure.',
  ],
  'mneme/morale': [
    'Morale',
    'A crew rolls 2D6 and Leadership after each of these: half its side’s ships lost, hull or structure at half, three systems out, the captain down, odds of 3 to 1. It fails on 6 or less. A resolved crew gives one officer +1 each turn, and a committed one +2.',
  ],
  'mneme/victory': [
    'Victory',
    'A ship is out when its structure or power plant is destroyed, its officers are all down, or it leaves the map. The last side in the fight wins. A convoy wins by lasting to the round limit, before which nobody may jump.',
  ],
} as const satisfies RuleTexts;
