import type { GameTypes, OpenState, View } from '#engine/contract';
import { sideIndex } from '#engine/roster';
import { depthInside } from '#geometry/edges';
import { hexCentre, hexesWithin, isOnMap } from '#geometry/hex';
import { ahead, type Point } from '#geometry/point';
import { allSquares, squareCentre, stepsBetween } from '#geometry/square';
import { type Goal, hexOf, openGoals, type Place } from '#rules/shared/missions/state';
import { boundsAround, boundsOf, CELL_REACH, cornersOf } from '#scene/cells';
import type { Board, Overlay, Scene, Tone } from '#scene/scene';
import { groupBy, sequence, unique } from '#support/lists';
import { listed } from '#support/words';

const STRENGTH = 0.2;
const UNLINED_STRENGTH = 0.55;
const CORNERS_OF_A_CIRCLE = 36;

/** The cells of a place, its own first. */
function cellsOf(board: Board, place: string, within: number): Point[] {
  if (board.kind === 'hexes')
    return hexesWithin(hexOf(place), Math.floor(within))
      .filter((hex) => isOnMap(board, hex))
      .map(hexCentre);
  if (board.kind === 'zones') return board.zones.filter(({ name }) => name === place).map(({ at }) => at);
  if (board.kind === 'table') return [];
  return [
    place,
    ...allSquares(board).filter((square) => square !== place && stepsBetween(square, place) <= within),
  ].map(squareCentre);
}

function placeMarks(board: Board, place: Place, within: number, tone: Tone, text: string): Overlay[] {
  if (typeof place !== 'string') {
    const corners = sequence(CORNERS_OF_A_CIRCLE).map((index) =>
      ahead(place, (360 * index) / CORNERS_OF_A_CIRCLE, within),
    );
    return [
      { kind: 'area', corners, tone, strength: STRENGTH },
      { kind: 'label', at: place, text, tone, clear: within },
    ];
  }
  const cells = cellsOf(board, place, within);
  return cells.slice(0, 1).flatMap((at): Overlay[] => [
    // The outlines of many cells would hide the ships that fight over them.
    {
      kind: 'cells',
      cells,
      tone,
      ...(cells.length > 1 ? { strength: UNLINED_STRENGTH } : { strength: STRENGTH, outlined: true }),
    },
    // A zone has room for its label.
    { kind: 'label', at, text, tone, clear: board.kind === 'zones' ? 0 : Math.floor(within) + CELL_REACH },
  ]);
}

/** A band one unit deep along the edge. */
function edgeMarks(board: Board, edge: NonNullable<Goal['edge']>, tone: Tone): Overlay[] {
  const { least, most } = boundsOf(board);
  const size = { x: most.x - least.x, y: most.y - least.y };
  const ends = cornersOf({ least, most }).filter(
    ({ x, y }) => depthInside(edge, { x: x - least.x, y: y - least.y }, size) === 0,
  );
  const inward = { north: 180, east: 270, south: 0, west: 90 }[edge];
  const band = boundsAround([...ends, ...ends.map((end) => ahead(end, inward, 1))]);
  const at = { x: (band.least.x + band.most.x) / 2, y: (band.least.y + band.most.y) / 2 };
  return [
    { kind: 'area', corners: cornersOf(band), tone, strength: STRENGTH },
    { kind: 'label', at, text: 'Exit', tone },
  ];
}

function goalMarks(board: Board, open: OpenState): Overlay[] {
  const goals = openGoals(open);
  return groupBy(goals, ({ place, edge }) => JSON.stringify([place, edge])).flatMap(([goal, ...others]) => {
    if (!goal) return [];
    const tone = others.every(({ side }) => side === goal.side) ? sideIndex(open, goal.side) : 'good';
    if (goal.edge) return edgeMarks(board, goal.edge, tone);
    const turns = unique([goal, ...others].map(({ turn }) => String(turn)));
    const text = goal.kind === 'hold' ? `Hold: ${turns.length > 1 ? 'turns' : 'turn'} ${listed(turns)}` : 'Reach';
    return goal.place ? placeMarks(board, goal.place, goal.within, tone, text) : [];
  });
}

/** Adds to a game's scenes the places and edges of the goals that are still open. */
export function withGoalMarks<T extends GameTypes>(sceneOf: (view: View<T>) => Scene): (view: View<T>) => Scene {
  return (view) => {
    const scene = sceneOf(view);
    return { ...scene, overlays: [...goalMarks(scene.board, view.open), ...scene.overlays] };
  };
}
