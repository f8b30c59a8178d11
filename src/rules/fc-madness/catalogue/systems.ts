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
  'fc-madness/esg': [
    'ESGs',
    'A generator stores up to 5 energy, added with the plot, and each point makes 4 damage. It is used as often as its charge allows. Before ADDs, it deals its damage a point at a time round the drones and shuttles that have arrived. Declared against one ship’s hellbores, it cancels their damage point for point, but they hit without a roll. As a burst in offensive fire it is dealt round friend and foe in its own hex, and what they cannot take goes to the six hexes around. Bursts within a hex of each other cancel. It does nothing to plasma. A drone hit takes it.',
  ],
  'fc-madness/base-rotation': [
    'Rotating bases',
    'A base turns up to four hexsides a turn, one way, at a rate fixed before play: by the scenario, or by its owner’s first plot. The turns are evenly spaced, the last on impulse 32. It makes no tactical maneuver. A cargo or hull hit may take one of its repair boxes.',
  ],
  'fc-madness/fighters': [
    'Fighters',
    'A fighter is a shuttle with weapons, and fills a shuttle box. It cannot fire for 8 impulses after launch, or launch drones for 16. Its heavy weapons run on charges: for a fusion beam, one reaches range 3 and two reach 10. It has one free change of facing a turn. Once crippled it has half its speed, rounded up, and one phaser-3. It lands on a friend in its hex that is no faster, and is then rearmed.',
  ],
  'fc-madness/stealth': ['Stealth', 'Direct fire at a stealthy ship adds 1 to its roll.'],
  'fc-madness/engine-doubling': [
    'Engine doubling',
    'A ship built for it may double any of its engines with its plot. Each makes twice its energy for the turn, and loses a box at the end of it. Meanwhile the ship has no stealth, and its cloak costs half as much again for one doubled engine and double for more. Its top speed is unchanged.',
  ],
} as const satisfies RuleTexts;
