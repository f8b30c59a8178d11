import { sideName } from '#engine/roster';
import { squareOfCell } from '#geometry/square';
import { ownDesigns, type PositionWriter, unlessUsual } from '#kit/position-writer';
import { designOf, forceOf, isFlyer, unitsOf } from '#rules/company/battle';
import { terrainAt } from '#rules/company/board/terrain';
import { SHIPPED_DESIGNS } from '#rules/company/design';
import { OPEN_GROUND } from '#rules/company/scenario/schema';
import type { Battle, Unit } from '#rules/company/state';
import type { Company } from '#rules/company/types';
import { sequence, sum } from '#support/lists';

/** Its waves to come. Those that found no room join the first of them. */
function wavesOf(battle: Battle, side: string) {
  const waiting = unitsOf(battle, side).filter((unit) => unit.status === 'reserve' && !isFlyer(battle, unit)).length;
  const { waves } = forceOf(battle, side);
  const later = waves.filter(({ turn }) => turn > Math.max(1, battle.turn));
  const due = waiting - sum(later.map(({ units }) => units));
  return waves.length === 0 ? [] : [...(due > 0 ? [{ turn: Math.max(1, battle.turn), units: due }] : []), ...later];
}

export const position: PositionWriter<Company> = {
  opens: ({ type }) => type === 'turnBegan',
  momentOf: (battle) => (battle.turn > 0 ? `turn ${battle.turn} for ${sideName(battle, battle.activeSide)}` : 'turn 1'),
  passing: ['tookCover'],

  board({ open: battle }) {
    const { map, turn, turnLimit, activeSide, firstSide, objectives, attacker } = battle;
    const letterAt = (col: number, row: number) => terrainAt(battle, squareOfCell({ col, row }))?.letter ?? OPEN_GROUND;
    return {
      turnLimit,
      start: turn > 0 ? { turn, side: activeSide, second: unlessUsual(activeSide !== firstSide, false) } : undefined,
      map: sequence(map.rows, 1).map((row) =>
        sequence(map.columns, 1)
          .map((col) => letterAt(col, row))
          .join(' '),
      ),
      objectives: objectives.map(({ square }) => square),
      attacker: attacker ?? undefined,
      designs: ownDesigns(battle.designs, SHIPPED_DESIGNS),
    };
  },

  side: ({ open: battle }, side) => ({
    deploy: forceOf(battle, side).zone,
    waves: wavesOf(battle, side),
    holds: battle.objectives.flatMap(({ square, holder }) => (holder === side ? square : [])),
    leadersLost: unlessUsual(forceOf(battle, side).vacancies, 0),
  }),

  fate: (_, { status }: Unit) => ({ fate: status }),

  place: (_, unit: Unit) => ({
    square: unit.square ?? undefined,
    aboard: unit.carrier ?? undefined,
    shaken: unlessUsual(unit.shaken, false),
    overwatch: unlessUsual(unit.overwatch, false),
    tookCover: unlessUsual(unit.tookCover, false),
  }),

  damage: ({ open: battle }, unit: Unit) => ({
    rank: unlessUsual(unit.rank ?? undefined, designOf(battle, unit).rank),
    hits: unlessUsual(unit.hits, 0),
  }),
};
