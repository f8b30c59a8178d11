import type { RuleTexts } from '#engine/catalogue';

export const HOUSE_RULES = {
  'company/points': [
    'Points',
    'The source has no points, so these serve for picking forces: 2 for each point of armour over 6, 1 for each square of range, 2 for each square of move and each special weapon, 1 for each passenger, 3 for each psychic grade, 4 for a leader and 6 for a flyer.',
  ],
  'company/two-hit-scope': [
    'Troops take two hits',
    'A score that matches or beats a troop’s armour is one hit, which is permanent and neither shakes it nor ends its overwatch; the second hit eliminates it. Switched off, troops are shaken and eliminated like any other unit.',
  ],
  'company/diagonals': [
    'Free diagonals',
    'Every diagonal step counts as one square. Switched off, a move or a shot may include only one diagonal step.',
  ],
  'company/tie-break': [
    'Losses break a tie',
    'If both sides hold as many objectives at the end, the one that has lost fewer units wins. Switched off, that is a draw.',
  ],
  'company/take-cover': [
    'Taking cover',
    'Troops that take cover in the open count as in cover until they move, attack or support.',
  ],
  'company/one-reroll': [
    'One re-roll',
    'An attack has at most one re-roll, which the attacker picks from those that the primary’s weapons and a shaken target allow. Assault and power weapons need a score below the armour; the others may also be risked on a match.',
  ],
  'company/sight-corners': [
    'Tracing sight',
    'Sight runs from centre to centre, and the two end squares never block it. Any unit between blocks a primary attacker. A line exactly through a corner is blocked only if the squares on both sides block.',
  ],
  'company/stacking': [
    'One unit to a square',
    'A square holds one unit, not counting flyers. A move may pass through friends but not through enemies.',
  ],
  'company/embark': ['Boarding', 'A troop boards a friendly transport that has room by moving into its square.'],
  'company/objectives': [
    'Objectives',
    'An objective belongs to the last side to have a unit stop on it. Flyers take none.',
  ],
  'company/sequence': [
    'Sequence of play',
    'The sides deploy in the order of the scenario, then roll off, and the higher die goes first. Each side plays once in a turn. A player may end a turn early, and then rolls for no more AP.',
  ],
  'company/deployment': [
    'Deployment',
    'A player arranges their units freely in the scenario’s zone. Troops may start aboard a transport. Flyers wait off the board.',
  ],
  'company/waves': [
    'Waves',
    'A wave arrives at the start of its side’s turn, at no cost, on an edge picked by a die: 1 north, 2 east, 3 south, 4 west, and 5 or 6 is rolled again. The player picks its units. Any that find no room come next turn.',
  ],
  'company/victory': [
    'Victory',
    'After the last turn, the side with more objectives wins, or the attacker wins if it holds as many as the scenario asks. A side with no units left, on the board or to come, loses at once.',
  ],
  'company/ground-rulings': [
    'Rulings on movement',
    'Entering terrain ends a move. A diagonal step cannot squeeze between two squares that are closed or held by the enemy. Monsters may enter buildings and trees. An advance is free, and is skipped if the attacker cannot stand in the square.',
  ],
  'company/action-rulings': [
    'Rulings on actions',
    'A free move, supporting, reorganising and being promoted each count as one of a unit’s two actions. A veteran has its free AP every turn, for its own actions other than promotion. Each lost leader allows one promotion.',
  ],
  'company/support-rulings': [
    'Rulings on support',
    'The primary counts toward the bonus. A supporter must be unshaken, with its own range and sight, though ordnance may use a spotter. Supporting ends its turn but not its overwatch. A troop with an action left may support in the turn that it goes on overwatch. Nobody fires in the enemy’s turn.',
  ],
  'company/transport-rulings': [
    'Rulings on transports',
    'Stepping out is a move and an action for the passenger, and neither for the transport. A bail-out roll has no bonus or re-roll and meets the armour in the open. The owner places the survivors; one with no free square is lost.',
  ],
  'company/flyer-rulings': [
    'Rulings on flyers',
    'Every sortie costs 2 AP, and its attack may be left out. The flyer stays where it was put and can be attacked there. It sees over units, blocks nothing, gains nothing from hills and never advances.',
  ],
  'company/psychic-rulings': [
    'Rulings on psychics',
    'A psychic may use its ordinary weapons instead. Its powers need sight, have no bonus, and are the target’s one attack of the turn. With a single 1 they still take effect. A mishap is judged on the dice that stand. Confusion and mishaps shake troops and do not wound them.',
  ],
  'company/referee': [
    'The referee',
    'A referee may add or move a unit, remove it with its passengers, or correct its hits and whether it is shaken. A unit that is moved keeps its overwatch and cover. An attack by or on a removed unit is dropped. A side’s AP are one pool, so handing over any unit hands over the whole company.',
  ],
} as const satisfies RuleTexts;
