export const DRAINS = ['slow', 'phasers', 'system'] as const;
export type Drain = (typeof DRAINS)[number];

export const HALF_SPEED = 6;

interface SpecialAction {
  name: string;
  effect: string;
  drains?: boolean;
  /** What its Crew Quality check tries to do. */
  check?: string;
  /** It holds the ship to 6″. */
  slows?: boolean;
}

const LIST = {
  'all-hands': { name: 'All Hands on Deck', effect: '+2 to damage control, at every location.', drains: true },
  'all-power': { name: 'All Power to Engines', effect: 'Speed 16″; 21″ if Fast, 12″ if Slow.', drains: true },
  boost: { name: 'Boost Energy to Shields', effect: 'Gain a die of shields for each 10 on the sheet.', drains: true },
  'blast-doors': { name: 'Close Blast Doors', effect: 'Ignore each point of hull damage on 5+.', drains: true },
  cloak: { name: 'Engage Cloak', effect: 'Stealth 4+ now and 2+ from next turn. Speed 6″, and no fire.' },
  decloak: { name: 'Disengage Cloak', effect: 'Appear up to 6″ away, turn once, and fire as usual.' },
  tractor: { name: 'Engage Tractor Beam', effect: 'End the move within 2″ of an enemy, and try to hold it.' },
  'high-energy-turn': {
    name: 'High Energy Turn',
    effect: 'Add a turn anywhere, or widen one. Failure is an Impulse critical for each 45°.',
    check: 'make a High Energy Turn',
  },
  intensify: {
    name: 'Intensify Defensive Fire',
    effect: 'Phasers and drones may protect any friend in range.',
    check: 'intensify defensive fire',
  },
  'suicide-shuttle': {
    name: 'Launch Suicide Shuttle',
    effect: 'It leaves before the ship moves, flies 6″ a turn and strikes as a drone.',
    drains: true,
  },
  warp: { name: 'Maximum Warp Now', effect: 'Go 6″ straight, and withdraw in the End Phase.' },
  overload: {
    name: 'Overload Weapons',
    effect: 'Photons and disruptors do double damage, but reach only 6″. Speed 6″.',
    slows: true,
  },
  reload: { name: 'Reload Weapons', effect: 'Empty launchers are ready next turn.', drains: true },
  evade: {
    name: 'Take Evasive Action',
    effect: 'Shots at it and by it take −1, and seekers may be dodged. Speed 6″.',
    check: 'take evasive action',
    slows: true,
  },
  marines: {
    name: 'Transport Marines',
    effect: 'End the move within 2″ of an enemy with no shields, and raid it. Your own shields drop.',
  },
} satisfies Record<string, SpecialAction>;

export type ActionId = keyof typeof LIST;

/** acta/special-actions */
export const ACTIONS: Record<ActionId, SpecialAction> = LIST;
export const ACTION_IDS = Object.keys(LIST) as ActionId[];
