import { useContext, useState } from 'react';
import { seatOf, sideIndex } from '#engine/roster';
import { BeginnerContext } from '#kit/ui/beginner';
import { Action } from '#kit/ui/panel/panel.tsx';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import { useStore } from '#kit/ui/store';
import { Thinking } from '../seat/thinking';
import { useTable } from './table-context';
import type { Screen } from './use-screen';

/** Shown while standing orders and the animation run on, and while only phones are asked. */
export function Running({ screen: { view, thinking } }: { screen: Screen }) {
  const { open } = view;
  const { actor, host, playback, phones } = useTable();
  const [waiting, setWaiting] = useState<readonly string[]>([]);
  const isBeginner = useContext(BeginnerContext);
  const isPaused = useStore(playback.pace.paused);
  const away = useStore(phones.state).links.filter(
    ({ seat, link, isConnected }) => !link && !isConnected && thinking.includes(seat),
  );

  function breakIn(seat: string) {
    actor.send({ type: 'BREAK_IN', seat });
    setWaiting([...waiting, seat]);
  }

  return (
    <section className="order-card running" aria-label="Playing on">
      {isPaused && <p role="status">Paused. H plays on, and the full stop key takes one step.</p>}
      {isBeginner && <p className="quiet">Your orders are playing out. Break in to stop and change them.</p>}
      {thinking.length > 0 && <Thinking open={open} seats={thinking} />}
      <div className="panel-actions">
        {host.atScreen.map((seat) => {
          const { name, side } = seatOf(host.match.open, seat);
          return (
            <Action
              key={seat}
              hotkey={String(host.humans.indexOf(seat) + 1)}
              isDisabled={waiting.includes(seat)}
              onPress={() => breakIn(seat)}
            >
              <SideMark side={sideIndex(open, side)}>{name}</SideMark> break in
            </Action>
          );
        })}
        {away.map(({ seat }) => (
          <Action key={seat} onPress={() => phones.takeBack(seat)}>
            {seatOf(open, seat).name}’s phone is away: play here
          </Action>
        ))}
        {thinking.length === 0 && (
          <Action hotkey="x" onPress={() => playback.pace.skip()}>
            Skip ahead
          </Action>
        )}
      </div>
    </section>
  );
}
