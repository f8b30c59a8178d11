import type { RuleTexts } from '#engine/catalogue';

export const FROM_THE_BASE_GAME = {
  'fc-madness/hex-map': [
    'The map',
    'Hexes are numbered by column, then row. Directions A to F run clockwise from the top. The usual map is 42 by 30.',
  ],
  'fc-madness/sideslip': [
    'Sideslips',
    'A piece may enter the hex forward-left or forward-right without turning, but not twice running. It counts as straight for turn mode.',
  ],
  'fc-madness/arcs': [
    'Firing arcs',
    'A weapon fires only into its arc, edges included. Pieces in one hex use their positions from just before they met.',
  ],
  'fc-madness/shields': [
    'Shields',
    "Six shields run clockwise from #1 at the bow. One ship's fire on one shield is a volley. What the shield cannot stop strikes armor, and then the inside. A shield may be dropped, and is then down for 8 impulses.",
  ],
  'fc-madness/batteries': ['Batteries', 'Unspent energy carries into the next turn, a point for each working battery.'],
  'fc-madness/phasers': [
    'Phasers',
    'One die and the range give the damage. Types 1 and 2 cost 1 energy and type 3 a half; type G fires four type-3 shots at a quarter each. A larger phaser may fire as a type 3. Each point above 6 on the die moves one column outward.',
  ],
  'fc-madness/photons': [
    'Photons',
    'A tube takes 2 energy on each of two turns running, and can fire on the second. Holding costs 1 a turn; an unpaid tube is emptied. A hit does 8. A ship may start with the first turn done by emptying its batteries.',
  ],
  'fc-madness/disruptors': [
    'Disruptors',
    'They fire every turn for 2 energy, paid on firing. An overload costs 4 and does double damage.',
  ],
  'fc-madness/drones': [
    'Drones',
    'A rack holds 4 and launches one a turn, with the target in the drone’s FA arc. A drone does 12 and dies to 4 damage; heavy weapons add 2 to the die against it. It kills another drone on contact, and lasts to the end of the third turn after launch. A ship guides 6.',
  ],
  'fc-madness/homing': [
    'Homing',
    'A seeker closes the range if it can, or else holds it, and keeps its target ahead. Its owner picks among equal moves. It has one high energy turn in 32 impulses. It reaches its target when either enters the other’s hex.',
  ],
  'fc-madness/add': [
    'Anti-drones',
    'Each ADD has one shot at each drone on the impulse that it arrives, and kills on 1 to 4. It holds 12 rounds.',
  ],
  'fc-madness/simultaneous-fire': [
    'Simultaneous fire',
    'All declared fire is rolled before any damage is taken, so a weapon destroyed in an exchange still fires in it.',
  ],
  'fc-madness/plasma': [
    'Plasma',
    'Types R, S, G and F take three turns to arm; all but an R can then be held. A torpedo guides itself at speed 32 and fades as it flies. Only phasers hurt it, 2 damage for each point. One in a destroyed launcher can still be launched for 8 impulses.',
  ],
  'fc-madness/het': [
    'High energy turns',
    'For five movement costs a ship faces any way, but not on impulse 1 or within 8 impulses of its last. It breaks down on a die at or above its rating, less 2 the first time: it tumbles, stops for 16 impulses, cannot fire for 8, loses a fifth of its warp and a third of its marines, and takes 2 internals.',
  ],
  'fc-madness/transporters': [
    'Transporters',
    'Each carries one squad a turn, up to 5 hexes, when both facing shields are down. One energy runs them all. A raiding squad destroys its chosen box on 1 or 2, and comes home on 1 or 6.',
  ],
  'fc-madness/boarding': [
    'Boarding',
    'At the end of a turn each side aboard rolls a die for every ten squads. Boarders capture a ship by killing its marines and then scoring a casualty for each control box. A prize with fewer squads than control boxes is retaken.',
  ],
  'fc-madness/labs': [
    'Labs',
    'At the end of a turn each lab gathers 11 points, less one die and the ship’s closest range to the subject. A side that gathers enough scores the scenario’s award.',
  ],
  'fc-madness/shuttles': [
    'Shuttles',
    'A shuttle flies at speed 8, takes 6 damage and has a phaser-3. A suicide shuttle is armed with 1 to 3 energy on each of three turns, then seeks like a drone and does twice that energy in damage.',
  ],
  'fc-madness/terrain': [
    'Terrain',
    'Each asteroid hex entered rolls for damage by speed, on shield #1 or in reverse #4, and fire through asteroids adds to the die. Dust does 1 point to whatever moves in it on impulses 5, 10, 15, 20 and 25. A planet blocks fire and destroys what enters it.',
  ],
  'fc-madness/repairs': [
    'Repairs',
    'Each turn brings points equal to the damage control rating: 4 mends a weapon, 3 a power box, 2 another system, 1 hull. One box may be left part-paid and must then be finished first. Up to five shield boxes may move to a neighbouring shield to replace lost ones.',
  ],
  'fc-madness/victory': [
    'Victory',
    "A side scores, of each enemy ship's points, the best of: 10% for internal damage, 25% for driving it off the map, 50% for crippling it, 100% for destroying it, 200% for holding it as a prize. The most points win, at the turn limit or when only one side is left.",
  ],
} as const satisfies RuleTexts;
