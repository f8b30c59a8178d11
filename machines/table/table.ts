import { assign, enqueueActions, fromPromise, not, setup, stateIn } from 'xstate';
import type { Decision, SeatId } from '#engine/contract';
import { isDiceDecision } from '#engine/dice-question';
import type { Disclosure } from '#engine/disclosures';
import type { QuestionId, Submission } from '#engine/history';
import { messageOf } from '#support/words';
import type { Arrangements, Host } from './host';

/** Whatever shows the game. */
export interface Picture {
  /** Resolves once everything that has happened has been shown. */
  catchUp(signal: AbortSignal): Promise<void>;
  /** Shows new lines of the log, and leaves the open question as it is. */
  retell?(): void;
}

export interface TableInput {
  host: Host;
  picture: Picture;
  /** Resolves once the game is stored as it stands. */
  saved?(): Promise<void>;
}

interface TableContext extends TableInput {
  /** The decision that is put to a person. */
  decision: Decision | undefined;
  question: QuestionId | undefined;
  /** Who is behind the curtain. It is never saved, so a reload finds the curtain down. */
  visitor: SeatId | undefined;
  /** What is to be carried out next. */
  request: TableEvent | undefined;
  /** Play stands still while the referee has the table. */
  isRefereeing: boolean;
  error: string | undefined;
}

export type TableEvent =
  | { type: 'SUBMIT'; input: Submission; orders?: unknown }
  | { type: 'LIFT_CURTAIN'; question: QuestionId }
  | { type: 'UNDO' }
  | { type: 'REWIND'; to: number }
  | { type: 'ARRANGE'; changes: Arrangements }
  | { type: 'DISCLOSE'; kind?: Disclosure['kind'] }
  | { type: 'REFEREE'; isCalled: boolean }
  | { type: 'BREAK_IN'; seat: SeatId }
  | { type: 'SET_ORDERS'; seat: SeatId; orders: unknown }
  | { type: 'FAIL'; error: unknown }
  | { type: 'GO_ON' };

interface Next {
  automatic: Submission | undefined;
  decision: Decision | undefined;
}

/** One visit behind the curtain takes all of that player's secret choices, so the visitor is asked first. */
function lookAhead({ host, visitor }: TableContext): Next {
  const { decisions } = host.match;
  return {
    automatic: host.automaticInput(),
    decision: decisions.find(({ seat }) => seat === visitor) ?? decisions[0],
  };
}

function carryOut({ host, request }: TableContext): void {
  if (request?.type === 'SUBMIT') host.submit(request.input, request.orders);
  else if (request?.type === 'UNDO') host.undo();
  else if (request?.type === 'REWIND') host.rewind(request.to);
  else if (request?.type === 'ARRANGE') host.arrange(request.changes);
}

const failure = { target: '#table.fault', actions: { type: 'recordError' } } as const;

/** The table's own sequence: playback, standing orders, the curtain and dice entry. It knows no game. */
export const tableMachine = setup({
  types: {} as { context: TableContext; events: TableEvent; input: TableInput },
  actors: {
    catchUp: fromPromise<Next, TableContext>(async ({ input, signal }) => {
      await input.picture.catchUp(signal);
      // Standing orders are read only now, so a break-in lands on the step being shown.
      const next = lookAhead(input);
      if (next.automatic) return next;
      // A person is asked only what a reload would ask again.
      await input.saved?.();
      return next;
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
    isHeld: ({ context }) => context.host.isHeld,
    isOver: ({ context }) => context.host.match.result !== null,
    wantsDice: ({ context: { decision } }) => decision !== undefined && isDiceDecision(decision),
    isPublic: ({ context: { host, decision } }) => !decision || !host.needsCurtain(decision),
    isVisitor: ({ context: { decision, visitor } }) => decision?.seat === visitor,
  },
}).createMachine({
  id: 'table',
  context: ({ input }) => ({
    ...input,
    decision: undefined,
    question: undefined,
    visitor: undefined,
    request: undefined,
    isRefereeing: false,
    error: undefined,
  }),
  initial: 'playback',
  on: {
    SUBMIT: {
      guard: ({ context, event }) => !context.host.match.refuseSubmission(event.input),
      target: '.applying',
      actions: 'takeRequest',
    },
    UNDO: {
      guard: ({ context }) => context.host.match.undoPlan !== undefined,
      target: '.applying',
      actions: ['dropCurtain', 'takeRequest'],
    },
    REWIND: { target: '.applying', actions: ['dropCurtain', 'takeRequest'] },
    ARRANGE: { target: '.applying', actions: 'takeRequest' },
    REFEREE: {
      target: '.applying',
      actions: ['dropCurtain', 'takeRequest', assign({ isRefereeing: ({ event }) => event.isCalled })],
    },
    BREAK_IN: { actions: [({ context, event }) => context.host.breakIn(event.seat), 'refresh'] },
    SET_ORDERS: { actions: [({ context, event }) => context.host.setOrders(event.seat, event.orders), 'refresh'] },
    DISCLOSE: {
      actions: enqueueActions(({ context: { host, picture }, event, enqueue, check }) => {
        enqueue(() => event.kind && host.disclose(event.kind));
        // A picture that is still catching up will come to the new line by itself.
        if (check(not(stateIn('playback')))) enqueue(() => picture.retell?.());
      }),
    },
    FAIL: failure,
  },
  states: {
    applying: {
      entry: assign({ decision: undefined, question: undefined }),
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
          {
            target: 'asking',
            actions: assign(
              ({
                context,
                event: {
                  output: { decision },
                },
              }) => ({
                decision,
                question: decision && context.host.match.questionId(decision.seat),
              }),
            ),
          },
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
        curtainDown: {
          entry: 'dropCurtain',
          on: {
            LIFT_CURTAIN: {
              guard: ({ context, event }) => event.question === context.question,
              target: 'behindCurtain',
            },
          },
        },
        behindCurtain: { entry: assign({ visitor: ({ context }) => context.decision?.seat }) },
      },
    },
    refereeing: {},
    held: { on: { GO_ON: 'playback' } },
    over: {},
    fault: {
      entry: ({ context }) => context.host.halt(),
      exit: assign({ error: undefined }),
      on: { GO_ON: 'playback' },
    },
  },
});
