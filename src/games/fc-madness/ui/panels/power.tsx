import { boxCount } from '#games/fc-madness/words';
import { FACINGS } from '#geometry/hex';
import { Choice, Row, Stepper } from '#kit/ui/controls/controls.tsx';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { Explained } from '#kit/ui/terms/terms.tsx';
import { shipOf } from '#rules/fc-madness/battle';
import { REGENERATION_COST, shieldBoxesLost } from '#rules/fc-madness/damage/shields';
import { energy, inHalves, least, makeEnergyText, minus } from '#rules/fc-madness/energy';
import { shieldName } from '#rules/fc-madness/fire/sighting';
import { housekeepingOf, refuseExpense } from '#rules/fc-madness/power/power';
import { affordableRegeneration } from '#rules/fc-madness/questions/regenerate';
import { roomFor, storeEnergyQuestion } from '#rules/fc-madness/questions/store-energy';
import { sum } from '#support/lists';
import type { FcPanelProps } from '../props';
import { TendAction } from './tend-action';

const PIVOTS = [
  { value: -1, label: 'Left' },
  { value: 0, label: 'None' },
  { value: 1, label: 'Right' },
];

export function NoPowerPanel({ view: { open: battle }, decision, plays, submit }: FcPanelProps<'no-power'>) {
  const ship = shipOf(battle, decision.ship);
  const [turn, setTurn] = useDraft('turn', 0);
  const cost = housekeepingOf(battle, ship);
  if (plays.length > 0) {
    const refused = refuseExpense('fc-madness/housekeeping', ship, cost);
    return (
      <Panel
        question={`Does ${ship.name} drain its weapons for housekeeping?`}
        actions={
          <Action primary isDisabled={!!refused} onPress={() => submit({ dropShields: false })}>
            Pay {makeEnergyText(cost)} of {makeEnergyText(ship.energy)} energy
          </Action>
        }
      >
        <Refused refusal={refused} />
      </Panel>
    );
  }
  return (
    <Panel
      question={`Does ${ship.name} keep its shields?`}
      hint={`It has ${makeEnergyText(ship.energy)} energy and housekeeping takes ${makeEnergyText(cost)}. With shields it can only defend itself and repair.`}
      actions={
        <>
          <Action onPress={() => submit({ dropShields: true })}>Drop them and use the power</Action>
          <Action primary onPress={() => submit({ dropShields: false, turn })}>
            Keep them
          </Action>
        </>
      }
    >
      {battle.houseRules.zeroEnergyTurn && (
        <Row label="Free turn at the end">
          <Choice label="Zero-energy turn" options={PIVOTS} value={turn} onChange={setTurn} />
        </Row>
      )}
    </Panel>
  );
}

export function RegeneratePanel(props: FcPanelProps<'regenerate'>) {
  const {
    view: { open: battle },
    decision,
    submit,
  } = props;
  const ship = shipOf(battle, decision.ship);
  const [boxes, setBoxes] = useDraft(
    'boxes',
    FACINGS.map(() => 0),
  );
  const spare = affordableRegeneration(ship) - sum(boxes);
  return (
    <Panel
      question={`Does ${ship.name} regenerate shields?`}
      hint={`Each box costs ${REGENERATION_COST}, out of ${makeEnergyText(ship.energy)} energy for the whole turn.`}
      actions={
        <>
          <TendAction {...props} answer={{ boxes }} />
          <Action primary onPress={() => submit({ boxes })}>
            {sum(boxes) > 0 ? `Restore ${boxCount(sum(boxes))} for ${sum(boxes) * REGENERATION_COST}` : 'Not this turn'}
          </Action>
        </>
      }
    >
      {FACINGS.filter((shield) => shieldBoxesLost(battle, ship, shield) > 0).map((shield) => (
        <Row key={shield} label={`Shield ${shieldName(shield)} has ${ship.shields[shield]}`}>
          <Stepper
            label={`boxes on ${shieldName(shield)}`}
            value={boxes[shield] ?? 0}
            most={Math.min(shieldBoxesLost(battle, ship, shield), (boxes[shield] ?? 0) + spare)}
            onChange={(count) => setBoxes(boxes.with(shield, count))}
          />
        </Row>
      ))}
    </Panel>
  );
}

export function StoreEnergyPanel({ view, decision, submit }: FcPanelProps<'store-energy'>) {
  const ship = shipOf(view.open, decision.ship);
  const room = roomFor(view.open, ship);
  const [stored, setStored] = useDraft('stored', () => storeEnergyQuestion.suggest(view, decision));
  const stores = [
    { key: 'capacitor', label: 'Phaser capacitor', most: least(room.capacitor, minus(ship.energy, stored.overload)) },
    {
      key: 'overload',
      label: 'Photon overloads',
      most: inHalves(least(room.overload, minus(ship.energy, stored.capacitor))),
    },
  ] as const;
  return (
    <Panel
      question={`Where does ${ship.name} put its spare energy?`}
      hint={`It has ${makeEnergyText(ship.energy)} left. The batteries keep up to ${ship.boxes.battery} of whatever is not stored.`}
      actions={
        <Action primary onPress={() => submit(stored)}>
          Store it
        </Action>
      }
    >
      {stores
        .filter(({ key }) => room[key] > 0)
        .map(({ key, label, most }) => (
          <Row key={key} label={<Explained>{label}</Explained>}>
            <Stepper
              label={label}
              value={stored[key]}
              most={most}
              step={0.5}
              format={makeEnergyText}
              onChange={(amount) => setStored({ ...stored, [key]: energy(amount) })}
            />
          </Row>
        ))}
    </Panel>
  );
}
