import type { RuleTexts } from '#engine/catalogue';

export const FROM_THE_SOURCE = {
  'company/units': [
    'Units',
    'A player orders their own units. Each has a move, an armour value, a range and perhaps weapon types. Troops are three to five figures; anything else is one model.',
  ],
  'company/action-points': [
    'Action points',
    'A turn opens with 2 AP. When both are gone, a die of 3 or more earns a third. When that is gone, 4 or more earns a fourth, which is the last.',
  ],
  'company/action-costs': [
    'What an AP buys',
    'One AP buys a move, an attack on one target, taking cover, overwatch, a promotion or reorganising, in whatever order the player likes.',
  ],
  'company/two-actions': ['Two actions', 'No unit acts more than twice in a turn.'],
  'company/ending-actions': [
    'Actions that end a unit’s turn',
    'After it attacks, goes on overwatch or takes cover, a unit can be given no further order that turn.',
  ],
  'company/leader-move': [
    'Leaders',
    'The AP that activates a leader to move also moves every friend beside it, each as far as it can go and in any direction. The leader need not move. A force can have several leaders.',
  ],
  'company/veteran': [
    'Veterans and henchmen',
    'A unit with a veteran or henchman has an AP of its own, which is lost if the player’s AP run out first.',
  ],
  'company/promotion': [
    'Field promotion',
    'Once a leader has fallen with its unit, 1 AP turns a veteran or henchman into a leader. It no longer has its free AP.',
  ],
  'company/movement': [
    'Movement',
    'A move is up to 1 square for a normal unit, 2 for a swift one and 3 for a fast one. A flyer goes any distance.',
  ],
  'company/terrain-move': [
    'Moving in terrain',
    'A move that enters or leaves terrain must be the unit’s only move of the turn.',
  ],
  'company/skimmers': ['Skimmers', 'Terrain neither bars nor slows a skimmer, a hover unit or a flyer.'],
  'company/buildings-trees': ['Buildings and trees', 'They block sight, shelter troops and are closed to vehicles.'],
  'company/hills': ['Hills and outcrops', 'They block sight. A unit on one reaches 1 square further.'],
  'company/rough': ['Rough ground', 'It shelters troops, and can be seen across.'],
  'company/cover': ['Cover', 'Troops count their armour as 10 in cover, and in terrain of any kind.'],
  'company/line-of-sight': [
    'Line of sight',
    'An attacker must see its target. Units have no facing and fire in any direction.',
  ],
  'company/elevation': [
    'Elevation',
    'Other units do not block the sight of one that is on a hill or in a multi-level building.',
  ],
  'company/attack': [
    'Attacks',
    'Against a target in range, roll 2D6 and add 1 for each unit attacking. Matching its armour shakes the target, and beating it eliminates the target.',
  ],
  'company/once-per-turn': ['One attack on a target', 'No unit can be attacked twice in one turn.'],
  'company/support': [
    'Supporting fire',
    'The AP for an attack covers its primary attacker and any supporters in range. Troops must be on overwatch to support; vehicles and monsters need not be.',
  ],
  'company/support-through-friends': [
    'Support through friends',
    'A supporter can fire through units of its own side, but not through the enemy’s.',
  ],
  'company/advance': ['Advance', 'A primary attacker that eliminates a unit next to it has to move into that square.'],
  'company/overwatch': [
    'Overwatch',
    'Overwatch lets a troop unit support attacks. It lasts until the unit moves or is shaken.',
  ],
  'company/shaken': [
    'Shaken units',
    'A shaken unit does nothing until 1 AP reorganises it. Whoever attacks it may roll the 2D6 again, and is then bound by the new roll.',
  ],
  'company/assault-weapons': ['Assault weapons', 'When they fail against troops, the 2D6 may be rolled again.'],
  'company/power-weapons': [
    'Power weapons',
    'When they fail against anything but troops, the 2D6 may be rolled again.',
  ],
  'company/blast': ['Blast weapons', 'One of the two dice may be rolled again, whatever the target.'],
  'company/flamers': ['Flamers', 'Cover is no help against a flamer in the next square.'],
  'company/ordnance': ['Ordnance', 'It can fire on a target that it cannot see, if a friend can see it.'],
  'company/snipers': ['Snipers', 'A sniper that attacks without support has twice its range.'],
  'company/troop-hits': [
    'Hits on troops',
    'It takes two hits to eliminate a troop unit. A result that would shake it counts as a hit.',
  ],
  'company/transport': [
    'Transports',
    'For 1 AP, one passenger or all of them step out into squares next to their transport.',
  ],
  'company/bail-out': [
    'Bailing out',
    'Each passenger of an eliminated transport is attacked with 2D6, and is put in a square next to the wreck.',
  ],
  'company/flyer': [
    'Flyers',
    'For 2 AP a flyer is put anywhere on the board and attacks. It never supports and is never supported.',
  ],
  'company/psychic-attack': [
    'Psychic attacks',
    'A psychic reaches 1 to 3 squares, according to its power. It rolls 2D6, always alone, and cover does not count.',
  ],
  'company/psychic-mishap': [
    'Psychic mishaps',
    'A psychic that rolls one 1 is shaken. One that rolls two is eliminated.',
  ],
  'company/confusion': [
    'Confusion',
    'In place of an attack, a psychic may roll 2D6 to confuse an enemy, which is shaken on 7 or more.',
  ],
  'company/gridless': [
    'Playing without a grid',
    'A square stands for 6 inches, or any length that suits the table. Moves and ranges can be shown in squares, inches or centimetres.',
  ],
} as const satisfies RuleTexts;
