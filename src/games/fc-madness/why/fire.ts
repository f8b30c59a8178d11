import type { Working } from '#kit/teaching';
import { isShip, pieceOf, seekerOf, shipOf } from '#rules/fc-madness/battle';
import { makeEnergyText as points, total } from '#rules/fc-madness/energy';
import type { EventOf } from '#rules/fc-madness/events';
import { cellRead, firingCost, UNROLLED } from '#rules/fc-madness/fire/direct-fire';
import { interferenceOn, lingeringInterference, weaponsAt } from '#rules/fc-madness/fire/interference';
import { sightingOf } from '#rules/fc-madness/fire/sighting';
import { boostOf, gunOf } from '#rules/fc-madness/guns';
import { plasmaWarhead, warheadOf } from '#rules/fc-madness/seekers/payloads';
import type { Battle, Seeker } from '#rules/fc-madness/state';
import { bandOf } from '#rules/fc-madness/tables';
import { factsOf, isPlasma, PLASMA_TYPES } from '#rules/fc-madness/weapons';
import { groupBy, sum } from '#support/lists';
import { signed } from '#support/words';
import { profileName, salvoName } from '../words';
import { cite, type Line, linesOf, type Workings } from './workings';

type Shot = EventOf<'shotResolved'>;

const modifiedRoll = ({ die, modifiers }: Shot) => die + sum(modifiers.map(({ amount }) => amount));

function rangeLines(battle: Battle, shot: Shot): Line[] {
  const [ship, target] = [shipOf(battle, shot.ship), pieceOf(battle, shot.target)];
  const hexes = sightingOf(ship, target).range;
  if (hexes === shot.range) return [];
  return isShip(target) && target.cloak.fade > 0
    ? [cite('fc-madness/cloak', `The cloak makes range ${hexes} seem ${shot.range}`)]
    : [cite('fc-madness/card-adjust-range', `A card makes range ${hexes} count as ${shot.range}`)];
}

function interferenceLines(battle: Battle, { ship, target, penalty, pulse = 1 }: Shot): Line[] {
  if (!penalty || pulse > 1) return [];
  const [all, lingering] = [interferenceOn(battle, ship, target), lingeringInterference(battle, target)];
  const text = `Interference: ${lingering} from earlier fire + ${all - lingering} from other ships now = ${all}`;
  return [cite('fc-madness/interference', `${text}, shared among ${weaponsAt(battle, ship, target).length}`)];
}

function warheadLines({ tables }: Battle, { profile: { type, mode, overload } }: Shot, hexes: number): Line[] {
  if (isPlasma(type)) return [`A bolt does half of its warhead of ${plasmaWarhead(tables, type, hexes)}`];
  if (mode === 'overload' && overload !== undefined)
    return [cite('fc-madness/overload-pool', `${tables.photon.damage} + 2 × ${points(overload)} overload energy`)];
  const { times = 1 } = boostOf(gunOf(tables, type), mode) ?? {};
  return [times !== 1 && `That is the table’s damage × ${times} for the ${mode}, rounded down`];
}

function shotCell({ tables }: Battle, shot: Shot): Working['cell'] {
  const {
    profile: { type },
    range,
  } = shot;
  const gun = gunOf(tables, type);
  const { row, column } = cellRead(gun, range, gun.hit ? 1 : modifiedRoll(shot));
  return column < gun.bands.length ? { table: isPlasma(type) ? 'bolt' : type, row, column: column + 1 } : undefined;
}

function rollLines(shot: Shot): Line[] {
  const { range, die, modifiers, needed, damage, lostToCloak, pulse } = shot;
  const [roll, hit] = [modifiedRoll(shot), damage + lostToCloak + (shot.lostToField ?? 0)];
  if (die === UNROLLED)
    return [`${pulse ? 'An earlier pulse locked' : 'It cannot miss an ESG’s field'}: ${hit} damage at range ${range}`];
  return [
    `Rolled ${die} at range ${range}`,
    ...modifiers.map(({ amount, reason, rule }) => cite(rule, `${signed(amount)} for ${reason}`)),
    needed === null ? `${roll} reads ${hit} damage` : `${roll} against ${needed} or less: ${hit} damage`,
  ];
}

function seekerLines({ tables }: Battle, seeker: Seeker): Line[] {
  const { payload, name, damage } = seeker;
  if (payload.kind !== 'plasma') return [`${name}: ${warheadOf(tables, seeker)}`];
  const table = plasmaWarhead(tables, payload.type, payload.flown);
  const weakening = table * (payload.enveloping ? 2 : 1) - warheadOf(tables, seeker);
  return [
    cite(
      'fc-madness/plasma',
      `${name}: a ${factsOf(payload.type).name} at hex ${payload.flown} of its flight has ${table}`,
    ),
    payload.enveloping && cite('fc-madness/plasma-modes', '×2 for enveloping'),
    weakening > 0 && `−${weakening} for ${damage} damage taken`,
  ];
}

export const FIRE_WORKINGS: Workings = {
  fireDeclared: ({ shots, cost }, { before: { tables } }) => ({
    lines: linesOf(
      ...groupBy(
        shots.map(({ profile }) => profile),
        profileName,
      ).map((like) => `${salvoName(like)}: ${points(total(like.map((each) => firingCost(tables, each))))}`),
      `= ${points(cost)} energy, from the capacitor and stored overloads first`,
    ),
  }),

  shotResolved(shot, { before, dice }) {
    const { die, damage, lostToCloak, lostToField = 0, profile } = shot;
    const hit = damage + lostToCloak + lostToField;
    const cloakDie = dice[die === UNROLLED ? 0 : (gunOf(before.tables, profile.type).dice ?? 1)];
    const hexes = sightingOf(shipOf(before, shot.ship), pieceOf(before, shot.target)).range;
    const cloak = cloakDie ? `Rolled ${cloakDie} for the cloak` : 'The cloak halves it';
    return {
      lines: linesOf(
        ...rangeLines(before, shot),
        ...interferenceLines(before, shot),
        ...rollLines(shot),
        ...(hit > 0 ? warheadLines(before, shot, hexes) : []),
        (lostToCloak > 0 || cloakDie !== undefined) &&
          cite('fc-madness/cloak', `${cloak}: ${damage + lostToField} of ${hit} gets through`),
        lostToField > 0 && cite('fc-madness/esg', `−${lostToField} for the ESG’s field = ${damage}`),
      ),
      cell: shotCell(before, shot),
    };
  },

  addFired: ({ die, needed, hit }) => ({
    lines: linesOf(`Rolled ${die} against ${needed} or less: ${hit ? 'a hit, which kills' : 'a miss'}`),
    cell: { table: 'add', row: 0, column: die },
  }),

  seekersStruck({ seekers, damage }, { before }) {
    const struck = seekers.map((id) => seekerOf(before, id));
    const [torpedo] = struck.flatMap(({ payload }) => (payload.kind === 'plasma' ? [payload] : []));
    return {
      lines: linesOf(...struck.flatMap((seeker) => seekerLines(before, seeker)), `= ${damage} damage`),
      cell: torpedo && {
        table: 'plasma',
        row: PLASMA_TYPES.indexOf(torpedo.type),
        column: bandOf(before.tables.plasma.bands, torpedo.flown) + 1,
      },
    };
  },
};
