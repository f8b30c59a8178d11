import type { RuleTexts } from '#engine/catalogue';

export const FROM_THE_BASE_GAME = {
  'mneme/task-roll': [
    'Rolls',
    'Roll 2D6 and add the DMs; reaching the target number succeeds. The Effect is the difference, and at least 1. A natural 12 doubles a success and halves a failure, and a natural 2 does the reverse. A contest is one roll, against 8 plus the adversary’s DM.',
  ],
  'mneme/superiority': [
    'Superiority',
    'In a contest of sensors, the side with more Comms stations at working sensors adds a DM for the odds, and the other subtracts it: +1 at 1.5 to 1, +2 at 2 to 1, and so on. Boarding parties count heads. It does not apply to attacks or defences.',
  ],
  'mneme/initiative': [
    'Initiative',
    'Each ship rolls 2D6 and Leadership once: +1 if its side’s slowest ship is the faster, −2 with no captain. A fighter adds Piloting. Ties go to Thrust, then to a die. Ships act from the highest down, and each crew in the order captain, NavComm, engineer, pilot, gunners.',
  ],
  'mneme/round-end': [
    'The end of the round',
    'Damage lands only now, so two ships can destroy each other. Then come damage control, losses, boarding, drifting, morale and the captains’ rallies.',
  ],
  'mneme/range-bands': [
    'Range',
    'A hex is about 1,000 km. The band that a distance falls in gives a DM to sensors and to each gun.',
  ],
  'mneme/thrust': [
    'Thrust',
    'Maneuver, a minor action that is taken once a turn, moves a ship up to its Thrust in hexes, in any direction. Full Burn, a significant one, is a Piloting roll against 8 for one hex more. A ship whose pilot does nothing goes ballistic.',
  ],
  'mneme/sensors': [
    'Sensors',
    'Rolls add the suite, the range band and the target’s signature. A lock, until it is broken, gives the whole side +1 to attack that ship, and counts against its dodges, sand and point defense. Sensor targeting gives +1 to attack for one turn instead. A jammed ship neither gives nor gets a shared lock unless it broadcasts, which makes it +2 to lock. Jamming is 2 harder for each point by which the target’s computer is the better, and 2 easier the other way. Jammers can also disable as many missiles as the Effect.',
  ],
  'mneme/captain-actions': [
    'The captain’s actions',
    'Coordinate deals out its Effect as +1s for the named officers’ next rolls this round. Command gives +1 to every action of the officers named in the plan, and −1 to the significant actions of the rest. Rush adds its Effect to initiative. Inspire lets one officer roll a failure again before the next turn. Lead ends poor morale, against the target number of the morale roll that failed.',
  ],
  'mneme/engineer-actions': [
    'The engineer’s actions',
    'Damage Control works as the reaction does. Optimize gives the NavComm, the pilot or a gunner half its Effect, and at least +1, until the next turn. A jump is at −4 unless plotted, and happens after the round’s damage.',
  ],
  'mneme/pilot-actions': [
    'The pilot’s actions',
    'An attack run gives half its Effect, and at least +1, to all that the ship fires at one target that round. Ramming is a contest in the same hex, at −2 for each hex flown after the first and −1 for each 200 tons above 100, and deals 1D6 for each 10 tons of the rammer. Docking is 1 harder for each 200 tons, and a contest if it is resisted. Launching a fighter is a minor action. A fighter that docks is rearmed.',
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
    'One action launches a salvo and guides all the ship’s salvos. Each has 10 thrust a round, or 13 as it leaves a bay, and needs the distance and 1 more to attack. It bursts, unless it rams with thrust that it has to spare: each point is −2, and adds the missile’s dice once more. An unguided salvo drifts a hex, and fuel lasts 40 hexes.',
  ],
  'mneme/hit-location': [
    'Hit location',
    'Each hit rolls 2D6: on the external table until the hull is destroyed, and then on the internal one, which meson guns always use. Small craft have their own. A character with 14 wounds is out, and the station becomes automated.',
  ],
  'mneme/component-damage': [
    'Component damage',
    'A system that has lost half its hit points is damaged, and one that has lost all is disabled. Any more destroys it. Armour spills its excess to the hull, and the hull to the structure. Other parts, once destroyed, pass on later hits: mounts, M-drive and sensors to the hull, and the rest to the structure. Armour’s rating falls by the share of its hit points that is lost.',
  ],
  'mneme/morale': [
    'Morale',
    'A crew rolls 2D6 and Leadership after each of these: half its side’s ships lost, hull or structure at half, three systems out, the captain down, odds of 3 to 1. It needs 6 if its side has lost under a tenth of its tonnage, 8 up to a fifth, and 10 beyond. A failure leaves it one state worse. A resolved crew gives one officer +1 each turn, and a committed one +2.',
  ],
  'mneme/victory': [
    'Victory',
    'A ship is out when its structure or power plant is destroyed, its officers are all down, it is captured, or it leaves the map. The last side in the fight wins. A convoy wins by lasting to the round limit, before which nobody may jump.',
  ],
  'mneme/range-check': [
    'Range Check',
    'The NavComm may make a Navigation contest with an enemy’s, to move the ship one hex nearer to it or farther away. It uses no Thrust.',
  ],
  'mneme/secure-system': [
    'Secure System',
    'With no roll, the NavComm opposes all jamming until the ship’s next turn, and spends no reaction on it.',
  ],
  'mneme/work-around': [
    'Work Around',
    'On an Engineering roll, a system works as if one step less damaged until the end of the next round. It takes as many spares as the system has tons.',
  ],
  'mneme/red-line': [
    'Red Line',
    'On an Engineering roll, the M-drive gains Thrust or one kind of turret gun gains dice, up to double, for 6 rounds and the Effect. Each 10% takes a tenth of the part’s tons in spares, a turret counting as one ton.',
  ],
  'mneme/go-dark': [
    'Going dark',
    'The NavComm’s Black-out, a minor action, makes the ship 1 harder to lock or scan. After it the engineer may roll to go dark, which dumps 1D6% of the fuel for each point of Thrust, less the Effect. The ship sheds all locks, drifts and cannot fire. Nothing can target it from 2 hexes or more until a Scan finds it.',
  ],
  'mneme/venting': [
    'Venting fuel',
    'The pilot of a ballistic ship may vent fuel of a tenth of its tonnage, to evade, dodge and otherwise handle it until its next turn. To maneuver it must still restart its drives.',
  ],
  'mneme/group-attack': [
    'Group attacks',
    'One roll, with the MAC DM and against the lowest target number in a group, hits as many of its ships as the Effect. Each takes one weapon’s dice, with no Effect or MAC damage, and may still dodge or cast sand.',
  ],
  'mneme/hidden-missiles': [
    'Hidden missiles',
    'A gunner may let a salvo coast half its thrust, and hide it by a contest with its target’s NavComm. Jammers cannot reach it until it is guided again, or comes to Short range.',
  ],
  'mneme/several-defences': [
    'Several defences',
    'When an attack that hits has met more than one defence, the highest Effect by which it beat any of them is its extra damage.',
  ],
  'mneme/radiation': [
    'Radiation',
    'A hit by a particle beam, fusion gun, meson gun or nuclear missile also rolls on the crew table, less the armour that it met. So does a power plant that is damaged. The dose, in rads, is ten times the dice. It is kept on the sheet, and does nothing within a battle.',
  ],
  'mneme/boarding': [
    'Boarding',
    'Each cycle of a boarding is a Tactics contest, with the superiority DM for the odds. The loser’s party loses 5%, and 5% more for each point of Effect.',
  ],
} as const satisfies RuleTexts;
