import { useState } from 'react';
import { isFlyer, unitOf } from '#rules/company/battle';
import type { CompanyPanelProps, Focus } from '../props';
import { AimPanel } from './aim';
import { OverviewPanel } from './overview';
import { SortiePanel } from './sortie';
import { UnitPanel } from './unit';
import { UnloadPanel } from './unload';

/** Shows the part that suits what the player has picked so far. */
export function OrderPanel({ view: { open: battle }, submit }: CompanyPanelProps) {
  const [picked, focus] = useState<Focus>({});
  const props = { battle, focus, submit };
  const key = `${picked.unit} ${picked.target}`;
  const unit = picked.unit === undefined ? undefined : unitOf(battle, picked.unit);

  if (picked.target)
    return (
      <AimPanel key={key} {...props} unit={unit} target={unitOf(battle, picked.target)} station={picked.station} />
    );
  if (!unit) return <OverviewPanel {...props} />;
  if (isFlyer(battle, unit)) return <SortiePanel key={key} {...props} unit={unit} />;
  // A passenger's only order is to step out, which is given from its transport.
  if (unit.carrier) return <UnloadPanel key={key} {...props} transport={unitOf(battle, unit.carrier)} first={unit} />;
  return picked.isUnloading ? (
    <UnloadPanel key={key} {...props} transport={unit} />
  ) : (
    <UnitPanel key={key} {...props} unit={unit} />
  );
}
