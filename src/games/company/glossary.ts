import type { Glossary } from '#kit/glossary';

export const GLOSSARY: Glossary = {
  AP: 'Action points. A side has two each turn, and then rolls for up to two more. Most orders cost one.',
  Action: 'No unit acts more than twice in a turn. Attacking, overwatch and taking cover end its turn.',
  Move: 'How far one move takes the unit. A move into or out of terrain is its only move of the turn.',
  Armour:
    'An attack that matches it shakes the unit, and one that beats it eliminates the unit. Troops have two values: in the open, and in cover.',
  Range: 'How far the unit’s weapons reach. A hill adds one square.',
  'Shaken|Reorganise': 'A shaken unit does nothing until 1 AP reorganises it, and attacks on it may be rolled again.',
  Hit: 'Troops are eliminated by their second hit.',
  'Cover|Take cover':
    'Troops in cover, or in any terrain, count their armour as 10. Moving or firing ends cover that was taken.',
  Overwatch: 'Lets troops support attacks, until they move or are shaken.',
  Primary: 'The unit that makes the attack. Only its weapons give re-rolls.',
  'Supporter|support': 'Each adds 1 to the roll, for no AP. Troops must be on overwatch to support.',
  'Re-roll': 'An attack has one at most, and the new roll stands.',
  Objective: 'It belongs to the last side to have a unit stop on it.',
  'Leader|Move the others first': 'The AP that moves a leader also moves every friend beside it.',
  'Veteran|henchman': 'It has an AP of its own in each turn, which is lost if its side’s AP run out first.',
  'Promoted|Promote to leader': 'Once a leader has fallen, 1 AP makes a veteran or henchman a leader.',
  Troop: 'A few figures. Troops can take cover, go on overwatch and ride in transports.',
  Vehicle: 'It supports without overwatch, but gains nothing from cover and cannot enter buildings or trees.',
  Monster: 'It supports without overwatch, but gains nothing from cover.',
  'Flyer|fly': 'For 2 AP a flyer is put anywhere and attacks. It never supports and is never supported.',
  Hover: 'Terrain neither bars nor slows it.',
  'Carries|aboard': 'A transport holds so many troop units. One AP sets down one of them, or all.',
  Assault: 'When these weapons fail against troops, both dice may be rolled again.',
  Power: 'When these weapons fail against anything but troops, both dice may be rolled again.',
  Blast: 'The lower die may be rolled again, whatever the target.',
  Flamer: 'Cover is no help against it in the next square.',
  Ordnance: 'It can fire on a target that it cannot see, if a friend can.',
  Sniper: 'It has twice its range when it attacks without support.',
  'Psychic|lesser psychic|master psychic':
    'Its attack is a plain 2D6 that ignores cover. A single 1 shakes the psychic, and two eliminate it.',
  Confusion: 'In place of an attack, a psychic shakes an enemy on 7 or more.',
};
