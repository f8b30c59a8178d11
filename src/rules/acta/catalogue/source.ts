import type { RuleTexts } from '#engine/catalogue';

export const FROM_THE_RULINGS = {
  'acta/decloak-turn': [
    'Turning out of a cloak',
    'A ship that de-cloaks may turn once by up to 45°, or 90° if it is Agile.',
  ],
  'acta/decloak-reposition': [
    'Reappearing',
    'A ship that de-cloaks may be set down anywhere within 6″. Terrain between the two places does not matter.',
  ],
  'acta/cloak-in-terrain': [
    'Cloaks in dust and asteroids',
    'There a cloaked ship has only the terrain’s save of 5+. It still counts as cloaked, with every limit, until it de-cloaks or loses the trait.',
  ],
  'acta/stealth-per-point': [
    'Stealth, point by point',
    'Stealth is rolled after the hits, once for each point of damage. One photon hit needs four saves.',
  ],
  'acta/stealth-penetrating': [
    'Stealth against natural 6s',
    'Points that would pass the shields are saved like any others. Those that are left go to the hull.',
  ],
  'acta/stealth-seeking': [
    'Stealth against seekers',
    'Total the seekers’ damage dice first, then roll a save for each point.',
  ],
  'acta/terrain-stealth': [
    'Stealth from terrain',
    'Dust and asteroids give Stealth 5+, which works as any other. A ship that has Stealth of its own improves it by 2, so 6+ becomes 4+.',
  ],
  'acta/defence-order': [
    'The order of defensive fire',
    'The defender uses ADDs, drones and phasers in any order, but each type only once against an attack, all together. Tractors come last. A system that was held back may meet a later attack.',
  ],
  'acta/add-wave': [
    'ADDs',
    'All the drones that one ship sends at one target are a wave. An ADD stops the whole wave, and rolls a die for each drone: if any show 1, its rating drops by one in all.',
  ],
  'acta/add-racks': ['ADD racks', 'A ship’s racks are a single rating. At zero they are empty.'],
  'acta/rack-add-mode': [
    'A combined rack as an ADD',
    'A combined rack can work as an ADD only in a turn in which its ship has launched no drones.',
  ],
  'acta/rack-rating': ['A combined rack’s rating', 'Its ADD rating starts each turn equal to its Drone rating.'],
  'acta/rack-ammo': [
    'A combined rack’s ammunition',
    'At the end of the turn its Drone rating falls by the ADD points that it lost.',
  ],
  'acta/rack-critical': [
    'A combined rack knocked out',
    'When a critical takes the drones, it takes their ADD mode too.',
  ],
  'acta/rack-power-drain': [
    'A combined rack under power drain',
    'It is a weapon and not a trait, so under power drain it works as an ADD only if it is the ship’s one weapon system, and never with phasers only.',
  ],
  'acta/tractor-defence': [
    'Tractors against drones',
    'Each beam works once a turn. Any number may be rolled together at one drone, and any 4 or more destroys it.',
  ],
  'acta/tractor-hold': [
    'One beam to a ship',
    'Several ships may try to tractor one target as they move. Once one succeeds, no other may try.',
  ],
  'acta/weapon-system': [
    'Systems and types',
    'A weapon system is one line of the sheet. A type is all the lines of one kind: phasers, photons, disruptors, plasmas or drones.',
  ],
  'acta/power-drain': [
    'Power drain',
    'A draining action costs one of three things for the turn: the ship uses only phasers, or only one weapon system, or (from the base game) moves at most 6″. The first two bind defensive fire too.',
  ],
  'acta/scout': [
    'Scouts',
    'A scout that is locked on lets one weapon system roll each of its misses at that target again. Several scouts may serve different systems.',
  ],
  'acta/phaser-allocation': [
    'Phasers attack or defend',
    'In one turn a line of phasers is used wholly in attack or wholly in defence.',
  ],
  'acta/system-spent': [
    'A system fires once',
    'A line that fires, in attack or defence, is spent for the turn, along with any dice that it did not need.',
  ],
  'acta/weapon-order': [
    'The attacker’s order',
    'The attacker chooses the order of the weapon types, and of the lines within each.',
  ],
  'acta/weapon-type-together': [
    'One type at a time',
    'Every line of one type that is going to fire does so before the next type starts.',
  ],
  'acta/multihit-six': [
    'Multihit and natural 6s',
    'A natural 6 takes all the points of that hit past the shields, and each is rolled on the hull table.',
  ],
  'acta/seeking-damage': [
    'Seeking weapons',
    'Seekers make no roll to hit, so they never pass a shield. Each attack die that arrives is a die of damage, and the total meets the shields.',
  ],
  'acta/front-shield': [
    'Front shields',
    'While a ship with front shields has even one point left, a salvo through its F arc does half damage, rounded up, all the way through. A salvo is one weapon system; those after the shield has fallen are not halved.',
  ],
  'acta/front-shield-six': ['Front shields and natural 6s', 'Hits that pass the shield on a natural 6 are not halved.'],
  'acta/critical-immediate': [
    'Criticals bite at once',
    'A critical is in force from the moment that it is rolled, so it hampers the victim’s own fire later in the turn.',
  ],
  'acta/critical-mid-attack': [
    'Criticals in mid-attack',
    'The rest of the same attack feels it too: a shield that one system brings down is down for the next.',
  ],
  'acta/trait-loss': [
    'Losing a trait',
    'A trait that a critical or crippling takes is gone at once. A ship that loses its cloak appears where it is, with no free move.',
  ],
  'acta/action-lost': [
    'Losing an action',
    'A special action, weapon or trait that damage forbids stops at once. A ship crippled on its way to warp stays in the battle.',
  ],
  'acta/critical-absolute': [
    'Criticals are the same for all',
    'A critical’s stated value holds for every ship: speed 10 is 10, whether the ship had 12 or 14.',
  ],
  'acta/hit-and-run': [
    'Hit-and-run raids',
    'Marines raid when their ship ends its move, so their criticals are in force before anyone fires. From the base game: the target must be within 2″ and have no shields, and the raider’s own are down until the End Phase.',
  ],
  'acta/suicide-shuttle': [
    'Suicide shuttles',
    'The action launches one. With Quick Launch an ordinary shuttle may go with it, and the enemy knows which is which.',
  ],
} as const satisfies RuleTexts;
