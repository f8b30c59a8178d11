import { useSelector } from '@xstate/react';
import { sideIndex } from '#engine/roster';
import { keepsSecrets } from '#engine/views';
import { Choice, Row, Toggle } from '#kit/ui/controls/controls.tsx';
import { PlayerChoice } from '#kit/ui/controls/player-choice.tsx';
import { Window } from '#kit/ui/controls/window.tsx';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import type { Arrangements } from '#machines/table/table-state';
import { toggled } from '#support/lists';
import { useTable } from './table-context';

const CLOCKS = [0, 1, 2, 5, 10, 20].map((value) => ({ value, label: value > 0 ? `${value} min` : 'Off' }));

/** Who plays, whose dice are real, the clock and the curtain. All of it can change in mid-game. */
export function ArrangementsWindow({ onClose }: { onClose(): void }) {
  const { actor, host } = useTable();
  const { players, clockMinutes = 0, openHands, isMirrored = false } = useSelector(actor, () => host.state);
  const { open, realDice, position } = host.match;
  const arrange = (changes: Arrangements) => actor.send({ type: 'ARRANGE', changes });

  function setRealDice(seat: string, isOn: boolean) {
    arrange({ realDice: { ...realDice, typedBy: toggled(realDice.typedBy, seat, isOn) } });
  }

  return (
    <Window title="Players, dice and clock" onClose={onClose}>
      {open.seats.map(({ id, name, side }) => (
        <section key={id} className="arranged-seat" aria-label={name} style={sideStyle(sideIndex(open, side))}>
          <SideMark side={sideIndex(open, side)}>{name}</SideMark>
          <PlayerChoice
            seatName={name}
            value={host.playerAt(id)}
            onChange={(player) => arrange({ players: { ...players, [id]: player } })}
          />
          <Toggle isOn={realDice.typedBy.includes(id)} onChange={(isOn) => setRealDice(id, isOn)}>
            Real dice
          </Toggle>
        </section>
      ))}
      <Toggle
        isOn={realDice.typesRoutine === true}
        onChange={(typesRoutine) => arrange({ realDice: { ...realDice, typesRoutine } })}
        hint="Damage charts, stealth saves and the like. Otherwise the program rolls them."
      >
        Real dice for the long runs too
      </Toggle>
      <Row label="Turn clock: thinking time for each player in each turn">
        <Choice
          label="Turn clock"
          options={CLOCKS}
          value={clockMinutes}
          onChange={(clockMinutes) => arrange({ clockMinutes })}
        />
      </Row>
      {keepsSecrets(position.game) && (
        <>
          <Toggle
            isOn={isMirrored}
            onChange={(isMirrored) => arrange({ isMirrored })}
            hint="For a projector that only mirrors this screen. Holotable warns before it shows any secret."
          >
            One screen: the room sees this one
          </Toggle>
          <Toggle
            isOn={openHands}
            onChange={(openHands) => arrange({ openHands })}
            hint="No curtain: every side’s secrets are shown, and the log says so."
          >
            Open hands
          </Toggle>
        </>
      )}
    </Window>
  );
}
