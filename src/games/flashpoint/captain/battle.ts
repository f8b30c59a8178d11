import type { Advice } from '#engine/captain';
import type { Random } from '#engine/random';
import { partyOf } from '#rules/flashpoint/capture/boarding';
import { volleyOf } from '#rules/flashpoint/combat/attack';
import type { Track } from '#rules/flashpoint/combat/damage';
import { apToMend } from '#rules/flashpoint/combat/repairs';
import { idsOf } from '#rules/flashpoint/events';
import { DEEP_SPACE } from '#rules/flashpoint/map';
import type { PlainOrderType } from '#rules/flashpoint/order-schema';
import { callableBy } from '#rules/flashpoint/sequence/reinforcements';
import { activeSide, commandedUnits } from '#rules/flashpoint/sequence/turns';
import type { Unit, War } from '#rules/flashpoint/state';
import { designOf, enemiesOf, isCapital, isCraft, isKind } from '#rules/flashpoint/war';
import { bestBy, firstOf } from '#support/choosing';
import { unique } from '#support/lists';
import { damageOf, fateOf } from '../words';
import { advise } from './advise';
import { worthOf } from './appraisal';
import { adviseMove, isLander } from './helm';
import { adviseRetreat } from './retreat';
import type { Style } from './style';

function adviseAttack(
  war: War,
  own: readonly Unit[],
  enemies: readonly Unit[],
  style: Style,
  random: Random,
): Advice | undefined {
  const plans = enemies.flatMap((target) => {
    const volley = volleyOf(war, own, target);
    const units = unique(volley.hits.map(({ unit }) => unit));
    const worth =
      (worthOf(war, target, volley, style) / Math.sqrt(Math.max(1, volley.hits.length))) *
      (1 + (style.whim * random.int(0, 30)) / 100);
    return worth > 0 ? [{ target, volley, units, worth }] : [];
  });
  const best = bestBy(plans, ({ worth }) => worth);
  if (!best) return undefined;
  const fate = fateOf(best.target, best.volley.left);
  const reason = `Attack ${best.target.name} for ${damageOf(best.volley.hits)}: ${fate ? `it will be ${fate}` : 'no other shot does more harm'}.`;
  return { answer: { type: 'attack', units: best.units, target: best.target.id }, reason };
}

function adviseMending(war: War, ship: Unit, tracks: readonly Track[]): Advice | undefined {
  return firstOf(tracks, (track) => {
    const ap = Math.min(ship.ap, apToMend(war, ship, track));
    return ap > 0
      ? advise(war, { type: 'mend', units: [ship.id], track, ap }, `Mend the ${track} of %: the AP have no better use.`)
      : undefined;
  });
}

/** Tries each duty in order of urgency. Every one spends AP or a deed, so the turn always ends. */
export function adviseInBattle(war: War, style: Style, random: Random): Advice {
  const own = commandedUnits(war);
  const enemies = enemiesOf(war, activeSide(war));
  const ships = own.filter((unit) => isCapital(war, unit));
  const plain = (type: PlainOrderType, units: readonly Unit[], why: string) => () =>
    advise(war, { type, units: idsOf(units) }, why);
  const boarders = own.filter((unit) => isKind(war, unit, 'auxiliary') && partyOf(war, unit).length > 0);
  const cripples = enemies.filter(({ isDisabled }) => isDisabled);
  const isUnderFire = (unit: Unit) => unit.place !== DEEP_SPACE;
  const isGuarding = (unit: Unit) =>
    ships.some(({ place }) => place === unit.place) && enemies.some((enemy) => isCraft(war, enemy));
  const capture = (target: Unit) =>
    advise(
      war,
      { type: 'board', units: idsOf(boarders), target: target.id },
      `Board ${target.name} from %, to take it as a prize.`,
    ) ??
    (boarders.length > 0
      ? advise(
          war,
          { type: 'tractor', units: idsOf(ships), target: target.id },
          `Lock on with %, so that ${target.name} can be boarded.`,
        )
      : undefined);
  const attack = () => adviseAttack(war, own, enemies, style, random);

  const duties = [
    plain('call', callableBy(war, activeSide(war)), 'Call %: every ship counts.'),
    () =>
      firstOf(
        ships.filter(({ isDisabled }) => isDisabled),
        (ship) => adviseMending(war, ship, ['systems']),
      ),
    () => adviseRetreat(war, own),
    plain('break-lock', ships, 'Break the lock on % before it is boarded.'),
    plain('raise-bank', ships.filter(isUnderFire), 'Raise a bank on %: the last one is empty.'),
    () => firstOf(cripples, capture),
    plain('launch', own, 'Launch %: they do no good in the hangar.'),
    plain(
      'land',
      own.filter(
        (unit) => isLander(war, unit) && (isCraft(war, unit) || !enemies.some((enemy) => isCapital(war, enemy))),
      ),
      'Land %: the planet must be taken on the ground.',
    ),
    plain('unload', own, 'Unload %, to fight for the surface.'),
    () => (style.firesFirst ? attack() : undefined),
    () =>
      firstOf([...ships, ...own.filter((unit) => isCraft(war, unit))], (unit) => adviseMove(war, unit, style, random)),
    attack,
    plain(
      'recover',
      own.filter(({ hasWarheads }) => !hasWarheads),
      'Recover %, to reload warheads.',
    ),
    plain(
      'patrol',
      own.filter((unit) => isKind(war, unit, 'fighter') && isGuarding(unit)),
      'Put % on patrol, to screen the ships here.',
    ),
    plain(
      'interdict',
      ships.filter((ship) => designOf(war, ship).gravity && war.dayLimit !== null),
      'Raise the field of %, so that no enemy escapes.',
    ),
    () => firstOf(ships, (ship) => adviseMending(war, ship, ['hull', 'armor', 'systems'])),
  ];
  return (
    firstOf(duties, (duty) => duty()) ?? {
      answer: { type: 'end' },
      reason: 'End the turn: nothing useful is left to do.',
    }
  );
}
