import { sideName } from '#engine/roster';
import { inchesText } from '#geometry/inches';
import { endingText, pieceEditText } from '#kit/sentences';
import { activeShips, designOf, pieceOf, shipOf, systemOf } from '#rules/acta/battle';
import type { EventOf } from '#rules/acta/events';
import { costOf } from '#rules/acta/fleets/picking';
import { ACTIONS } from '#rules/acta/movement/action-list';
import { sheetFields } from '#rules/acta/sheet-fields';
import { counted, listed } from '#support/words';
import { DRAIN_NAMES, PHASE_NAMES } from '../words';
import { type SentenceContext, sentences } from './sentences';

function moveText({ piece, how, inches }: EventOf<'moved'>, { battle, earlier, who }: SentenceContext): string {
  const length = inchesText(inches);
  if (inches === 0)
    return `${who} ${pieceOf(battle, piece).heading === pieceOf(earlier, piece).heading ? 'holds still' : 'pivots'}`;
  const ways = {
    ahead: `moves ${length}`,
    astern: `goes ${length} astern`,
    shift: `appears ${length} away`,
    drift: `drifts ${length}`,
    fly: `flies ${length}`,
  };
  return `${who} ${ways[how]}`;
}

function editText({ edit }: EventOf<'edited'>, { battle, earlier, who }: SentenceContext): string {
  if (edit.type !== 'set') return pieceEditText(battle, edit, who);
  const field = sheetFields(earlier, shipOf(earlier, edit.piece)).find(({ key }) => key === edit.field);
  return `sets ${who}’s “${field?.label ?? edit.field}” to ${field?.most === 1 ? (edit.value ? 'yes' : 'no') : edit.value}`;
}

export const TURN_SENTENCES = sentences({
  fleetPicked({ side }, { battle }) {
    const designs = activeShips(battle, side).map((ship) => designOf(battle, ship));
    return `${sideName(battle, side)} takes ${counted(designs.length, 'ship')}, for ${costOf(designs)} points`;
  },
  placed: (_, { who }) => `${who} takes its place`,
  deployed: ({ side }, { battle }) => `${sideName(battle, side)} deploys`,
  turnBegan: ({ turn }) => `Turn ${turn}`,
  phaseBegan: ({ phase }) => PHASE_NAMES[phase],
  initiativeRolled({ scores, winner }, { battle }) {
    const [high, low] = scores.map(({ total }) => total).toSorted((one, other) => other - one);
    const contest = battle.phase === 'set-up' ? 'deployment roll' : 'initiative';
    return winner
      ? `${sideName(battle, winner)} wins the ${contest}, ${high} to ${low}`
      : `The ${contest} is tied at ${high}`;
  },
  rerollForced: ({ side }, { battle }) => `${sideName(battle, side)} has more scouts, and forces a re-roll`,
  firstMoverChosen: ({ side }, { battle }) => `${sideName(battle, side)} moves first`,
  actionDeclared: ({ action, drain }, { who }) =>
    `${who}: ${ACTIONS[action].name}${drain ? ` (${DRAIN_NAMES[drain]})` : ''}`,
  checked: ({ purpose, score, needed, passed }, { who }) =>
    `${who} ${passed ? 'manages' : 'fails'} to ${purpose}: ${score.total}, needing ${needed}`,
  opposed: ({ purpose, scores: [own, other], won, against }, { who, name }) =>
    `${who} ${won ? 'manages' : 'fails'} to ${purpose}: ${own.total} against ${name(against)}’s ${other.total}`,
  moved: moveText,
  withdrew: ({ how }, { who }) => `${who} ${how === 'warp' ? 'goes to warp' : 'leaves the table'}`,
  cloakChanged: ({ cloak }, { who }) => `${who} ${cloak === 'off' ? 'comes into plain sight' : 'begins to fade'}`,
  shieldsBoosted: ({ points }, { who }) => `${who} gains ${counted(points, 'shield')}`,
  shieldsLapsed: ({ points }, { who }) => `${who} loses ${counted(points, 'surplus shield')}`,
  held: ({ target }, { who, name }) => `${who} holds ${name(target)}`,
  released: ({ target }, { who, name }) => `${name(target)} is free of ${who}’s beam`,
  shuttleLaunched: ({ shuttle }, { who, battle }) =>
    `${who} launches a ${battle.shuttles[shuttle]?.suicide ? 'suicide ' : ''}shuttle`,
  shuttleRecovered: ({ ship }, { who, name }) => `${name(ship)} recovers ${who}`,
  reloaded: ({ piece, lines }, { who, battle }) =>
    `${who} reloads its ${listed(lines.map((line) => systemOf(battle, shipOf(battle, piece), line).name))}`,
  rackDepleted: ({ dice }, { who }) => `${who}’s rack is down to Drone ${dice}`,
  edited: (event, context) => `The referee ${editText(event, context)}`,
  conceded: ({ side }, { battle }) => `${sideName(battle, side)} concedes`,
  gameEnded: ({ result }, { battle }) => endingText(battle, result),
});
