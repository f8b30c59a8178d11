import { ArrowUp, Radar, Split } from 'lucide-react';
import { gap } from '#geometry/inches';
import { Chip } from '#kit/ui/controls/chips.tsx';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { WeaponLink } from '#kit/ui/sheet/weapon-link.tsx';
import { pieceOf, type System, systemOf } from '#rules/acta/battle';
import { diceBled, rollsToHit, termsOf } from '#rules/acta/fire/aim';
import { meanOfShot } from '#rules/acta/fire/forecast';
import { locksOn } from '#rules/acta/fire/scouts';
import type { Battle, Ship, Shot } from '#rules/acta/state';
import type { Aiming } from '../attack-draft';
import { weaponCard } from '../weapon-card';
import { warheadsText } from '../words';

interface ShotProps {
  battle: Battle;
  ship: Ship;
  shot: Shot;
  isFirst: boolean;
  aiming: Aiming | undefined;
  onAim(aiming: Aiming | undefined): void;
  onHold(): void;
  onSooner(): void;
  onScout(): void;
}

export function ShotRow({ battle, ship, shot, isFirst, aiming, onAim, onHold, onSooner, onScout }: ShotProps) {
  const [{ weapon, name, arcs }, target] = [systemOf(battle, ship, shot.line), pieceOf(battle, shot.target)];
  const range = gap(ship.at, target.at);
  const { needed, pointsPerHit } = termsOf(battle, ship, weapon, target);
  const rolls = rollsToHit(battle, weapon, range);
  const toggle = (mode: Aiming) => onAim(aiming === mode ? undefined : mode);
  const card = () => weaponCard(battle, ship, { ...systemOf(battle, ship, shot.line), dice: shot.dice }, target);
  return (
    <li>
      <Chip isOn onPress={onHold}>
        {shot.dice} × {weapon.name} <span className="quiet">{arcs}</span>
      </Chip>
      <Chip isOn={aiming === 'retarget'} label={`Target of ${name}: ${target.name}`} onPress={() => toggle('retarget')}>
        <span className="target-name">{target.name}</span>
      </Chip>
      <WeaponLink card={card}>
        {rolls ? `${needed}+` : warheadsText([{ weapon, dice: shot.dice - diceBled(battle, weapon, range) }])}
        {rolls && pointsPerHit !== 1 && ` ×${pointsPerHit}`}{' '}
        <strong>≈{meanOfShot(battle, ship, shot).toFixed(1)}</strong>
      </WeaponLink>
      <span className="shot-tools">
        {rolls && locksOn(battle, target.id, 're-roll').length > 0 && (
          <Chip isOn={shot.scouted} label={`Scout’s re-rolls for ${name}`} onPress={onScout}>
            <Radar size={13} />
          </Chip>
        )}
        {shot.dice > 1 && weapon.type !== 'plasma' && (
          <Chip isOn={aiming === 'split'} label={`Split ${name}`} onPress={() => toggle('split')}>
            <Split size={13} />
          </Chip>
        )}
        {!isFirst && <IconButton icon={ArrowUp} label={`Fire ${name} sooner`} onPress={onSooner} />}
      </span>
    </li>
  );
}

export function HeldRow({ system, note, onFire }: { system: System; note: string; onFire(): void }) {
  return (
    <li className="held">
      <Chip isOn={false} onPress={onFire}>
        {system.dice} × {system.weapon.name} <span className="quiet">{system.arcs}</span>
      </Chip>
      <span className="quiet">{note}</span>
    </li>
  );
}
