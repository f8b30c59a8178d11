import { Fragment, useMemo, useState } from 'react';
import { weaponStatus } from '#games/fc-madness/conditions';
import { arcOverlays } from '#games/fc-madness/overlays';
import { useOverlays } from '#kit/ui/map/map-channel';
import { BoxTrack } from '#kit/ui/sheet/boxes.tsx';
import { Explained, Term } from '#kit/ui/terms/terms.tsx';
import { designOf, nearestEnemy, weaponOf } from '#rules/fc-madness/battle';
import { type Mount, mountName } from '#rules/fc-madness/design';
import { ARC_NAMES } from '#rules/fc-madness/fire/arcs';
import type { Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { isLauncher } from '#rules/fc-madness/weapons';
import { capitalised } from '#support/words';
import { WeaponTableButton } from './weapon-table-button';

function Arcs({ arcs }: { arcs: Mount['arc'] }) {
  return arcs.map((arc, index) => (
    <Fragment key={arc}>
      {index > 0 && '+'}
      <Term name={`${ARC_NAMES.includes(arc) ? arc : arc.startsWith('row') ? 'row' : 'degrees'} arc`}>{arc}</Term>
    </Fragment>
  ));
}

/** Pointing at a weapon shows its arc on the map, and pressing it opens its table. */
export function WeaponList({ view, ship }: { view: FcView; ship: Ship }) {
  const battle = view.open;
  const target = ship.status === 'active' ? nearestEnemy(battle, ship) : undefined;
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
          <li key={mount.id} onMouseEnter={point} onMouseLeave={leave} onFocus={point} onBlur={leave}>
            <WeaponTableButton of={{ battle, ship, mount, target }}>
              <BoxTrack
                name={mountName(mount)}
                full={1}
                left={weaponOf(ship, mount.id).destroyed ? 0 : 1}
                colour="var(--danger-soft)"
              />
              <span>{capitalised(mountName(mount))}</span>
            </WeaponTableButton>
            <small>{!mount.arc.includes('360') || !isLauncher(mount.type) ? <Arcs arcs={mount.arc} /> : null}</small>
            <span className={isReady ? 'ready' : 'quiet'}>
              <Explained>{text}</Explained>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
