import { assign, createActor, createMachine } from 'xstate';
import { sequence } from '../../src/engine/lists';

const STEPS = 10;

/** Twenty of these are about 10 kB of JSON. */
const newShip = (id: number) => ({
  id,
  energy: 30,
  hex: { col: id, row: id },
  shields: [30, 24, 20, 20, 20, 24],
  weapons: sequence(9).map((mount) => ({ mount, type: 'phaser', isReady: true })),
});

type Context = { ships: ReturnType<typeof newShip>[]; moves: number };

const update = (step: number) =>
  assign(({ context: { ships, moves } }: { context: Context }) => ({
    ships: ships.map((ship) =>
      ship.id === (moves + step) % ships.length
        ? { ...ship, energy: ship.energy + 1, hex: { ...ship.hex, col: moves } }
        : ship,
    ),
    moves: moves + (step === STEPS - 1 ? 1 : 0),
  }));

const steps = sequence(STEPS).map((step) => [
  `step${step}`,
  {
    always: {
      guard: ({ context }: { context: Context }) => context.ships.length > 0,
      actions: update(step),
      target: step < STEPS - 1 ? `step${step + 1}` : '#resting',
    },
  },
]);

const machine = createMachine({
  types: {} as { context: Context },
  context: () => ({ ships: sequence(20).map(newShip), moves: 0 }),
  initial: 'resting',
  states: {
    resting: { id: 'resting', on: { MOVE: 'moving' } },
    moving: { initial: 'step0', states: Object.fromEntries(steps) },
  },
});

/** The yardstick: each move updates ten ships over ten guarded eventless steps of a nested chart. Returns the moves made. */
export function playBareMoves(moves: number): number {
  const actor = createActor(machine).start();
  for (let move = 0; move < moves; move++) actor.send({ type: 'MOVE' });
  return actor.getSnapshot().context.moves;
}
