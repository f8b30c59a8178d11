import { type ComponentType, useContext, useMemo } from 'react';
import { BeginnerContext } from '#kit/ui/beginner';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import type { PanelProps } from '#kit/ui/game-ui';
import { useDraft } from '#kit/ui/panel/drafts';
import { Summary } from '#kit/ui/terms/hints.tsx';
import type { CardPlay } from '#rules/fc-madness/cards/deck';
import { afterPlays } from '#rules/fc-madness/cards/playing';
import type { Battle } from '#rules/fc-madness/state';
import type { Fc, FcDecision } from '#rules/fc-madness/types';
import { toggled } from '#support/lists';
import { legalPlays, playsToOffer } from '../choosing-cards';
import type { FcOrders, Stop } from '../orders-state';
import { intentOf } from '../standing-orders';
import { stopsToOffer } from '../stops';
import { CardTray } from './cards/card-tray';
import { useImpulseStop } from './forecast/use-impulse-stop';
import type { FcPanelProps } from './props';

const STOP_LABELS: Record<Stop, string> = {
  accelerate: 'Stop as the next impulse begins, to accelerate or lend a card',
  pivot: 'Stop after movement, for a tactical maneuver or high energy turn',
  call: 'Stop at the next call for activity',
  cards: 'Stop after the next damage or repair phase, for a Repairs card',
};

/** The activity panel shares its cards out among the steps to come. */
const SENDS_ITS_OWN_CARDS: readonly FcDecision['kind'][] = ['call', 'fire', 'launch'];

/** A player who planned launches at the call may yet be asked to answer the enemy's fire. */
function plannedCards(orders: FcOrders, battle: Battle, { kind }: FcDecision): CardPlay[] {
  return (kind === 'fire' && intentOf(orders, battle)?.cards?.launch) || [];
}

/** Any panel, with the cards and extra stops of its decision folded away beneath it. */
export function WithExtras({
  Asked,
  view,
  decision,
  orders,
  submit,
}: PanelProps<Fc, FcOrders> & { Asked: ComponentType<FcPanelProps> }) {
  const [plays, setPlays] = useDraft<CardPlay[]>('plays', () => plannedCards(orders, view.open, decision));
  const [stops, setStops] = useDraft<Stop[]>('stops');
  // The cards chosen at the call are played with the fire.
  const cardDecision = useMemo(
    (): FcDecision => (decision.kind === 'call' ? { kind: 'fire', seat: decision.seat } : decision),
    [decision],
  );
  const offered = useMemo(() => playsToOffer(view.open, cardDecision), [view.open, cardDecision]);
  const viewAfterPlays = useMemo(
    () => ({ ...view, open: afterPlays(view.open, legalPlays(view.open, cardDecision, plays)) }),
    [view, cardDecision, plays],
  );

  const stopsOffered = useContext(BeginnerContext) ? [] : stopsToOffer(view.open, decision);
  const [stopped, stop] = useImpulseStop(view, decision.seat, orders);
  const current = stops ? { ...stopped, stops } : stopped;
  const send: typeof submit = (answer, more) =>
    submit(
      plays.length > 0 && !SENDS_ITS_OWN_CARDS.includes(decision.kind)
        ? { ...(answer as object), cards: plays }
        : answer,
      { orders: current, ...more },
    );

  return (
    <>
      <Asked view={viewAfterPlays} decision={decision} orders={current} plays={plays} stop={stop} submit={send} />
      <div className="extras">
        {offered.length > 0 && (
          <details open={['cards', 'accelerate'].includes(decision.kind) || undefined}>
            <Summary className="quiet">Play a card{plays.length > 0 && ` (${plays.length} chosen)`}</Summary>
            <CardTray view={view} decision={cardDecision} offered={offered} plays={plays} onChange={setPlays} />
          </details>
        )}
        {stopsOffered.length > 0 && (
          <details>
            <Summary className="quiet">Extra stops</Summary>
            {stopsOffered.map((stop) => (
              <Toggle
                key={stop}
                isOn={current.stops.includes(stop)}
                onChange={(isOn) => setStops(toggled(current.stops, stop, isOn))}
              >
                {STOP_LABELS[stop]}
              </Toggle>
            ))}
          </details>
        )}
      </div>
    </>
  );
}
