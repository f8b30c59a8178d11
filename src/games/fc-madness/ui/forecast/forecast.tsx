import './forecast.css';
import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useMemo } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import { sideIndex } from '#engine/roster';
import { type Assumptions, forecastOf } from '#games/fc-madness/forecast/assumptions';
import { ghostsOf } from '#games/fc-madness/forecast/ghosts';
import { impulseAt, shipAt } from '#games/fc-madness/forecast/timeline';
import { heaviestTrade, tradesAlong } from '#games/fc-madness/forecast/trade';
import { hexCentre } from '#geometry/hex';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { useKey } from '#kit/ui/input/keys';
import { useOverlays } from '#kit/ui/map/map-channel';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import { useStore } from '#kit/ui/store';
import { activeShips, enemyShips, nearestEnemy, shipsAt } from '#rules/fc-madness/battle';
import type { Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import type { Overlay } from '#scene/scene';
import { withId } from '#support/lists';
import { required } from '#support/lookup';
import { type Planner, useDesk } from './desk';
import { FoeGuesses } from './foe-guesses';
import { Readout } from './readout';
import { TradeGraph } from './trade-graph';

interface Props {
  view: FcView;
  assumptions: Assumptions;
  planner: Planner | undefined;
  impulse: number;
  onPick(impulse: number): void;
}

function ShipChoice(props: { label: string; ships: readonly Ship[]; ship: Ship; onChange(id: string): void }) {
  const { label, ships, ship, onChange } = props;
  return (
    <select aria-label={label} value={ship.id} onChange={({ target }) => onChange(target.value)}>
      {ships.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

function PairForecast({ view, assumptions, planner, impulse, onPick, ship, foe }: Props & { ship: Ship; foe: Ship }) {
  const battle = view.open;
  const { guess, close } = useDesk();
  const moments = useMemo(() => forecastOf(view, assumptions), [view, assumptions]);
  const trades = useMemo(() => tradesAlong(moments, ship.id, foe.id), [moments, ship.id, foe.id]);
  const place = moments.findIndex((each) => impulseAt(each) === impulse);
  const moment = required(moments[place], `impulse ${impulse} in the forecast`);
  const trade = trades.find((each) => each.impulse === impulse);
  const best = heaviestTrade(trades);
  const { stop } = planner ?? {};

  useOverlays(
    useMemo((): Overlay[] => {
      const [from, to] = [hexCentre(shipAt(moment, ship.id).hex), hexCentre(shipAt(moment, foe.id).hex)];
      // Not a ruler, which the projector would show even from behind the curtain.
      const line: Overlay[] = trade?.range
        ? [{ kind: 'sight', from, to, tone: 'warning', label: `range ${trade.range}` }]
        : [];
      return [...ghostsOf(battle, moments.slice(0, place + 1), [ship.id, foe.id]), ...line];
    }, [battle, moments, moment, place, trade, ship.id, foe.id]),
  );
  useKey('escape', close);

  return (
    <section className="forecast" aria-label="Forecast" style={sideStyle(sideIndex(battle, ship.side))}>
      <TradeGraph trades={trades} shown={impulse} best={best} onPick={onPick} />
      <div className="forecast-card">
        <header>
          <IconButton icon={ChevronLeft} label="Earlier ( [ )" onPress={() => onPick(impulse - 1)} />
          <IconButton icon={ChevronRight} label="Later ( ] )" onPress={() => onPick(impulse + 1)} />
          <h2 aria-live="polite">
            Impulse {impulse}
            {trade && ', '}
            <span>{trade && `range ${trade.range}`}</span>
          </h2>
          {stop && impulse > battle.impulse && (
            <ToggleButton
              className="chip"
              isSelected={stop.impulse === impulse}
              onChange={(isOn) => stop.set(isOn ? impulse : undefined)}
            >
              Stop me on {impulse}
            </ToggleButton>
          )}
          {best && (
            <Button className="chip" isDisabled={best.impulse === impulse} onPress={() => onPick(best.impulse)}>
              Heaviest on {best.impulse}
            </Button>
          )}
          <IconButton icon={X} label="Close the forecast (Esc)" onPress={close} />
        </header>
        <Readout moments={moments} moment={moment} shipId={ship.id} foeId={foe.id} />
        <footer>
          {' '}
          <FoeGuesses view={view} foe={foe} />
          {activeShips(battle).length > 2 && (
            <p className="guesses">
              <ShipChoice label="Ship" ships={activeShips(battle)} ship={ship} onChange={(id) => guess({ ship: id })} />
              against
              <ShipChoice
                label="Foe"
                ships={enemyShips(battle, ship.side)}
                ship={foe}
                onChange={(id) => guess({ foe: id })}
              />
            </p>
          )}
        </footer>
      </div>
    </section>
  );
}

/** Between the ship in hand and its nearest enemy, until the player picks others. */
export function Forecast(props: Props) {
  const { view, planner } = props;
  const desk = useDesk();
  const [guesses, draft] = [useStore(desk.guesses), useStore(desk.draft)];
  const ships = activeShips(view.open);
  const [own] = planner ? shipsAt(view.open, planner.seat) : [];
  const ship = withId(ships, guesses.ship ?? draft?.ship ?? '') ?? own ?? ships[0];
  const foe = ship && (withId(enemyShips(view.open, ship.side), guesses.foe ?? '') ?? nearestEnemy(view.open, ship));
  return foe && <PairForecast {...props} ship={ship} foe={foe} />;
}
