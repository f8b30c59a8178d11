import type { RuleId, View, Viewer } from '#engine/contract';
import type { Roll } from '#engine/dice';
import type { Disclosure } from '#engine/disclosures';
import type { Match } from '#engine/match';
import { seatOf, sideName } from '#engine/roster';
import { type SeenEvent, seenEventsOf } from '#engine/seen-events';
import { keepsSecrets } from '#engine/views';
import { extendTracks, type Tracks } from '#scene/tracks';
import type { Blow } from './exchanges';
import type { GameModule, Sentence } from './game-module';
import { houseRuleOf } from './game-module';

export interface LogLine extends Sentence {
  key: string;
  /** The entry of the history that it belongs to. */
  entry: number;
  rule: RuleId;
  rolls: Roll[];
  rewound: boolean;
  /** Missing where the table speaks, and not the game. */
  seen?: SeenEvent;
  blow?: Blow;
}

/** A game up to some point, as one viewer knows it. */
export interface Transcript {
  view: View;
  log: readonly LogLine[];
  tracks: Tracks;
}

function logLine(game: GameModule, seen: SeenEvent, rewound = false): LogLine {
  const { entry, index, event, rolls } = seen;
  const blow = game.exchanges.blowOf(seen);
  return { ...game.describe(seen), key: `${entry}.${index}`, entry, rule: event.rule, rolls, rewound, seen, blow };
}

function stridesOf(game: GameModule, seenEvents: readonly SeenEvent[]) {
  return seenEvents.flatMap((seen) => game.strides?.(seen) ?? []);
}

export function advanceTranscript(
  game: GameModule,
  { view, log, tracks }: Transcript,
  seenEvents: readonly SeenEvent[],
): Transcript {
  return {
    view: seenEvents.at(-1)?.after ?? view,
    log: seenEvents.length > 0 ? log.concat(seenEvents.map((seen) => logLine(game, seen))) : log,
    tracks: extendTracks(tracks, stridesOf(game, seenEvents)),
  };
}

const DISCLOSURES: Record<Disclosure['kind'], string> = {
  export: 'The game was exported. The file holds every side’s secrets.',
  copy: 'A copy of this game was opened, with every side’s secrets.',
  branch: 'A branch of this game was begun, with every side’s secrets.',
  'open-hands': 'Hands were opened, which shows every side’s secrets.',
  players: 'A seat passed between a person and the computer, which can show its side’s secrets.',
  phone: 'A phone takes the seat of',
  'take-back': 'The laptop takes back the seat of',
};

type TableLine = Pick<LogLine, 'text' | 'rule'>;

function tableLine(game: GameModule, { history, setup, open }: Match, entry: number): TableLine | undefined {
  const { input } = history.entry(entry);
  if (input.type === 'start' && setup.dice.seed !== undefined) {
    return { text: `The dice follow from seed ${setup.dice.seed}, so they can be foretold.`, rule: 'table/secrets' };
  }
  if (input.type === 'undo' && !input.free) {
    const { game: left } = history.positionAfter(entry - 1);
    const text = 'The game was rewound. The dice from here on are fresh.';
    return left.open.result && keepsSecrets(left)
      ? { text: `${text} It had ended, so every side’s secrets could be seen.`, rule: 'table/secrets' }
      : { text, rule: 'table/undo' };
  }
  if (input.type !== 'ruling') return undefined;
  const { ruling } = input;
  const text =
    ruling.type === 'new-seat'
      ? `${ruling.seat.name} joins ${sideName(open, ruling.seat.side)}`
      : `The referee switches ${ruling.isOn ? 'on' : 'off'} “${houseRuleOf(game, ruling.key).title}”`;
  return { text, rule: 'table/referee' };
}

/** A free undo leaves no trace. A rewind is marked, and what it took back stays in the log, struck out. */
export function transcriptOf(game: GameModule, match: Match, viewer: Viewer): Transcript {
  const { history, ruleset } = match;
  let tracks: Tracks = new Map();
  const spoken = (line: TableLine, entry: number, key: string, rewound = false): LogLine => ({
    ...line,
    weight: 'line',
    key,
    entry,
    rolls: [],
    rewound,
  });
  const log = history.entries.flatMap((_, entry): LogLine[] => {
    const disclosed = match.disclosures
      .filter(({ entries }) => Math.min(entries, history.entries.length) === entry + 1)
      .map(({ kind, seat }, place) => {
        const text = seat ? `${DISCLOSURES[kind]} ${seatOf(match.open, seat).name}.` : DISCLOSURES[kind];
        return spoken({ text, rule: 'table/secrets' }, entry, `${entry}-${place}`);
      });
    const undo = history.undoOf(entry);
    if (undo?.free) return disclosed;
    const rewound = undo !== undefined;
    const seenEvents = seenEventsOf(ruleset, history, entry, viewer);
    if (!rewound) tracks = extendTracks(tracks, stridesOf(game, seenEvents));
    const told = seenEvents.map((seen) => logLine(game, seen, rewound));
    const line = tableLine(game, match, entry);
    return [...(line ? [spoken(line, entry, String(entry), rewound)] : []), ...told, ...disclosed];
  });
  return { view: match.view(viewer), log, tracks };
}

export function facesOf({ dice, rolls }: LogLine): number[] {
  return dice ?? rolls.flatMap(({ faces }) => faces);
}
