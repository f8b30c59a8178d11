import { useState } from 'react';
import { sum } from '../../../../engine/lists';
import { chanceOfAtLeast, expectation } from '../../../../engine/odds';
import { isSame } from '../../../../engine/same';
import { capitalised, counted, percent } from '../../../../engine/words';
import { shipOf } from '../../../../rules/acta/battle';
import {
  type Defence,
  defencesOpen,
  defenderOf,
  type Gun,
  gunsFor,
  rackOf,
  refuseDefence,
  systemAt,
} from '../../../../rules/acta/fire/defence';
import {
  oddsOfBeams,
  oddsOfGuns,
  spreadBeams,
  usualDefence,
  usualUseOf,
} from '../../../../rules/acta/fire/defence-plan';
import { strengthOf, waveOf } from '../../../../rules/acta/fire/waves';
import type { Battle } from '../../../../rules/acta/state';
import { beamsFree } from '../../../../rules/acta/tractors';
import { Chip, Chips } from '../../../../ui/parts/chips';
import { Choice, Row, Stepper } from '../../../../ui/parts/controls';
import { OrderSwitches } from '../../../../ui/parts/order-switches';
import { Action, Panel, Refused } from '../../../../ui/parts/panel';
import { useDrawing } from '../../../../ui/parts/use-drawing';
import { PREFERENCES } from '../../orders';
import { DEFENCE_NAMES, seekersText } from '../../words';
import type { ActaPanelProps } from '../props';

function prospectOf(battle: Battle, defence: Defence): string {
  const [ship, strength] = [defenderOf(battle), strengthOf(battle.wave)];
  if ('guns' in defence || 'beams' in defence) {
    const odds = 'guns' in defence ? oddsOfGuns(battle, defence.guns) : oddsOfBeams(defence.beams);
    const cost = 'guns' in defence ? 'Each line is then spent for the turn.' : 'Nothing may fire after the tractors.';
    return `Stops about ${Math.min(strength, expectation(odds)).toFixed(1)}; ${percent(chanceOfAtLeast(odds, strength))} to stop them all. ${cost}`;
  }
  const rack = defence.type === 'rack' ? rackOf(battle, ship) : undefined;
  const rating = rack ? rack.dice - rack.ammoSpent : ship.antiDrone;
  return `Stops them all, with a ${percent(1 - (5 / 6) ** strength)} risk that its rating of ${rating} drops by 1.${rack ? ' The rack then launches nothing this turn.' : ''}`;
}

interface PickerProps<Type extends Defence['type']> {
  battle: Battle;
  defence: Defence & { type: Type };
  onChange(defence: Defence): void;
}

function GunPicker({ battle, defence: { type, guns }, onChange }: PickerProps<'drones' | 'phasers'>) {
  const isOn = (gun: Gun) => guns.some((other) => isSame(other, gun));
  return (
    <Chips label="Lines">
      {gunsFor(battle, type).map((gun) => (
        <Chip
          key={`${gun.ship} ${gun.line}`}
          isOn={isOn(gun)}
          onPress={() =>
            onChange({ type, guns: isOn(gun) ? guns.filter((other) => !isSame(other, gun)) : [...guns, gun] })
          }
        >
          {gun.ship !== defenderOf(battle).id && `${shipOf(battle, gun.ship).name}: `}
          {systemAt(battle, gun).dice} × {systemAt(battle, gun).name}
        </Chip>
      ))}
    </Chips>
  );
}

function BeamPicker({ battle, defence: { type, beams }, onChange }: PickerProps<'tractors'>) {
  const [total, strength] = [sum(beams), strengthOf(battle.wave)];
  const spread = (count: number, drones: number) =>
    onChange({ type, beams: spreadBeams(Math.max(1, count), Math.max(1, drones)) });
  return (
    <>
      <Row label="Beams">
        <Stepper
          label="beams"
          value={total}
          most={beamsFree(battle, defenderOf(battle))}
          onChange={(count) => spread(count, strength)}
        />
      </Row>
      {Math.min(total, strength) > 1 && (
        <Row label="Shared among">
          <Stepper
            label="drones aimed at"
            value={beams.length}
            most={Math.min(total, strength)}
            format={(count) => counted(count, 'drone')}
            onChange={(drones) => spread(total, drones)}
          />
        </Row>
      )}
    </>
  );
}

export function DefendPanel({ view: { open: battle }, orders: standing, submit }: ActaPanelProps) {
  const [defence, setDefence] = useState(() => usualDefence(battle));
  const [orders, setOrders] = useState(standing);
  const [wave, ship, kinds] = [waveOf(battle), defenderOf(battle), defencesOpen(battle)];
  const isEmpty = 'guns' in defence && defence.guns.length === 0;
  const refusal = refuseDefence(battle, defence);
  useDrawing([{ kind: 'highlight', piece: ship.id, tone: 'danger' }]);
  if (defence.type === 'done') return null;
  return (
    <Panel
      question={`How does ${ship.name} meet ${seekersText(wave.kind, strengthOf(wave))}?`}
      hint={`Unanswered: ${strengthOf(wave)}D6 damage, against shields ${ship.shields} and hull ${ship.hull}.`}
      actions={
        <>
          <Action primary isDisabled={isEmpty || refusal !== undefined} onPress={() => submit(defence, { orders })}>
            Use {DEFENCE_NAMES[defence.type]}
          </Action>
          <Action hotkey="space" onPress={() => submit({ type: 'done' }, { orders })}>
            Take the hit
          </Action>
        </>
      }
    >
      {kinds.length > 1 && (
        <Choice
          label="Defence"
          options={kinds.map((value) => ({ value, label: capitalised(DEFENCE_NAMES[value]) }))}
          value={defence.type}
          onChange={(kind) => setDefence(usualUseOf(battle, kind))}
        />
      )}
      {'guns' in defence && <GunPicker battle={battle} defence={defence} onChange={setDefence} />}
      {'beams' in defence && <BeamPicker battle={battle} defence={defence} onChange={setDefence} />}
      {refusal ? <Refused refusal={refusal} /> : <p>{prospectOf(battle, defence)}</p>}
      <OrderSwitches
        labels={PREFERENCES}
        orders={orders}
        onChange={setOrders}
        only={kinds.includes('add') || kinds.includes('rack') ? ['useAdds', 'defend'] : ['defend']}
      />
    </Panel>
  );
}
