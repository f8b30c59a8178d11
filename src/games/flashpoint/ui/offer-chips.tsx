import type { UnitOrder } from '../../../rules/flashpoint/order-schema';
import { ChipButton, Chips } from '../../../ui/parts/chips';
import type { Offer } from '../offers';

/** Only those that can be obeyed. */
export function OfferChips({ offers, give }: { offers: readonly Offer[]; give(order: UnitOrder): void }) {
  return (
    <Chips label="Do">
      {offers.map(
        ({ label, hotkey, order }) =>
          order && (
            <ChipButton key={label} look="order" hotkey={hotkey} onPress={() => give(order)}>
              {label}
            </ChipButton>
          ),
      )}
    </Chips>
  );
}
