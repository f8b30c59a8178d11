import { assign, fromPromise, setup } from 'xstate';
import type { Decision, SeatId } from '../../src/engine/contract';
import { isDiceDecision } from '../../src/engine/dice-question';
import type { Input } from '../../src/engine/history';
import { messageOf } from '../../src/engine/words';
import type { Arrangements, Sitting } from './sitting';

/** Whatever shows the game. */
export interface Picture {
  /** Resolves once everything that has happened has been shown. */
  catchUp(signal: AbortSignal): Promise<void>;
}

export interface TableInput {
  sitting: Sitting;
  picture: Picture;
}

interface TableContext extends TableInput {
  /** The decision that is put to a person. */
  decision: Decision | undefined;
  /** Who is behind the curtain. It is never saved, so a reload finds the curtain down. */
  visitor: SeatId | undefined;
  /** What is to be carried out next. */
  request: TableEvent | undefined;
  /** Play stands still while the referee has the table. */
  isRefereeing: boolean;
  error: string | undefined;
}

export type TableEvent =
  | { type: 'SUBMIT'; input: Input; orders?: unknown }
  | { type: 'LIFT_CURTAIN' }
  | { type: 'UNDO' }
  | { type: 'REWIND'; to: number }
  | { type: 'ARRANGE'; changes: Arrangements }
  | { type: 'REFEREE'; isCalled: boolean }
  | { type: 'BREAK_IN'; seat: SeatId }
  | { type: 'SET_ORDERS'; seat: SeatId; orders: unknown }
  | { type: 'FAIL'; error: unknown }
  | { type: 'GO_ON' };

interface Next {
  automatic: Input | undefined;
  decision: Decision | undefined;
}

/** One visit behind the curtain takes all of that player's secret choices, so the visitor is asked first. */
function lookAhead({ sitting, visitor }: TableContext): Next {
  const { decisions } = sitting.match;
  return {
    automatic: sitting.automaticInput(),
    decision: decisions.find(({ seat }) => seat === visitor) ?? decisions[0],
  };
}

function carryOut({ sitting, request }: TableContext): void {
  if (request?.type === 'SUBMIT') sitting.submit(request.input, request.orders);
  else if (request?.type === 'UNDO') sitting.undo();
  else if (request?.type === 'REWIND') sitting.rewind(request.to);
  else if (request?.type === 'ARRANGE') sitting.arrange(request.changes);
}

const failure = { target: '#table.fault', actions: { type: 'recordError' } } as const;

/** The table's own sequence: playback, standing orders, the curtain and dice entry. It knows no game. */
export const tableMachine = setup({
  types: {} as { context: TableContext; events: TableEvent; input: TableInput },
  actors: {
    catchUp: fromPromise<Next, TableContext>(async ({ input, signal }) => {
      await input.picture.catchUp(signal);
      // Standing orders are read only now, so a break-in lands on the step being shown.
      return lookAhead(input);
    }),
    carryOut: fromPromise<void, TableContext>(async ({ input }) => carryOut(input)),
  },
  actions: {
    recordError: assign({
      error: ({ event }) => messageOf('error' in event ? event.error : event),
      visitor: undefined,
    }),
    takeRequest: assign({ request: ({ event }) => event }),
    dropCurtain: assign({ visitor: undefined }),
    // Orders live in the sitting; a new context tells the page to read them again.
    refresh: assign({}),
  },
  guards: {
    isRefereeing: ({ context }) => context.isRefereeing,
    isHeld: ({ context }) => context.sitting.isHeld,
    isOver: ({ context }) => context.sitting.match.result !== null,
    wantsDice: ({ context: { decision } }) => decision !== undefined && isDiceDecision(decision),
    isPublic: ({ context: { sitting, decision } }) => !decision || !sitting.needsCurtain(decision),
    isVisitor: ({ context: { decision, visitor } }) => decision?.seat === visitor,
  },
}).createMachine({
  id: 'table',
  context: ({ input }) => ({
    ...input,
    decision: undefined,
    visitor: undefined,
    request: undefined,
    isRefereeing: false,
    error: undefined,
  }),
  initial: 'playback',
  on: {
    SUBMIT: {
      guard: ({ context, event }) => !context.sitting.match.refuse(event.input),
      target: '.applying',
      actions: 'takeRequest',
    },
    UNDO: {
      guard: ({ context }) => context.sitting.match.undoPlan !== undefined,
      target: '.applying',
      actions: ['dropCurtain', 'takeRequest'],
    },
    REWIND: { target: '.applying', actions: ['dropCurtain', 'takeRequest'] },
    ARRANGE: { target: '.applying', actions: 'takeRequest' },
    REFEREE: {
      target: '.applying',
      actions: ['dropCurtain', 'takeRequest', assign({ isRefereeing: ({ event }) => event.isCalled })],
    },
    BREAK_IN: { actions: [({ context, event }) => context.sitting.breakIn(event.seat), 'refresh'] },
    SET_ORDERS: { actions: [({ context, event }) => context.sitting.setOrders(event.seat, event.orders), 'refresh'] },
    FAIL: failure,
  },
  states: {
    applying: {
      entry: assign({ decision: undefined }),
      invoke: { src: 'carryOut', input: ({ context }) => context, onDone: 'playback', onError: failure },
    },
    playback: {
      invoke: {
        src: 'catchUp',
        input: ({ context }) => context,
        onDone: [
          { guard: 'isRefereeing', target: 'refereeing' },
          { guard: 'isHeld', target: 'held' },
          { guard: 'isOver', target: 'over' },
          {
            guard: ({ event }) => event.output.automatic !== undefined,
            target: 'applying',
            actions: assign(({ context: { visitor }, event: { output } }) => ({
              request: output.automatic && { type: 'SUBMIT', input: output.automatic },
              visitor: output.decision?.secret ? visitor : undefined,
            })),
          },
          { target: 'asking', actions: assign({ decision: ({ event }) => event.output.decision }) },
        ],
        onError: failure,
      },
    },
    asking: {
      initial: 'where',
      states: {
        where: {
          always: [
            { guard: 'wantsDice', target: 'diceEntry' },
            { guard: 'isPublic', target: 'inTheOpen' },
            { guard: 'isVisitor', target: 'behindCurtain' },
            { target: 'curtainDown' },
          ],
        },
        diceEntry: { entry: 'dropCurtain' },
        inTheOpen: { entry: 'dropCurtain' },
        curtainDown: { entry: 'dropCurtain', on: { LIFT_CURTAIN: 'behindCurtain' } },
        behindCurtain: { entry: assign({ visitor: ({ context }) => context.decision?.seat }) },
      },
    },
    refereeing: {},
    held: { on: { GO_ON: 'playback' } },
    over: {},
    fault: {
      entry: ({ context }) => context.sitting.halt(),
      exit: assign({ error: undefined }),
      on: { GO_ON: 'playback' },
    },
  },
});
