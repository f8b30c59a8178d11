import type { ReactNode } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import { HEADINGS, type Heading } from '../../../rules/flashpoint/map';
import type { UnitOrder } from '../../../rules/flashpoint/order-schema';
import type { Unit, War } from '../../../rules/flashpoint/state';
import { isVessel } from '../../../rules/flashpoint/war';
import { useKey } from '../../../ui/parts/keys';
import { RuleLink } from '../../../ui/parts/rule-link';
import { HEADING_ARROWS, type Offer } from '../offers';

export function ChipRow({ label, lead, children }: { label: string; lead?: ReactNode; children: ReactNode[] }) {
  if (children.length === 0) return null;
  return (
    <fieldset className="chips flash-chips" aria-label={label}>
      {lead ?? <span className="quiet">{label}</span>}
      {children}
    </fieldset>
  );
}

export function UnitChip({
  war,
  unit,
  isChosen,
  onPress,
}: {
  war: War;
  unit: Unit;
  isChosen: boolean;
  onPress(): void;
}) {
  return (
    <ToggleButton className="chip" isSelected={isChosen} onChange={onPress}>
      {unit.name} {isVessel(war, unit) && <small>{unit.ap} AP</small>}
    </ToggleButton>
  );
}

export function HeadingPicker({
  heading,
  onChange,
}: {
  heading: Heading | undefined;
  onChange(heading: Heading | undefined): void;
}) {
  return (
    <ChipRow label="Heading">
      {HEADINGS.map((each) => (
        <ToggleButton
          key={each}
          className="chip"
          aria-label={each}
          isSelected={each === heading}
          onChange={(isOn) => onChange(isOn ? each : undefined)}
        >
          {HEADING_ARROWS[each]}
        </ToggleButton>
      ))}
    </ChipRow>
  );
}

function OfferChip({ label, hotkey, onPress }: { label: string; hotkey?: string; onPress(): void }) {
  useKey(hotkey, onPress);
  return (
    <Button className="chip offer" onPress={onPress}>
      {label} {hotkey && <kbd aria-hidden>{hotkey.toUpperCase()}</kbd>}
    </Button>
  );
}

export function Offers({ offers, give }: { offers: readonly Offer[]; give(order: UnitOrder): void }) {
  return (
    <ChipRow label="Do">
      {offers.flatMap(({ label, hotkey, order }) =>
        order ? [<OfferChip key={label} label={label} hotkey={hotkey} onPress={() => give(order)} />] : [],
      )}
    </ChipRow>
  );
}

export function WhyNot({ summary, offers }: { summary: string; offers: readonly Offer[] }) {
  const refused = offers.flatMap(({ label, refusal }) => (refusal ? [{ label, refusal }] : []));
  if (refused.length === 0) return null;
  return (
    <details className="quiet">
      <summary>{summary}</summary>
      {refused.map(({ label, refusal }, index) => (
        <p key={index}>
          {label}: <RuleLink rule={refusal.rule}>{refusal.reason}</RuleLink>
        </p>
      ))}
    </details>
  );
}
