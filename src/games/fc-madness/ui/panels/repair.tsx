import { Row, Stepper } from '#kit/ui/controls/controls.tsx';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { shipOf } from '#rules/fc-madness/battle';
import { boxesLost, boxKey, boxName, sameBox } from '#rules/fc-madness/damage/boxes';
import { loadoutOf, magazineSize, reloadableMounts, reloadPointsWanted } from '#rules/fc-madness/damage/reloading';
import {
  isRepairPhase,
  pointsLeft,
  type Repairs,
  refuseRepairs,
  repairableBoxes,
  repairCost,
  repairPoints,
} from '#rules/fc-madness/damage/repairs';
import { mountName } from '#rules/fc-madness/design';
import { repairQuestion } from '#rules/fc-madness/questions/repair';
import type { Loadout } from '#rules/fc-madness/schemas';
import { isMixedRack } from '#rules/fc-madness/weapons';
import { capitalised, counted } from '#support/words';
import { LoadoutOrders } from '../pickers/loadout';
import { ShiftOrders } from '../pickers/shift-orders';
import type { FcPanelProps } from '../props';
import { TendAction } from './tend-action';

/** The list with one more of an item at its end, or with its last one removed. */
function withCount<Item>(items: readonly Item[], item: Item, count: number, isSame: (other: Item) => boolean): Item[] {
  return count > items.filter(isSame).length ? [...items, item] : items.toSpliced(items.findLastIndex(isSame), 1);
}

export function RepairPanel(props: FcPanelProps<'repair'>) {
  const { view, decision, submit } = props;
  const battle = view.open;
  const ship = shipOf(battle, decision.ship);
  const [repairs, setRepairs] = useDraft('repairs', () => repairQuestion.suggest(view, decision));
  const change = (changes: Partial<Repairs>) => setRepairs({ ...repairs, ...changes });
  const left = pointsLeft(battle, ship, repairs);
  const refusal = refuseRepairs(battle, ship, repairs);
  const more = left > 0 ? 1 : 0;
  const isWhole = repairableBoxes(battle, ship).length + reloadableMounts(battle, ship, repairs.boxes).length === 0;

  return (
    <Panel
      question={isWhole ? `Does ${ship.name} shift shield boxes?` : `What does ${ship.name} repair?`}
      hint={
        isWhole
          ? 'It has nothing to repair.'
          : `${Math.max(0, left)} of ${counted(repairPoints(battle, ship), 'repair point')} left${left < 0 ? '; the last box will be part-paid' : ''}.`
      }
      actions={
        <>
          {repairs.boxes.length + repairs.reloads.length > 0 && (
            <Action onPress={() => change({ boxes: [], reloads: [], loadouts: {} })}>Clear</Action>
          )}
          {!refusal && isRepairPhase(ship) && <TendAction {...props} answer={repairs} />}
          <Action primary isDisabled={refusal !== undefined} onPress={() => submit(repairs)}>
            {repairQuestion.isPass?.(repairs) ? 'Leave it as it is' : isWhole ? 'Shift them' : 'Repair'}
          </Action>
        </>
      }
    >
      <div className="repairs">
        {repairableBoxes(battle, ship).map((box) => {
          const [name, count] = [
            boxName(battle, ship, box),
            repairs.boxes.filter((other) => sameBox(box, other)).length,
          ];
          return (
            <Row
              key={boxKey(box)}
              label={
                <>
                  {capitalised(name)}{' '}
                  <span className="quiet">{counted(repairCost(battle, ship, box, true), 'point')}</span>
                </>
              }
            >
              <Stepper
                label={name}
                value={count}
                most={Math.min(boxesLost(battle, ship, box), count + more)}
                onChange={(wanted) =>
                  change({ boxes: withCount(repairs.boxes, box, wanted, (other) => sameBox(box, other)) })
                }
              />
            </Row>
          );
        })}
        {reloadableMounts(battle, ship, repairs.boxes).map((mount) => {
          const count = repairs.reloads.filter((id) => id === mount.id).length;
          if (isMixedRack(mount.type)) {
            const { drones, rounds } = loadoutOf(ship, mount.id);
            const remix = (loadout: Loadout) =>
              change({
                reloads: repairs.reloads.filter((id) => id !== mount.id),
                loadouts: { ...repairs.loadouts, [mount.id]: loadout },
              });
            return (
              <LoadoutOrders
                key={mount.id}
                rack={mount.id}
                spaces={magazineSize(battle.tables, mount)}
                loadout={repairs.loadouts?.[mount.id] ?? { drones: drones + count, rounds }}
                onChange={remix}
              />
            );
          }
          return (
            <Row key={mount.id} label={`Reload ${mountName(mount)}`}>
              <Stepper
                label={`reloading of ${mountName(mount)}`}
                value={count}
                most={Math.min(reloadPointsWanted(battle, ship, mount), count + more)}
                onChange={(wanted) =>
                  change({ reloads: withCount(repairs.reloads, mount.id, wanted, (id) => id === mount.id) })
                }
              />
            </Row>
          );
        })}
      </div>
      {isRepairPhase(ship) && (
        <ShiftOrders battle={battle} ship={ship} shift={repairs.shift} onChange={(shift) => change({ shift })} />
      )}
      <Refused refusal={refusal} />
    </Panel>
  );
}
