import { offerOf } from '#games/flashpoint/offers';
import { apText } from '#games/flashpoint/words';
import { useDraft } from '#kit/ui/panel/drafts';
import { PieceChips } from '#kit/ui/panel/piece-chips.tsx';
import { RuleLink } from '#kit/ui/panel/rule-link.tsx';
import { idsOf } from '#rules/flashpoint/events';
import type { UnitOrder } from '#rules/flashpoint/order-schema';
import { callableBy } from '#rules/flashpoint/sequence/reinforcements';
import { activeSide } from '#rules/flashpoint/sequence/turns';
import type { War } from '#rules/flashpoint/state';
import { toggled } from '#support/lists';
import { OfferChips } from '../offer-chips';

/** Everyone who could come is chosen to begin with. */
export function CallForHelp({ war, give }: { war: War; give(order: UnitOrder): void }) {
  const [spared, setSpared] = useDraft<string[]>('spared', []);
  const callable = callableBy(war, activeSide(war));
  const called = idsOf(callable).filter((id) => !spared.includes(id));
  const offers = offerOf(war, 'Call reinforcements', { type: 'call', units: called });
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
      <PieceChips
        label="Reserves"
        pieces={callable}
        chosen={called}
        note={(unit) => apText(war, unit)}
        onPress={({ id }) => setSpared(toggled(spared, id))}
      />
      <OfferChips offers={offers} give={give} />
    </>
  );
}
