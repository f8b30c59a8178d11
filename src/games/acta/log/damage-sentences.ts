import { shipOf } from '#rules/acta/battle';
import { LOCATION_NAMES } from '#rules/acta/damage/repairs';
import type { Fate } from '#rules/acta/events';
import { ACTIONS } from '#rules/acta/movement/action-list';
import { counted } from '#support/words';
import { effectsOf, lossName } from '../words';
import { sentences } from './sentences';

const FATES: Record<Fate, string> = {
  hulk: 'is a drifting hulk',
  destroyed: 'is destroyed',
  burning: 'is burning, and will explode next turn',
  exploded: 'explodes',
};

export const DAMAGE_SENTENCES = sentences({
  stealthRolled: ({ needed, points, saved, piercing }, { who }) =>
    `${who}’s Stealth ${needed}+ saves ${saved} of ${points}${piercing ? ' from natural 6s' : ''}`,
  shieldsHit({ piece, absorbed, points, halvedFrom }, { who, battle }) {
    const { shields } = shipOf(battle, piece);
    const halving = halvedFrom === null ? '' : `Front shields halve ${halvedFrom} to ${points}. `;
    return `${halving}${who}’s shields take ${absorbed}, ${shields === 0 ? 'and fall' : `leaving ${shields}`}`;
  },
  hullRolled: ({ dice, damage, criticals }, { who }) =>
    `${counted(dice.length, 'roll')} on ${who}’s hull table: ${damage} damage, ${counted(criticals, 'critical')}`,
  doorsHeld: ({ points, saved }, { who }) => `${who}’s blast doors stop ${saved} of ${points}`,
  hullDamaged: ({ piece, points, rule }, { who, battle }) =>
    `${who} takes ${points} ${rule === 'acta/criticals' ? 'extra ' : ''}damage, leaving ${Math.max(0, shipOf(battle, piece).hull)}`,
  criticalHit({ location, level, repeated }, { who, battle }) {
    const row = battle.tables.criticals[location][level - 1];
    const effects = repeated || !row ? [] : effectsOf(row);
    return `Critical on ${who}: ${LOCATION_NAMES[location]} ${level}${repeated ? ' again' : ''}${effects.length > 0 ? ` (${effects.join(', ')})` : ''}`;
  },
  lost: ({ piece, of }, { who, battle }) => `${who} loses its ${lossName(battle, shipOf(battle, piece), of)}`,
  marinesKilled: ({ marines }, { who }) => `${who} loses ${counted(marines, 'marine')}`,
  actionLost: ({ action }, { who }) => `${who} can no longer carry out ${ACTIONS[action].name}`,
  crippled: (_, { who }) => `${who} is crippled`,
  wrecked: ({ fate }, { who }) => `${who} ${FATES[fate]}`,
  shuttleLost: (_, { who }) => `${who} is destroyed`,
  repairRolled: ({ location, levels }, { who }) =>
    `${who} ${levels === 0 ? 'fails to repair' : `repairs ${counted(levels, 'level')} of`} its ${LOCATION_NAMES[location]}`,
  escalationRolled: ({ location, worse }, { who }) =>
    `${who}’s ${LOCATION_NAMES[location]} critical ${worse ? 'escalates' : 'gets no worse'}`,
});
