import { facingName } from '#games/fc-madness/words';
import { FACINGS } from '#geometry/hex';
import { Choice, Toggle } from '#kit/ui/controls/controls.tsx';
import { pieceOf } from '#rules/fc-madness/battle';
import type { LaunchAnswer } from '#rules/fc-madness/questions/launch';
import { bestLaunchFacing, launchFacings } from '#rules/fc-madness/seekers/launching';
import { isSuicideArmed, refuseSortie, type Sortie, suicideWarhead } from '#rules/fc-madness/seekers/shuttles';
import type { Battle, Seeker, Ship } from '#rules/fc-madness/state';

export type ShuttleOrders = Required<Pick<LaunchAnswer, 'sorties' | 'landings'>>;

interface Props {
  battle: Battle;
  ship: Ship;
  target: Ship | Seeker | undefined;
  orders: ShuttleOrders;
  onChange(orders: ShuttleOrders): void;
}

export function ShuttlePicker({ battle, ship, target, orders, onChange }: Props) {
  const sortie = orders.sorties.find((each) => each.ship === ship.id);
  if (ship.shuttles === 0 && !sortie) return null;
  const set = (chosen: Sortie | undefined) =>
    onChange({
      ...orders,
      sorties: [...orders.sorties.filter((each) => each !== sortie), ...(chosen ? [chosen] : [])],
    });
  const quarry = sortie?.target === undefined ? undefined : pieceOf(battle, sortie.target);
  const refused = refuseSortie(battle, ship, sortie ?? {});
  return (
    <>
      <Toggle
        isOn={sortie !== undefined && !quarry && !sortie.fighter}
        hint={quarry ? undefined : refused?.reason}
        onChange={(isOn) => set(isOn ? { ship: ship.id } : undefined)}
      >
        Launch a manned shuttle
      </Toggle>
      {isSuicideArmed(ship) && target && (
        <Toggle
          isOn={quarry !== undefined}
          hint={quarry && refused?.reason}
          onChange={(isOn) => set(isOn ? { ship: ship.id, target: target.id } : undefined)}
        >
          Launch the suicide shuttle ({suicideWarhead(ship)}) at {(quarry ?? target).name}
        </Toggle>
      )}
      {sortie && (
        <Choice
          label={`Facing of the ${sortie.fighter ? 'fighter' : 'shuttle'}`}
          options={(quarry ? launchFacings(ship, quarry) : FACINGS).map((value) => ({
            value,
            label: facingName(value),
          }))}
          value={sortie.facing ?? (quarry ? bestLaunchFacing(ship, quarry) : ship.facing)}
          onChange={(facing) => set({ ...sortie, facing })}
        />
      )}
    </>
  );
}
