import { type ComponentType, useMemo, useState } from 'react';
import { shipOf } from '../../../rules/fc-madness/battle';
import { couldBeHelped } from '../../../rules/fc-madness/cards/command';
import type { CardPlay } from '../../../rules/fc-madness/cards/deck';
import { afterPlays } from '../../../rules/fc-madness/cards/playing';
import type { Fc, FcDecision } from '../../../rules/fc-madness/types';
import { Toggle } from '../../../ui/parts/controls';
import type { PanelProps } from '../../../ui/parts/game-ui';
import type { FcOrders, Stop } from '../orders';
import { CardTray, legalPlays, playsToOffer } from './cards/card-tray';
import type { FcPanelProps } from './props';
import { toggled } from './toggled';

const STOP_LABELS: Record<Stop, string> = {
  accelerate: 'At the start of the next impulse, to accelerate or lend a card',
  pivot: 'After the next movement, for a tactical maneuver or high energy turn',
  call: 'At the next call for activity',
  cards: 'After the next internal damage or repair phase, for a card',
};

const STOPS_OFFERED: Partial<Record<FcDecision['kind'], Stop[]>> = {
  plot: ['accelerate', 'pivot', 'call'],
  move: ['accelerate', 'pivot', 'call'],
  call: ['accelerate', 'pivot'],
  fire: ['accelerate', 'pivot'],
  launch: ['accelerate', 'pivot'],
  brace: ['cards'],
  repair: ['cards'],
};

/** The activity panel shares its cards out among the steps to come. */
const SENDS_ITS_OWN_CARDS: readonly FcDecision['kind'][] = ['call', 'fire', 'launch'];

/** Any panel, with the cards and stops of its moment folded away beneath it. */
export function WithExtras({
  Asked,
  view,
  decision,
  orders,
  submit,
}: PanelProps<Fc, FcOrders> & { Asked: ComponentType<FcPanelProps> }) {
  const [plays, setPlays] = useState<CardPlay[]>([]);
  const [stops, setStops] = useState<Stop[]>();
  const moment = useMemo(
    (): FcDecision => (decision.kind === 'call' ? { kind: 'fire', seat: decision.seat } : decision),
    [decision],
  );
  const offered = useMemo(() => playsToOffer(view.open, moment), [view.open, moment]);
  const bent = useMemo(
    () => ({ ...view, open: afterPlays(view.open, legalPlays(view.open, moment, plays)) }),
    [view, moment, plays],
  );

  const hasCards = view.open.houseRules.cards;
  const stopsOffered = (STOPS_OFFERED[decision.kind] ?? []).filter(
    (stop) =>
      stop === 'pivot' ||
      stop === 'call' ||
      (hasCards &&
        (stop === 'accelerate' ||
          offered.length > 0 ||
          ('ship' in decision && couldBeHelped(view.open, shipOf(view.open, decision.ship))))),
  );
  const current = stops ? { ...orders, stops } : orders;
  const send: typeof submit = (answer, more) =>
    submit(
      plays.length > 0 && !SENDS_ITS_OWN_CARDS.includes(decision.kind)
        ? { ...(answer as object), cards: plays }
        : answer,
      { orders: current, ...more },
    );
  const title = [offered.length > 0 && 'Play a card', stopsOffered.length > 0 && 'Extra stops']
    .filter(Boolean)
    .join(' · ');

  return (
    <>
      <Asked view={bent} decision={decision} orders={current} plays={plays} submit={send} />
      {title && (
        <details className="extras" open={['cards', 'accelerate'].includes(decision.kind) || undefined}>
          <summary className="quiet">
            {title}
            {plays.length > 0 && ` (${plays.length} to play)`}
          </summary>
          {offered.length > 0 && (
            <CardTray view={view} decision={moment} offered={offered} plays={plays} onChange={setPlays} />
          )}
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
    </>
  );
}
