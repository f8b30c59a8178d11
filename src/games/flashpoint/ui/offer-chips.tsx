import { ChipButton, Chips } from '#kit/ui/controls/chips.tsx';
import type { UnitOrder } from '#rules/flashpoint/order-schema';
import type { Offer } from '../offers';

/** Only those that can be obeyed. */
export function OfferChips({ offers, give }: { offers: readonly Offer[]; give(order: UnitOrder): void }) {
  return (
    <Chips label="Do">
      {offers.map(
        ({ label, hotkey, order }) =>
          order && (
            <ChipButton key={label} look="order" terms={label} hotkey={hotkey} onPress={() => give(order)}>
              {label}
            </ChipButton>
          ),
      )}
    </Chips>
  );
}
