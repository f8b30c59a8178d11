import { useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import { capitalised } from '../../../../engine/words';
import { designOf, weaponOf } from '../../../../rules/fc-madness/battle';
import { isHeavy, isLauncher, type Mount, mountName } from '../../../../rules/fc-madness/design';
import { impulseOf, now } from '../../../../rules/fc-madness/impulse-chart';
import { TURNS_TO_ARM } from '../../../../rules/fc-madness/photons';
import { shotsLeft } from '../../../../rules/fc-madness/readiness';
import { possibleModes } from '../../../../rules/fc-madness/shots';
import type { Ship } from '../../../../rules/fc-madness/state';
import type { FcView } from '../../../../rules/fc-madness/types';
import { BoxTrack } from '../../../../ui/parts/boxes';
import { useOverlays } from '../../../../ui/parts/map-channel';
import { arcOverlays } from '../../overlays';

function statusOf(view: FcView, ship: Ship, mount: Mount): { text: string; isReady: boolean } {
  const battle = view.open;
  const { destroyed, arming, ammunition, readyAt } = weaponOf(ship, mount.id);
  const waiting = (text: string) => ({ text, isReady: false });
  if (destroyed) return waiting('lost');
  if (shotsLeft(battle, ship, mount) === 0) return waiting(isLauncher(mount.type) ? `used, ${ammunition}` : 'fired');
  if (mount.type === 'photon' && arming < TURNS_TO_ARM) return waiting(arming === 0 ? 'empty' : 'arming');
  if (now(battle) < readyAt) return waiting(`from ${impulseOf(readyAt)}`);
  if (isLauncher(mount.type)) return { text: `${ammunition} left`, isReady: ammunition > 0 };
  const [mode, otherMode] = possibleModes(view, ship.id, mount);
  return { text: isHeavy(mount.type) && mode && !otherMode && battle.impulse > 0 ? mode : 'ready', isReady: true };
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
        const point = (isOver: boolean) => setPointed(isOver ? mount : undefined);
        return (
          <li key={mount.id}>
            <Button onHoverChange={point} onFocusChange={point}>
              <BoxTrack
                name={mountName(mount)}
                full={1}
                left={weaponOf(ship, mount.id).destroyed ? 0 : 1}
                colour="var(--danger-soft)"
              />
              <span>{capitalised(mountName(mount))}</span>
              <small>{isLauncher(mount.type) ? '' : mount.arc.join('+')}</small>
              <span className={isReady ? 'ready' : 'quiet'}>{text}</span>
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
