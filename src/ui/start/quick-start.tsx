import type { PlayerKind } from '../../engine/players';
import { COMPUTER_PLAYERS, isComputerKind, kindForSide } from '../../engine/players';
import { LARGEST_SEED } from '../../engine/scenario';
import { sideIndex } from '../../engine/views';
import { loadShipped } from '../../files/load-shipped';
import { newMatch } from '../../files/new-match';
import { beginGame, randomNumber } from '../storage/open-game';
import { CAMERAS, cameraPreference } from '../table/map-preferences';
import { useLoaded } from '../use-loaded';

export function parseSeed(text: string | null): number {
  if (!text) return randomNumber(1_000_000);
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_SEED) return Number(text);
  throw new Error(`A seed is a whole number from 0 to ${LARGEST_SEED}, not "${text}".`);
}

function parsePlayer(text: string): PlayerKind {
  if (text === 'human' || isComputerKind(text)) return text;
  throw new Error(
    `There is no player "${text}". Choose from: ${['human', ...Object.keys(COMPUTER_PLAYERS)].join(', ')}.`,
  );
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
    const match = newMatch(loaded, { seed: parseSeed(query.get('seed')) });
    const players = match.open.seats.map(({ id, side }) => [id, kindForSide(kinds, sideIndex(match.open, side))]);
    const choices = { openHands: query.get('hands') === 'open', players: Object.fromEntries(players) };
    cameraPreference.set(camera);
    await beginGame({ game: loaded.game, match }, choices, 'replaceState');
  });
  return null;
}
