import type { OpenState } from '#engine/contract';
import type { Status } from '#rules/shared/missions/contract';
import { standingsOf } from '#rules/shared/missions/standing';
import type { Gauge } from '#scene/scene';
import { sum, unique, withId } from '#support/lists';
import { counted } from '#support/words';
import type { GameModule } from './game-module';

/** What the whole room may know of a unit in play. It is made from the open state alone, so it can hold no secret. */
export interface UnitCard {
  /** Two or three figures by their labels, such as Speed and Energy. A folded card keeps the first two. */
  readings: Record<string, string | number>;
  /** What it can take before it is lost. */
  health: Gauge & { label: string };
  /** One for each facing, clockwise from the bow; empty if it has none. */
  shields: Gauge[];
  /** What it could use now, such as "4 photons". */
  ready: string[];
  /** The one thing most worth knowing besides, such as "Crippled". */
  condition?: string;
}

export interface ListedUnit {
  id: string;
  name: string;
  /** Whoever commands it, unless they go by its name or its side's. */
  player?: string;
  status: Exclude<Status, 'awaited'>;
  /** Only while it is in play. */
  card?: UnitCard;
}

export interface Force {
  side: number;
  name: string;
  units: ListedUnit[];
  /** How many have yet to arrive. */
  awaited: number;
}

/** Each side's units, lost ones included, in an order that does not change. */
export function forcesOf(game: GameModule, open: OpenState): Force[] {
  const standings = standingsOf(game.missions, open);
  return open.sides.map(({ id: sideId, name: sideName }, side) => {
    const own = standings.filter(({ unit }) => unit.side === sideId);
    const firstSeat = open.seats.find((each) => each.side === sideId)?.id ?? '';
    const units = own.flatMap(({ unit: { id, name, seat }, status }) => {
      if (status === 'awaited') return [];
      const card = status === 'in-play' ? game.unitCard(open, id) : undefined;
      const player = withId(open.seats, seat ?? firstSeat)?.name;
      return { id, name, player: player === name || player === sideName ? undefined : player, status, card };
    });
    return { side, name: sideName, units, awaited: own.length - units.length };
  });
}

/** `['photon', 'photon', 'rack']` gives "2 photons" and "1 rack". */
export function tallied(names: readonly string[]): string[] {
  return unique(names).map((name) => counted(names.filter((each) => each === name).length, name));
}

export const readyText = ({ ready }: UnitCard) => ready.join(', ') || 'nothing';

export function totalOf(gauges: readonly Gauge[]): Gauge {
  return { value: sum(gauges.map(({ value }) => value)), full: sum(gauges.map(({ full }) => full)) };
}
