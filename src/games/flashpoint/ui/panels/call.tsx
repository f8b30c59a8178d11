import { useState } from 'react';
import { idsOf } from '../../../../rules/flashpoint/events';
import type { UnitOrder } from '../../../../rules/flashpoint/order-schema';
import { callableBy } from '../../../../rules/flashpoint/reinforcements';
import type { War } from '../../../../rules/flashpoint/state';
import { activeSide } from '../../../../rules/flashpoint/turns';
import { RuleLink } from '../../../../ui/parts/rule-link';
import { offerOf } from '../../offers';
import { ChipRow, Offers, UnitChip } from '../chips';

/** Everyone who could come is chosen to begin with. */
export function CallForHelp({ war, give }: { war: War; give(order: UnitOrder): void }) {
  const [spared, setSpared] = useState<string[]>([]);
  const callable = callableBy(war, activeSide(war));
  const offers = offerOf(war, 'Call reinforcements', {
    type: 'call',
    units: idsOf(callable).filter((id) => !spared.includes(id)),
  });
  const refusal = offers[0]?.refusal;
  if (refusal && spared.length === 0) {
    return (
      <p className="quiet">
        <RuleLink rule={refusal.rule}>{refusal.reason}</RuleLink>
      </p>
    );
  }
  return (
    <>
      <ChipRow label="Reserves">
        {callable.map((unit) => {
          const isSpared = spared.includes(unit.id);
          return (
            <UnitChip
              key={unit.id}
              war={war}
              unit={unit}
              isChosen={!isSpared}
              onPress={() => setSpared(isSpared ? spared.filter((id) => id !== unit.id) : [...spared, unit.id])}
            />
          );
        })}
      </ChipRow>
      <Offers offers={offers} give={give} />
    </>
  );
}
