import type { RuleTexts } from '#engine/catalogue';

/** From the base game, for fleets other than those that the source speaks of. */
export const OTHER_FLEETS = {
  'fc-madness/shift-cap': [
    'The cap on die shifts',
    'Erratic maneuvers, asteroids, stealth, interference and a small target together add at most 3 to a shot’s roll.',
  ],
  'fc-madness/hellbore': [
    'Hellbores',
    'A hellbore takes 3 energy on each of two turns, and 3 again for each turn that it waits. It hits on two dice. Each shield but the weakest takes a tenth of the damage, rounded, and the weakest takes the rest; the owner breaks a tie. Each shield’s share of one ship’s hellbores is a volley. An overload costs 3 more and does half as much again, and only an overload fires at range 0. A drone hit takes it.',
  ],
  'fc-madness/fusion': [
    'Fusion beams',
    'One die and the range give the damage, for 2 energy paid on firing. An overload costs 4 and does half as much again. A suicide overload costs 7 and does double, but destroys the beam and does 1 internal to its ship. A beam rests for the whole turn after it fires.',
  ],
  'fc-madness/ppd': [
    'PPDs',
    'A PPD takes 4 energy on each of two turns, and 2 to hold. It fires four pulses on impulses running, from range 4 or more. Each rolls two dice until one locks, and the rest then hit. The shields beside the facing one take 1 each, and a split shield shares the whole; a target with no shields takes only the middle. The run ends if the target leaves its arc or range, or the PPD is lost. An overload costs 4 more and fires six. A drone hit takes it.',
  ],
  'fc-madness/phaser-4': [
    'Phaser-4',
    'A base’s phaser. It costs 2 energy, is effective at every range to 25, and may fire as a phaser-3.',
  ],
} as const satisfies RuleTexts;
