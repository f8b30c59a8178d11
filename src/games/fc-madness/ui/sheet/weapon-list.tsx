import { useMemo, useState } from 'react';
import { arcOverlays } from '#games/fc-madness/overlays';
import { modeName } from '#games/fc-madness/words';
import { useOverlays } from '#kit/ui/map/map-channel';
import { BoxTrack } from '#kit/ui/sheet/boxes.tsx';
import { designOf, weaponOf } from '#rules/fc-madness/battle';
import { type Mount, mountName } from '#rules/fc-madness/design';
import { shotsLeft } from '#rules/fc-madness/fire/readiness';
import { possibleModes } from '#rules/fc-madness/fire/shots';
import { impulseOf, now } from '#rules/fc-madness/impulse-chart';
import type { Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { isHeavy, isLauncher, isMixedRack, turnsToArm } from '#rules/fc-madness/weapons';
import { capitalised } from '#support/words';

function statusOf(view: FcView, ship: Ship, mount: Mount): { text: string; isReady: boolean } {
  const battle = view.open;
  const { destroyed, arming, ammunition, rounds, readyAt } = weaponOf(ship, mount.id);
  const waiting = (text: string) => ({ text, isReady: false });
  if (destroyed) return waiting(arming > 0 ? 'lost, armed' : 'lost');
  if (isMixedRack(mount.type)) return { text: `${ammunition} + ${rounds} ADD`, isReady: ammunition + rounds > 0 };
  if (shotsLeft(battle, ship, mount) === 0) return waiting(isLauncher(mount.type) ? `used, ${ammunition}` : 'fired');
  if (arming < turnsToArm(mount.type))
    return waiting(arming === 0 ? 'empty' : `arming ${arming}/${turnsToArm(mount.type)}`);
  if (now(battle) < readyAt) return waiting(`impulse ${impulseOf(readyAt)}`);
  if (isLauncher(mount.type)) return { text: `${ammunition} left`, isReady: ammunition > 0 };
  const [mode, otherMode] = possibleModes(view, ship.id, mount);
  return {
    text: isHeavy(mount.type) && mode && !otherMode && battle.impulse > 0 ? modeName(mount, mode) : 'ready',
    isReady: true,
  };
}

/** Pointing at a weapon shows its arc on the map. */
export function WeaponList({ view, ship }: { view: FcView; ship: Ship }) {
  const battle = view.open;
  const [pointed, setPointed] = useState<Mount>();
  useOverlays(
    useMemo(
      () => (pointed && ship.status === 'active' ? arcOverlays(battle, ship, pointed.arc) : []),
      [battle, ship, pointed],
    ),
  );

  return (
    <ul className="weapon-list" aria-label="Weapons">
      {designOf(battle, ship).weapons.map((mount) => {
        const { text, isReady } = statusOf(view, ship, mount);
        const [point, leave] = [() => setPointed(mount), () => setPointed(undefined)];
        return (
          <li key={mount.id}>
            <button type="button" onMouseEnter={point} onMouseLeave={leave} onFocus={point} onBlur={leave}>
              <BoxTrack
                name={mountName(mount)}
                full={1}
                left={weaponOf(ship, mount.id).destroyed ? 0 : 1}
                colour="var(--danger-soft)"
              />
              <span>{capitalised(mountName(mount))}</span>
              <small>{isLauncher(mount.type) ? '' : mount.arc.join('+')}</small>
              <span className={isReady ? 'ready' : 'quiet'}>{text}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
