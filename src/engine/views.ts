import type { Game, GameTypes, OpenState, SeatId, SideId, View, Viewer, Visibility } from './contract';
import { seatOf } from './roster';

export const SPECTATOR: Viewer = [];

export function viewerAt(open: OpenState, seat: SeatId): Viewer {
  return [seatOf(open, seat).side];
}

export function openHands(open: OpenState): Viewer {
  return open.sides.map((side) => side.id);
}

export function keepsSecrets({ secrets }: Game): boolean {
  return Object.values(secrets).some((own) => own !== null);
}

export function viewOf<T extends GameTypes>(game: Game<T>, viewer: Viewer): View<T> {
  const secrets: View<T>['secrets'] = {};
  for (const side of viewer) secrets[side] = game.secrets[side];
  return { open: game.open, secrets };
}

export const everyone = <E>(event: E): E => event;

export const ownSideOnly = <E extends { side: SideId }>(event: E, viewer: Viewer): ReturnType<Visibility<E>> =>
  viewer.includes(event.side) ? event : null;
