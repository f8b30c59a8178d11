import { PREFERENCES } from '#games/acta/standing-orders';
import { stakesOf } from '#games/acta/threat';
import { DEFENCE_NAMES, seekersText, warheadsText } from '#games/acta/words';
import { meanText } from '#kit/threat';
import { Chip, Chips } from '#kit/ui/controls/chips.tsx';
import { Choice, Row, Stepper } from '#kit/ui/controls/controls.tsx';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useDraft } from '#kit/ui/panel/drafts';
import { GiveAndTake } from '#kit/ui/panel/give-and-take.tsx';
import { OrderSwitches } from '#kit/ui/panel/order-switches.tsx';
import { Action, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { Explained } from '#kit/ui/terms/terms.tsx';
import { shipOf, weaponNamed } from '#rules/acta/battle';
import { beamsFree } from '#rules/acta/close-quarters/tractors';
import { shieldsUp } from '#rules/acta/condition';
import {
  type Defence,
  defencesOpen,
  defenderOf,
  type Gun,
  gunsFor,
  rackOf,
  refuseDefence,
  systemAt,
} from '#rules/acta/fire/defence';
import { prospectOf, riskToRating, spreadBeams, usualDefence, usualUseOf } from '#rules/acta/fire/defence-plan';
import { strengthOf, waveOf } from '#rules/acta/fire/waves';
import type { Battle } from '#rules/acta/state';
import { sum } from '#support/lists';
import { required } from '#support/lookup';
import { isSame } from '#support/same';
import { capitalised, counted, percent } from '#support/words';
import type { ActaPanelProps } from '../props';
import { useOrderChanges } from '../use-order-changes';

function prospectText(battle: Battle, defence: Defence): string {
  const ship = defenderOf(battle);
  if ('guns' in defence || 'beams' in defence) {
    const { mean, ofAll } = prospectOf(battle, defence);
    const cost = 'guns' in defence ? 'Each line is then spent for the turn.' : 'Nothing may fire after the tractors.';
    return `Stops about ${mean.toFixed(1)}; ${percent(ofAll)} to stop them all. ${cost}`;
  }
  const rack = defence.type === 'rack' ? rackOf(battle, ship) : undefined;
  const rating = rack ? rack.dice - rack.ammoSpent : ship.antiDrone;
  return `Stops them all, with a ${percent(riskToRating(battle))} risk that its rating of ${rating} drops by 1.${rack ? ' The rack then launches nothing this turn.' : ''}`;
}

function DeclaredFire({ battle, defence }: { battle: Battle; defence: Defence }) {
  const { wave, toFollow, reply } = stakesOf(battle, defence);
  const unhindered = stakesOf(battle, { type: 'done' }).reply;
  const cost = reply < unhindered ? `after this defence, or ${meanText(unhindered)} without` : 'in its own attack';
  return (
    <GiveAndTake
      give={{ figure: meanText(reply), detail: unhindered > 0 ? cost : 'no attack to come this turn' }}
      take={{
        figure: meanText(wave),
        detail: `if unanswered${toFollow > 0 ? `, and ${meanText(toFollow)} more is declared` : ''}`,
      }}
    />
  );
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
  const isConcentrated = beams.length < Math.min(total, strength);
  const spread = (count: number, drones: number) =>
    onChange({ type, beams: spreadBeams(Math.max(1, count), Math.max(1, drones)) });
  return (
    <>
      <Row label="Beams">
        <Stepper
          label="beams"
          value={total}
          most={beamsFree(battle, defenderOf(battle))}
          onChange={(count) => spread(count, isConcentrated ? beams.length : strength)}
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
  // One for each type that has been looked at, the last being shown.
  const [drafts, setDrafts] = useDraft('drafts', () => [usualDefence(battle)]);
  const defence = required(drafts.at(-1), 'defence');
  const setDefence = (next: Defence) => setDrafts([...drafts.filter(({ type }) => type !== next.type), next]);
  const [orders, setOrders] = useOrderChanges(standing);
  const [wave, ship, kinds] = [waveOf(battle), defenderOf(battle), defencesOpen(battle)];
  const salvos = wave.salvos.map(({ dice, weapon }) => ({ dice, weapon: weaponNamed(battle, weapon) }));
  const isEmpty = 'guns' in defence && defence.guns.length === 0;
  const refusal = refuseDefence(battle, defence);
  useDrawing([{ kind: 'highlight', piece: ship.id, tone: 'danger' }]);
  if (defence.type === 'done') return null;
  return (
    <Panel
      question={`How does ${ship.name} meet ${seekersText(wave.kind, strengthOf(wave))}?`}
      hint={`Unanswered: ${warheadsText(salvos)} damage, against shields ${shieldsUp(ship)} and hull ${ship.hull}.`}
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
      <DeclaredFire battle={battle} defence={defence} />
      {kinds.length > 1 && (
        <Choice
          label="Defence"
          options={kinds.map((value) => ({ value, label: capitalised(DEFENCE_NAMES[value]) }))}
          value={defence.type}
          onChange={(kind) => setDefence(drafts.find(({ type }) => type === kind) ?? usualUseOf(battle, kind))}
        />
      )}
      {'guns' in defence && <GunPicker battle={battle} defence={defence} onChange={setDefence} />}
      {'beams' in defence && <BeamPicker battle={battle} defence={defence} onChange={setDefence} />}
      {refusal ? (
        <Refused refusal={refusal} />
      ) : (
        <p>
          <Explained>{prospectText(battle, defence)}</Explained>
        </p>
      )}
      <OrderSwitches
        labels={PREFERENCES}
        orders={orders}
        onChange={setOrders}
        only={kinds.includes('add') || kinds.includes('rack') ? ['useAdds', 'defend'] : ['defend']}
      />
    </Panel>
  );
}
