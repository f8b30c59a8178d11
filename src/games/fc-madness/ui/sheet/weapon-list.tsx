import { useMemo, useState } from 'react';
import { weaponStatus } from '#games/fc-madness/conditions';
import { arcOverlays } from '#games/fc-madness/overlays';
import { useOverlays } from '#kit/ui/map/map-channel';
import { BoxTrack } from '#kit/ui/sheet/boxes.tsx';
import { designOf, weaponOf } from '#rules/fc-madness/battle';
import { type Mount, mountName } from '#rules/fc-madness/design';
import type { Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { isLauncher } from '#rules/fc-madness/weapons';
import { capitalised } from '#support/words';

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
        const { text, isReady } = weaponStatus(view, ship, mount);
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
