import { assign, fromPromise, not, setup } from 'xstate';
import type { SeatId } from '#engine/contract';
import type { QuestionId, Submission } from '#engine/history';
import type { Reply } from '#engine/polls';
import { messageOf } from '#support/words';
import { type Ask, asksOf, hasPanel } from './asks';
import type { Host } from './host';
import { askedAtScreen, isVisitors, type ScreenState, sideAsked } from './screen';
import type { Arrangements } from './table-state';
import { costOfUndo, rewind, undo } from './undoing';

/** Whatever shows the game. */
export interface Picture {
  /** Resolves once everything that has happened has been shown. */
  catchUp(signal: AbortSignal): Promise<void>;
}

export interface TableInput {
  host: Host;
  picture: Picture;
  /** Resolves once the game is stored as it stands. */
  saved?(): Promise<void>;
}

/** These change the game or its host, one at a time. */
type Request =
  | ({ type: 'REPLY'; question: QuestionId } & Reply)
  | { type: 'REPLY_AS_USUAL'; questions: QuestionId[] }
  | { type: 'SUBMIT'; input: Submission }
  | { type: 'UNDO'; phone?: SeatId }
  | { type: 'REWIND'; to: number }
  | { type: 'ARRANGE'; changes: Arrangements }
  | { type: 'REFRESH' };

export type TableEvent =
  | Request
  | { type: 'SPEAK_UP'; question: QuestionId | undefined }
  | { type: 'LIFT_CURTAIN'; question: QuestionId }
  | { type: 'REFEREE'; isCalled: boolean }
  | { type: 'BREAK_IN'; seat: SeatId }
  | { type: 'SET_ORDERS'; seat: SeatId; orders: unknown }
  | { type: 'FAIL'; error: unknown }
  | { type: 'GO_ON' };

export interface TableContext extends TableInput, ScreenState {
  request: TableEvent | undefined;
  /** Play stands still while the referee has the table. */
  isRefereeing: boolean;
  error: string | undefined;
}

function carryOut({ host, request }: TableContext): void {
  if (request?.type === 'REPLY') host.reply(request.question, request);
  else if (request?.type === 'REPLY_AS_USUAL') host.replyAsUsual(request.questions);
  else if (request?.type === 'SUBMIT') host.submit(request.input);
  else if (request?.type === 'UNDO') undo(host, request.phone);
  else if (request?.type === 'REWIND') rewind(host, request.to);
  else if (request?.type === 'ARRANGE') host.arrange(request.changes);
}

/** The panel that would show secrets, if the screen has come to one. */
function secretAsk(context: TableContext): Ask | undefined {
  return askedAtScreen(context).panels.find(({ decision }) => context.host.needsCurtain(decision));
}

const failure = { target: '#fault', actions: 'recordError' } as const;
const applying = { target: '.applying', actions: 'takeRequest' } as const;

/** The table's own sequence, and beside it the curtain. It knows no game. */
export const tableMachine = setup({
  types: {} as { context: TableContext; events: TableEvent; input: TableInput },
  actors: {
    carryOut: fromPromise<void, TableContext>(async ({ input }) => carryOut(input)),
    catchUp: fromPromise<Submission | undefined, TableContext>(async ({ input: { host, picture, saved }, signal }) => {
      await picture.catchUp(signal);
      // Standing orders are read only now, so a break-in lands on the step being shown.
      const automatic = host.automaticInput() ?? (await host.computersInput(signal));
      // A person is asked only what a reload would ask again.
      if (!automatic) await saved?.();
      return automatic;
    }),
  },
  actions: {
    takeRequest: assign({ request: ({ event }) => event }),
    openAsks: assign({ asks: ({ context }) => asksOf(context.host) }),
    // Those that are still open stay, so that one seat's answer never disturbs another's half-made order.
    closeAnswered: assign(({ context: { host, asks, chosen } }) => {
      // A panel that could not open before its turn must also wait for the picture, whose view it starts from.
      const wasOpen = (now: Ask) =>
        asks.some((ask) => ask.question === now.question && hasPanel(host, ask) === hasPanel(host, now));
      const open = asks.length > 0 ? asksOf(host).filter(wasOpen) : asks;
      return { asks: open, chosen: open.some(({ question }) => question === chosen) ? chosen : undefined };
    }),
    closeAsks: assign({ asks: [], chosen: undefined, visitor: undefined }),
    dropCurtain: assign({ visitor: undefined }),
    admitVisitor: assign({
      visitor: ({ context }) => {
        const ask = secretAsk(context);
        return ask && sideAsked(context.host, ask);
      },
    }),
    recordError: assign({ error: ({ event }) => messageOf('error' in event ? event.error : event) }),
    // Orders live in the host; a new context tells the page to read them again.
    refresh: assign({}),
  },
  guards: {
    isRefereeing: ({ context }) => context.isRefereeing,
    isHeld: ({ context }) => context.host.isHeld,
    isOver: ({ context }) => context.host.match.result !== null,
    needsCurtain: ({ context }) => secretAsk(context) !== undefined,
    /** One visit takes all of a side's secret choices that nothing public separates. */
    isVisitOver: ({ context }) => {
      const { host, visitor } = context;
      const ask = secretAsk(context);
      return ask ? sideAsked(host, ask) !== visitor : !asksOf(host).some((next) => isVisitors(context, next));
    },
  },
}).createMachine({
  id: 'table',
  context: ({ input }) => ({
    ...input,
    asks: [],
    chosen: undefined,
    visitor: undefined,
    request: undefined,
    isRefereeing: false,
    error: undefined,
  }),
  type: 'parallel',
  on: {
    SPEAK_UP: { actions: assign({ chosen: ({ event }) => event.question }) },
    BREAK_IN: { actions: [({ context, event }) => context.host.breakIn(event.seat), 'refresh'] },
    SET_ORDERS: { actions: [({ context, event }) => context.host.setOrders(event.seat, event.orders), 'refresh'] },
  },
  states: {
    play: {
      initial: 'playback',
      on: {
        REPLY: { guard: ({ context, event }) => !context.host.refuseReply(event.question, event), ...applying },
        REPLY_AS_USUAL: applying,
        SUBMIT: { guard: ({ context, event }) => !context.host.match.refuseSubmission(event.input), ...applying },
        UNDO: {
          guard: ({ context, event }) => costOfUndo(context.host, event.phone) !== undefined,
          target: '.applying',
          actions: 'takeRequest',
        },
        REWIND: { target: '.applying', actions: ['closeAsks', 'takeRequest'] },
        ARRANGE: applying,
        // Something has changed in the host, such as a new line for the log.
        REFRESH: applying,
        REFEREE: {
          target: '.applying',
          actions: ['closeAsks', 'takeRequest', assign({ isRefereeing: ({ event }) => event.isCalled })],
        },
        FAIL: failure,
      },
      states: {
        applying: {
          invoke: { src: 'carryOut', input: ({ context }) => context, onDone: 'playback', onError: failure },
        },
        playback: {
          entry: 'closeAnswered',
          invoke: {
            src: 'catchUp',
            input: ({ context }) => context,
            onDone: [
              { guard: 'isRefereeing', target: 'refereeing' },
              { guard: 'isHeld', target: 'held' },
              { guard: 'isOver', target: 'over' },
              {
                guard: ({ event }) => event.output !== undefined,
                target: 'applying',
                actions: assign({ request: ({ event: { output } }) => output && { type: 'SUBMIT', input: output } }),
              },
              { target: 'asking' },
            ],
            onError: failure,
          },
        },
        asking: { entry: 'openAsks' },
        refereeing: {},
        held: { entry: 'closeAsks', on: { GO_ON: 'playback' } },
        over: {},
        fault: {
          id: 'fault',
          entry: ['closeAsks', ({ context }) => context.host.update({ halted: true })],
          exit: assign({ error: undefined }),
          on: { GO_ON: 'playback', REFRESH: {} },
        },
      },
    },
    curtain: {
      initial: 'away',
      states: {
        away: { entry: 'dropCurtain', always: { guard: 'needsCurtain', target: 'down' } },
        down: {
          always: { guard: not('needsCurtain'), target: 'away' },
          on: {
            LIFT_CURTAIN: {
              guard: ({ context, event }) => secretAsk(context)?.question === event.question,
              target: 'lifted',
              actions: 'admitVisitor',
            },
          },
        },
        lifted: {
          always: { guard: 'isVisitOver', target: 'away' },
          on: { UNDO: { guard: ({ event }) => !event.phone, target: 'away' } },
        },
      },
    },
  },
});
