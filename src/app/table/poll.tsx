import { useMemo } from 'react';
import type { PollRow } from '#engine/polls';
import { seatOf, sideIndex } from '#engine/roster';
import { SPECTATOR } from '#engine/views';
import { useGuardedPanel } from '#kit/ui/input/press-guard';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { type Ask, hasPanel } from '#machines/table/asks';
import { required } from '#support/lookup';
import { useTable } from './table-context';

/** Digits have one key each. */
const LAST_KEY = 9;

function Row({ ask, row: { note, offer }, hasKey }: { ask: Ask; row: PollRow; hasKey: boolean }) {
  const { actor, host } = useTable();
  const { open } = host.match;
  const { question, decision } = ask;
  const seat = seatOf(open, decision.seat);
  const side = sideIndex(open, seat.side);
  // The same key breaks in for that player.
  const number = host.humans.indexOf(seat.id) + 1;
  return (
    <li style={sideStyle(side)}>
      <Action
        hotkey={hasKey && number <= LAST_KEY ? String(number) : undefined}
        onPress={() => actor.send({ type: hasPanel(host, ask) ? 'SPEAK_UP' : 'REPLY', question })}
      >
        <SideMark side={side}>{seat.name}</SideMark>
      </Action>
      <span className="quiet">{note}</span>
      {offer && (
        <Action onPress={() => actor.send({ type: 'REPLY', question, answer: offer.answer, orders: offer.orders })}>
          {offer.label}
          <span className="unseen"> for {seat.name}</span>
        </Action>
      )}
    </li>
  );
}

/** One question to the whole table. A player speaks up with their own key or button, and one press answers for the rest. */
export function Poll({ asks }: { asks: readonly Ask[] }) {
  const { actor, game, host } = useTable();
  const polls = required(game.polls, 'polls');
  const decisions = asks.map(({ decision }) => decision);
  const questions = asks.map(({ question }) => question);
  const { question, hint, usual } = required(polls.heading(host.match.open, decisions), 'poll');
  const rows = useMemo(
    () =>
      asks.map((ask) => ({
        ask,
        row: polls.row(host.match.view(SPECTATOR), ask.decision, host.ordersOf(ask.decision.seat)),
      })),
    [asks, polls, host],
  );
  // Every poll is a change of hands, since its one press answers for everyone.
  useGuardedPanel(questions.join());

  return (
    <section className="order-card poll" aria-label="Orders" data-decision={decisions[0]?.kind}>
      <Panel
        question={question}
        hint={hint ?? 'Press your own name or number to speak up.'}
        actions={
          <Action primary hotkey="space" onPress={() => actor.send({ type: 'REPLY_AS_USUAL', questions })}>
            {usual}
          </Action>
        }
      >
        <ul>
          {rows.map((each, index) => (
            <Row
              key={each.ask.question}
              {...each}
              hasKey={decisions.findIndex(({ seat }) => seat === each.ask.decision.seat) === index}
            />
          ))}
        </ul>
      </Panel>
    </section>
  );
}
