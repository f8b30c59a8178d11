import type { RuleTexts } from '#engine/catalogue';

export const HOUSE_RULES = {
  'mneme/mixed-skills': [
    'Penalty for mixing skills',
    'When on, a character’s rolls with any skill but the first they used that round are at DM−1.',
  ],
  'mneme/repair-cost': [
    'Repairs cost full tonnage',
    'When on, a repair takes as many spares as the system has tons, as the source has it. When off, it takes one for each hit point restored. A ship has a spare for every 10 tons.',
  ],
  'mneme/sand-range': [
    'Sand at any range',
    'When on, sand works against a beam from any range. When off, the attacker must be within a hex, as the source has it. A salvo that attacks is always near enough.',
  ],
  'mneme/gunner-dm': [
    'Dodge against skill alone',
    'When on, the Gunner DM that sets a dodge’s target number is the gunner’s skill and any lock. When off, it is the gunner’s whole DM for the attack, with range and MAC.',
  ],
  'mneme/random-morale': [
    'Random starting morale',
    'When on, each crew rolls 2D6 on the table of morale states before the first round.',
  ],
  'mneme/our-numbers': [
    'Numbers of our own',
    'The rulebook gives no figure for these, so they are ours: −2 to hit or lock a ballistic ship, 1% of the fuel to restart, jamming that lasts through its victim’s next turn, and a rammer that takes 1D6 for each 10 tons of the smaller ship.',
  ],
  'mneme/crew': [
    'Crews',
    'One character with one DM runs each function. A ship with both guns and missiles may have a second gunner. An armed design with no gunner, such as a one-seat fighter, gets a gunner’s station at its pilot’s DM.',
  ],
  'mneme/assistants': [
    'Assistants and aid',
    'An assistant has DM+1, no actions, and one reaction a round, which can only aid a roll of their own department. Aid comes from the same ship, and a roll has one helper.',
  ],
  'mneme/instructions': [
    'Instructing a machine',
    'Each automated station that is given orders costs one minor action, from the first officer who has one to spare.',
  ],
  'mneme/durations': [
    'How long things last',
    'Reactions and their penalty start afresh each round. A preparation, a granted reaction and the bar on reacting after a focused action all last until the ship’s next turn. Traded initiative is gone for good, and cannot go below 0.',
  ],
  'mneme/escorts': [
    'Escorts',
    'Any ship within a hex of a salvo’s target may use point defense and sand on it. Fighters within a hex of the first ship to declare point defense add their weapons to its roll.',
  ],
  'mneme/damaged-mounts': [
    'Damaged mounts',
    'A damaged turret or bay fires only when no sound one has the same weapon, and then at DM−2. Missile racks and bays count as one weapon. Hits fall on mounts in their order.',
  ],
  'mneme/related-systems': [
    'Related systems',
    'A forced repair restores 1 hit point. The system that can be shut down for it, until the next round ends, is the sensors for a mount or the bridge, the bridge for the sensors, the power plant for the M-drive, and the M-drive for anything else.',
  ],
  'mneme/groups': [
    'Groups',
    'A group is a target and the enemies within a hex of it, up to one ship for each weapon that fires. The target is hit first.',
  ],
  'mneme/boarding-parties': [
    'Boarding parties',
    'A ship of 100 tons or more boards another by docking with it. Three cycles are fought as each round ends, between parties as strong as the two crews. A ship with no defenders left is captured. The fight ends if the boarders, or their ship, are lost.',
  ],
  'mneme/scoring': [
    'Scoring',
    'At the round limit the higher score wins. An enemy ship that is out scores its tonnage. Any other scores the share of its hull and structure that is gone, and at least half if it jumped away.',
  ],
  'mneme/referee': [
    'The referee',
    'A referee may place, add or remove a ship, hand it to another player of its side, and set any number on its sheet.',
  ],
} as const satisfies RuleTexts;
