import { inchesText } from '#geometry/inches';
import { shipOf, systemOf } from '#rules/acta/battle';
import { unique } from '#support/lists';
import { capitalised, counted, listed } from '#support/words';
import { DEFENCE_NAMES, seekersText } from '../words';
import { type SentenceContext, sentences } from './sentences';

const THINNINGS = { bleed: 'Lost to energy bleed', range: 'Astray at long range', evasion: 'Evaded' };

function stoppedText(stopped: number, { earlier }: SentenceContext): string {
  return stopped === 0 ? 'nothing' : seekersText(earlier.wave?.kind ?? 'drone', stopped);
}

export const FIRE_SENTENCES = sentences({
  lockedOn: ({ target, effect }, { who, name }) =>
    effect === 'stealth'
      ? `${who} worsens ${name(target)}’s Stealth by 1`
      : `${who} will give one system re-rolls against ${name(target)}`,
  attackDeclared: ({ shots }, { who, name }) =>
    shots.length > 0
      ? `${who} attacks ${listed(unique(shots.map(({ target }) => name(target))))}`
      : `${who} holds its fire`,
  shotLost: ({ piece, line, reason }, { battle }) =>
    `${systemOf(battle, shipOf(battle, piece), line).name} is wasted. ${reason}`,
  salvoRolled({ weapon, range, needed, hits, sixes, rerolled }, { who }) {
    const aim = `${weapon} on ${who}${range === null ? '' : ` at ${inchesText(range)}`}, ${needed}+`;
    const notes = [
      sixes > 0 && counted(sixes, 'natural 6', 'natural 6s'),
      rerolled > 0 && `${rerolled} re-rolled`,
    ].filter(Boolean);
    return `${aim}: ${hits === 0 ? 'no hits' : counted(hits, 'hit')}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  },
  waveLaunched: ({ kind, strength, target }, { who, name }) =>
    kind === 'shuttle'
      ? `${who} dives at ${name(target)}`
      : `${who} launches ${seekersText(kind, strength)} at ${name(target)}`,
  waveClosed: (_, { who }) => `The attack closes on ${who}`,
  waveThinned: ({ by, stopped }, context) => `${THINNINGS[by]}: ${stoppedText(stopped, context)}`,
  defended: ({ kind, stopped, ratingLost }, context) =>
    `${context.who} stops ${stoppedText(stopped, context)} with its ${DEFENCE_NAMES[kind]}${ratingLost ? ', whose rating drops by 1' : ''}`,
  waveStruck: ({ weapon, points }, { who }) => `${capitalised(weapon)} strikes ${who} for ${points}`,
  raided: ({ target, dice, lost, criticals }, { who, name }) =>
    `${who} raids ${name(target)} with ${counted(dice.length, 'marine')}: ${counted(criticals, 'critical')}, ${lost} lost`,
});
