import type { PlayerKind } from '#engine/players';
import { COMPUTER_KINDS, isComputerKind, kindForSide } from '#engine/players';
import { sideIndex } from '#engine/roster';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { CAMERAS, cameraPreference } from '../map/preferences';
import { useLoaded } from '../parts/use-loaded';
import { beginGame } from '../storage/open-game';
import { seedTyped } from './seed';

function parsePlayer(text: string): PlayerKind {
  if (text === 'human' || isComputerKind(text)) return text;
  throw new Error(`There is no player "${text}". Choose from: ${['human', ...COMPUTER_KINDS].join(', ')}.`);
}

function parseCamera(text: string): (typeof CAMERAS)[number] {
  const camera = CAMERAS.find((one) => one === text);
  if (camera) return camera;
  throw new Error(`There is no camera "${text}". Choose from: ${CAMERAS.join(', ')}.`);
}

/** Begins the game that the address describes, then gives way to its own address, so a reload resumes it. */
export function QuickStart({ scenario, query }: { scenario: string; query: URLSearchParams }) {
  useLoaded(async () => {
    const kinds = (query.get('players') || 'human').split(',').map(parsePlayer);
    const camera = parseCamera(query.get('camera') || cameraPreference.get());
    const loaded = await loadShipped(scenario);
    const match = newMatch(loaded, { seed: seedTyped(query.get('seed')) });
    const players = match.open.seats.map(({ id, side }) => [id, kindForSide(kinds, sideIndex(match.open, side))]);
    const choices = { openHands: query.get('hands') === 'open', players: Object.fromEntries(players) };
    cameraPreference.set(camera);
    await beginGame({ game: loaded.game, match }, choices, 'replaceState');
  });
  return null;
}
