import type { RuleTexts } from '#engine/catalogue';

export const HOUSE_RULES = {
  'acta/errata-long-seekers': [
    'Seekers roll to hit beyond 18″',
    'From the 2012 errata. They roll as any weapon does, but a 6 still does not pass the shields.',
  ],
  'acta/errata-drone-limit': [
    'Three ships’ drones to a target',
    'From the 2012 errata. At most three ships may send drones at one ship in a turn.',
  ],
  'acta/measuring': [
    'Measuring',
    'Measure from centre to centre, at any time. Positions are kept to a thousandth of an inch, and headings and bearings to a tenth of a degree. A range is rounded up to a thousandth, and the number shown is the one that is ruled on.',
  ],
  'acta/fleets': [
    'Picking a fleet',
    'A side spends up to the limit on the ships of one fleet, and may add freelances. The first side picks first.',
  ],
  'acta/deployment': [
    'Deployment',
    'The loser of an initiative roll deploys first. Each side has a zone: unless the scenario says otherwise, within 6″ of its long edge.',
  ],
  'acta/initiative': ['Initiative', 'Two dice, plus the fleet’s modifier and its best Command. Ties are rolled again.'],
  'acta/tied-checks': ['Tied checks', 'A tied opposed check goes against the ship that is making the attempt.'],
  'acta/reverse': ['Going astern', 'Instead of moving ahead, a ship may go up to 4″ straight astern, with no turn.'],
  'acta/bases': [
    'Bases',
    'A base is 2″ across. Bases may overlap, but a move may not end with a ship’s centre on another’s base.',
  ],
  'acta/drifting': [
    'Drifting',
    'Wrecks, and ships whose Impulse Drive is gone, go 6″ straight ahead in the End Phase.',
  ],
  'acta/planets': ['Planets', 'Nothing may move into a planet. A ship that drifts into one is destroyed.'],
  'acta/asteroid-check': [
    'Asteroids',
    'One check covers a move, at the highest density met. Failure is an attack with a die for each inch moved or part of one, Accurate +2 and Multihit D6, whose 6s pass the shields.',
  ],
  'acta/long-range': ['Long range', 'Long range is anything beyond half the weapon’s range. Exactly half is short.'],
  'acta/natural-rolls': [
    'Natural rolls',
    'A 1 always misses and a 6 always hits. On the hull table a 1 is modified like any other roll.',
  ],
  'acta/split-fire': [
    'Declared fire',
    'A line’s dice may be shared among targets, except a plasma torpedo’s. A declared line is spent even if its target is gone before it fires.',
  ],
  'acta/salvo-order': [
    'Within a salvo',
    'Stealth comes first, then halving, shields, the hull table and criticals. A ship’s fate is rolled when the salvo, or the wave, is over.',
  ],
  'acta/idle-ships': [
    'Ships with no shot',
    'In the Attack Phase a ship that has no legal shot is passed over, and does not use up its side’s go.',
  ],
  'acta/weapon-table': [
    'The weapons',
    'The ranges and traits of the weapons are from memory and reports of play, and every ship is our own.',
  ],
  'acta/critical-table': ['The critical tables', 'Only part of each track is known. The rest is our own.'],
  'acta/wreck-table': [
    'The fate of a wreck',
    'Roll a die plus the damage beyond zero. Up to 6 it is a drifting hulk; to 11 it breaks up; to 17 it blows up in next turn’s End Phase; from 18, at once. The blast has half its Damage in dice, rounded up, and at most 15.',
  ],
  'acta/repairs-restore': [
    'What a repair restores',
    'A trait, weapon line or shield maximum comes back when the level that took it is repaired. Marines, shield points and traits lost to crippling do not.',
  ],
  'acta/drain-details': [
    'Paying for power drain',
    'The one weapon system is whichever the ship uses first. A ship drained by a critical makes its choice the same way, by what it fires. All Power to Engines cannot be paid for with speed. A drain stays even if its action is lost.',
  ],
  'acta/action-details': [
    'Special actions in detail',
    'An evading ship’s own attacks take −1. A turn added by a High Energy Turn does not restart the run toward an ordinary one. Blast doors guard the hull alone. Overloading applies to all of a ship’s photons and disruptors.',
  ],
  'acta/defence-details': [
    'Defensive fire in detail',
    'Phasers hit on 4+ with Accurate and no range penalty, and need the launcher in arc. Each drone die cancels one drone. Only phasers work against plasma, and each torpedo is an attack of its own. A ship that protects a friend measures range and arc to that friend.',
  ],
  'acta/seeker-order': [
    'A seeker’s flight',
    'Energy bleeds, then come evasion, defensive fire, damage dice, Stealth and shields. A ship that went more than 12″ on All Power to Engines may evade too, unless the launcher is in its F arc.',
  ],
  'acta/scout-lock': [
    'Locking on',
    'As the Attack Phase opens, each scout may try for one enemy within 36″ and in sight, with a check at 8. Instead of giving re-rolls, the lock may worsen the target’s Stealth by 1 for the turn; two such locks do no more than one.',
  ],
  'acta/tractor-details': [
    'Holding a ship',
    'A hold lasts from turn to turn and takes up one beam. It ends beyond 2″, or when the holder lets go as it is activated. The victim tries to break free when it is activated. A held ship cannot go to warp. Size is printed Damage, and there is no towing.',
  ],
  'acta/raid-table': [
    'Raid results',
    'Each marine rolls a die: on 1 or 2 it is lost, and on 5 or 6 it causes a critical at a random location.',
  ],
  'acta/shuttle-details': [
    'Shuttles in detail',
    'A ship may launch one a turn, or two with Quick Launch. They are ordered as it moves, and leave in the End Phase. They fly 6″ in any direction after all the ships, and any hit destroys one. A suicide shuttle strikes as one drone.',
  ],
  'acta/scoring': ['Scoring', 'Each ship counts once, in its best category. There is no bonus for holding the table.'],
  'acta/referee': [
    'The referee',
    'A referee may place, add, remove or hand over a piece, and set any number on a sheet. A ship that is removed scores nothing. A declared shot that an edit makes illegal is wasted.',
  ],
} as const satisfies RuleTexts;
