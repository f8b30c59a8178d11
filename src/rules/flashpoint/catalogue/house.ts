import type { RuleTexts } from '#engine/catalogue';

export const HOUSE_RULES = {
  'flashpoint/map': [
    'The map',
    'This map is ours, not the original’s, and a scenario may bring another. Range is counted in grids, and nothing blocks fire. A capital ship flies straight ahead on one of six headings and pays to turn; small craft go any way. There are no firing arcs.',
  ],
  'flashpoint/action-costs': [
    'Action costs',
    'Most AP costs are ours, not the original’s. Each weapon line fires once a turn, and small craft make one attack run. Lines left over when a target is destroyed are neither fired nor paid for. A gravity field stops enemy jumps within 2 grids until its ship’s next turn. Breaking a lock costs as much as making one.',
  ],
  'flashpoint/units': [
    'Units',
    'The units and their numbers are ours, not the original’s. Ions wear down the durability of anything that is not a capital ship. A capital ship’s warheads never run out.',
  ],
  'flashpoint/damage-control': [
    'Damage control',
    'Each AP mends 5 points of hull, armor or systems, even on a critical or disabled ship. Armor waits until the hull is whole. Shields cannot be mended in battle.',
  ],
  'flashpoint/hangars': [
    'Hangars',
    'The mothership pays 1 AP for each unit that it launches or recovers, in its own grid and not while landed. Whatever is aboard a ship is lost with it.',
  ],
  'flashpoint/patrol-duty': [
    'Staying on patrol',
    'A patrol may attack small craft in its own grid on later turns and stay on patrol. Any other attack, or a move, ends the patrol. An engaged unit attacks only its patrol. Small craft that are already in a patrol’s grid engage it by attacking it, or by choice.',
  ],
  'flashpoint/transport': [
    'Carrying troops',
    'A landed transport pays 1 AP a turn to load and unload any of its troops. Troops move freely between a ship and the auxiliaries in its hangar.',
  ],
  'flashpoint/ground-combat': [
    'Ground combat',
    'The surface is one battlefield, and each boarded ship another. In its turn each ground unit attacks one enemy there, by UCR, unless it has just unloaded or boarded. Only infantry board.',
  ],
  'flashpoint/facilities': [
    'Facilities',
    'A planetary shield stops every attack from above on its side, but not landings. An underground network gives its infantry +2 UCR. An ion battery fires once a turn at a capital ship in a home grid. A fighter base houses and reloads two squadrons, which it launches into H2 for nothing.',
  ],
  'flashpoint/victory': [
    'Victory',
    'The attacker wins a space battle when no undisabled enemy capital ship is outside X, an invasion when only its troops hold the surface, and a conquest when neither such a ship nor a garrison is left. The defender wins if every attacker is destroyed or gone, or has ended two rounds running in X after its first, or at the round limit. A campaign goes to the most systems, then to the stronger forces.',
  ],
  'flashpoint/campaign': [
    'The campaign day',
    'At dawn ships cool down and repair, and small craft rearm. Each side then gives its fleet orders, a different side first each day. Then every system with an enemy in it is fought over to the end, once a day at most. Ships in peaceful systems can be called as reinforcements, and a holder’s ships that jump in after the enemy count as such.',
  ],
  'flashpoint/retreat': [
    'Retreat',
    'After a campaign battle the losers jump to a system that they hold. Their troops on the ground, and crippled ships that nobody tows, are lost. Standing facilities go to the winner.',
  ],
  'flashpoint/prizes': [
    'Prizes',
    'A deflagged ship is taken with the craft in its hangar, and has no AP until the next round. A ship towed to an enemy system can be boarded there. Outside a battle a boarding action is fought to its end at once, defenders first.',
  ],
  'flashpoint/jump-cost': [
    'The cost of a jump',
    'The original gives a jump both as 1 AP and as 3 for a heavy ship. Here heavy ships pay 3 and all others 1, and that payment is the shortfall with which they arrive.',
  ],
  'flashpoint/rounding-step': [
    'Round once for each attack',
    'A unit’s damage is rounded down once for all the lines that it fires together. Switched off, each weapon line is rounded down on its own.',
  ],
  'flashpoint/referee': [
    'The referee',
    'A referee may place, add, remove or hand over any unit and set any number on its sheet. A patrol, gravity field or tractor lock lasts through an edit if it can. A hidden garrison is out of reach until it is scanned.',
  ],
} as const satisfies RuleTexts;
