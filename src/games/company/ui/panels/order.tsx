import { DraftPart } from '#kit/ui/panel/draft-part.tsx';
import { useDraft } from '#kit/ui/panel/drafts';
import { isFlyer, unitOf } from '#rules/company/battle';
import type { CompanyPanelProps, Focus, OrderProps } from '../props';
import { AimPanel } from './aim';
import { OverviewPanel } from './overview';
import { SortiePanel } from './sortie';
import { UnitPanel } from './unit';
import { UnloadPanel } from './unload';

/** Shows the part that suits what the player has picked so far. */
function PartFor({ picked, ...props }: OrderProps & { picked: Focus }) {
  const { battle } = props;
  const unit = picked.unit === undefined ? undefined : unitOf(battle, picked.unit);

  if (picked.target)
    return <AimPanel {...props} unit={unit} target={unitOf(battle, picked.target)} station={picked.station} />;
  if (!unit) return <OverviewPanel {...props} />;
  if (isFlyer(battle, unit)) return <SortiePanel {...props} unit={unit} />;
  // A passenger's only order is to step out, which is given from its transport.
  if (unit.carrier) return <UnloadPanel {...props} transport={unitOf(battle, unit.carrier)} first={unit} />;
  return picked.isUnloading ? <UnloadPanel {...props} transport={unit} /> : <UnitPanel {...props} unit={unit} />;
}

export function OrderPanel({ view: { open: battle }, submit }: CompanyPanelProps) {
  const [picked, focus] = useDraft<Focus>('focus', {});
  const name = `${picked.unit} ${picked.target} ${picked.isUnloading}`;
  return (
    <DraftPart key={name} name={name}>
      <PartFor {...{ battle, picked, focus, submit }} />
    </DraftPart>
  );
}
