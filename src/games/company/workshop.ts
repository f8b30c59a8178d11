import type * as z from 'zod';
import type { Point } from '#geometry/point';
import { allSquares, type Square, squareCentre, squareOfCell, stepsBetween } from '#geometry/square';
import type { Brush, Workshop } from '#kit/workshop';
import { STARTER } from '#kit/workshop';
import { designOf, unitOf } from '#rules/company/battle';
import { TERRAIN } from '#rules/company/board/terrain';
import { designSchema, pointsOf } from '#rules/company/design';
import { OPEN_GROUND, type scenarioSchema, squaresOfArea } from '#rules/company/scenario/schema';
import type { Company } from '#rules/company/types';
import { toggled, unique } from '#support/lists';
import { capitalised } from '#support/words';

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

export const workshop: Workshop<Company, Draft, Unit> = {
  designSchema,
  unitsField: 'units',
  pointsOf,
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
