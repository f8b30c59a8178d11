import type { RuleTexts } from '../../../engine/catalogue';

export const HOUSE_RULES = {
  'fc-madness/zero-energy-turn': [
    'Zero-energy turn',
    'A ship that keeps its shields without paying housekeeping may declare a turn of one hexside, which it makes at the very end of the turn.',
  ],
  'fc-madness/second-reinforcement': [
    'Second reinforcement',
    'Beyond the first round, a ship may cancel as many points of a volley again, at 2 energy each.',
  ],
  'fc-madness/unconfirmed-numbers': [
    'Unconfirmed numbers',
    'These are believed to match the base game but were not confirmed: direct fire ends at range 25, with no minimum range or feedback; the last disruptor band; the ADD’s hit number and rounds; guidance to 25 hexes; turn mode 0 at speed 1; batteries starting full; phasers and tractors in defensive fire; center hull taking forward or aft hits.',
  ],
  'fc-madness/drone-rulings': [
    'Rulings on drones',
    'A drone is lost with its target, with its guiding ship, or on leaving the map. It makes its high energy turn only when every other move would open the range. One launched in its target’s hex arrives at once and strikes next impulse. Only the ship that holds a drone can fire at it. A repair point reloads one drone, in a rack that did not launch this turn, or two ADD rounds.',
  ],
  'fc-madness/damage-rulings': [
    'Rulings on damage',
    'A destroyed weapon loses what it held. Idle tractors are lost before busy ones. Frame and armor cannot be repaired. A photon set to overload may fire with no extra energy.',
  ],
  'fc-madness/referee': [
    'The referee',
    'A referee may move or remove a piece, hand it to another seat of its side, or correct its shields and energy. A sealed plot that this makes illegal becomes speed 0.',
  ],
} as const satisfies RuleTexts;
