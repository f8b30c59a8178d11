import type * as z from 'zod';
import type { Point } from '#geometry/point';
import { allSquares, type Square, squareCentre, squareOfCell, stepsBetween } from '#geometry/square';
import type { Brush, Workshop } from '#kit/workshop';
import { STARTER } from '#kit/workshop';
import { designOf, unitOf } from '#rules/company/battle';
import { TERRAIN } from '#rules/company/board/terrain';
import type { Design } from '#rules/company/design';
import { designSchema, pointsOf, SHIPPED_DESIGNS } from '#rules/company/design';
import { OPEN_GROUND, type scenarioSchema, squaresOfArea } from '#rules/company/scenario/schema';
import type { Company } from '#rules/company/types';
import { isLate } from '#rules/shared/missions/scenario';
import { sum, toggled, unique, withId } from '#support/lists';
import { capitalised } from '#support/words';
import { modelOf } from './models';
import { paper } from './paper';
import { position } from './position';
import { printed } from './printed';

type Draft = z.input<typeof scenarioSchema>;
type Unit = Draft['sides'][number]['units'][number];

const squareUnder = ({ x, y }: Point): Square => squareOfCell({ col: Math.floor(x) + 1, row: Math.floor(y) + 1 });

function groundBrush(name: string, letter: string): Brush<Draft> {
  const paintRow = (row: string, x: number) =>
    [...row.replaceAll(/\s/g, '')]
      .map((old, col) => (col !== Math.floor(x) ? old : old === letter ? OPEN_GROUND : letter))
      .join(' ');
  return {
    name,
    paint: (draft, { x, y }) => ({
      ...draft,
      map: draft.map.map((row, index) => (index === Math.floor(y) ? paintRow(row, x) : row)),
    }),
  };
}

const brushes: Brush<Draft>[] = [
  ...Object.entries(TERRAIN).map(([type, { letter }]) => groundBrush(capitalised(type), letter)),
  {
    name: 'Objective',
    paint: (draft, at) => ({ ...draft, objectives: toggled(draft.objectives ?? [], squareUnder(at)) }),
  },
  {
    name: 'Deployment zone',
    paint: (draft, at, side) => ({
      ...draft,
      sides: draft.sides.map((each, index) =>
        index === side
          ? { ...each, deploy: toggled(unique(each.deploy?.flatMap(squaresOfArea) ?? []), squareUnder(at)) }
          : each,
      ),
    }),
    marks: (draft, side) => draft.sides[side]?.deploy?.flatMap(squaresOfArea).map(squareCentre) ?? [],
  },
];

/** company/waves: together they bring every unit that has no place, and the last takes up any change. */
function withWavesRecounted(draft: Draft, side: Draft['sides'][number]): Draft['sides'][number] {
  const isFlyer = ({ design }: Unit) =>
    withId([...(draft.designs ?? []), ...SHIPPED_DESIGNS], design)?.kind === 'flyer';
  const due = side.units.filter((unit) => !unit.square && !unit.aboard && !isLate(unit) && !isFlyer(unit)).length;
  if (!side.waves?.length || due === 0) return side;
  const waves = side.waves.map((wave, index, all) => {
    const left = due - sum(all.slice(0, index).map(({ units }) => units));
    return { ...wave, units: index === all.length - 1 ? left : Math.min(left, wave.units) };
  });
  return { ...side, waves: waves.filter(({ units }) => units > 0) };
}

export const workshop: Workshop<Company, Draft, Unit> = {
  designSchema,
  printed,
  unitsField: 'units',
  pointsOf,
  modelOf,
  groupOf: ({ army }: Design) => army ?? 'other',
  forceOf: ({ army = 'other', kind }: Design) => (kind === 'flyer' ? undefined : army),
  sizes: [5, 8, 12],
  recount: (draft) => ({ ...draft, sides: draft.sides.map((side) => withWavesRecounted(draft, side)) }),
  paper,
  position,
  starter: (design) => ({
    ...STARTER.heading,
    ruleset: 'company',
    turnLimit: 10,
    map: Array.from({ length: 8 }, () => '. '.repeat(12).trim()),
    objectives: ['G5'],
    sides: [
      { ...STARTER.blue, units: [{ id: 'blue-1', design, square: 'D4' }] },
      { ...STARTER.orange, units: [{ id: 'orange-1', design: 'raider-mob', square: 'K5' }] },
    ],
  }),
  newUnit: (id, design) => ({ id, design: design.id }),
  placed: ({ aboard: _, ...unit }, { at }) => ({ ...unit, square: squareUnder(at) }),
  brushes,
  reach({ open: battle }, piece) {
    const unit = unitOf(battle, piece);
    const { range, move } = designOf(battle, unit);
    const within = (steps: number) =>
      allSquares(battle.map).filter((to) => unit.square && stepsBetween(unit.square, to) <= steps);
    return Object.entries({ Range: range, Move: move }).map(([name, steps]) => ({
      label: `${name} ${steps}`,
      overlays: [{ kind: 'cells', cells: within(steps).map(squareCentre), tone: 0, strength: 0.4 }],
    }));
  },
};
