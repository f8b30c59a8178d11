import type { OpenState, RuleId, View, Viewer } from '../engine/contract';
import type { Roll } from '../engine/dice';
import type { Entry } from '../engine/history';
import type { Match } from '../engine/match';
import { type Moment, momentsOf } from '../engine/moments';
import { sideName } from '../engine/roster';
import { extended, type Tracks } from '../scene/tracks';
import type { GameModule, LogLine } from './game-module';
import { houseRuleOf } from './house-rules';

export interface LogEntry extends LogLine {
  key: string;
  /** The entry of the history that it belongs to. */
  entry: number;
  rule: RuleId;
  rolls: Roll[];
  rewound: boolean;
  /** Missing where the table speaks, and not the game. */
  moment?: Moment;
}

/** A game up to some point, as one viewer knows it. */
export interface Story {
  view: View;
  log: readonly LogEntry[];
  tracks: Tracks;
}

function logEntry(game: GameModule, moment: Moment, rewound = false): LogEntry {
  const { entry, index, event, rolls } = moment;
  return { ...game.describe(moment), key: `${entry}.${index}`, entry, rule: event.rule, rolls, rewound, moment };
}

function stridesOf(game: GameModule, moments: readonly Moment[]) {
  return moments.flatMap((moment) => game.strides?.(moment) ?? []);
}

export function continued(game: GameModule, { view, log, tracks }: Story, moments: readonly Moment[]): Story {
  return {
    view: moments.at(-1)?.after ?? view,
    log: moments.length > 0 ? log.concat(moments.map((moment) => logEntry(game, moment))) : log,
    tracks: extended(tracks, stridesOf(game, moments)),
  };
}

function tableLine(game: GameModule, open: OpenState, { input }: Entry): Pick<LogEntry, 'text' | 'rule'> | undefined {
  if (input.type === 'undo' && !input.free)
    return { text: 'The game was rewound. The dice from here on are fresh.', rule: 'table/undo' };
  if (input.type !== 'ruling') return undefined;
  const { ruling } = input;
  const text =
    ruling.type === 'new-seat'
      ? `${ruling.seat.name} joins ${sideName(open, ruling.seat.side)}`
      : `The referee switches ${ruling.isOn ? 'on' : 'off'} “${houseRuleOf(game, ruling.key).title}”`;
  return { text, rule: 'table/referee' };
}

/** A free undo leaves no trace. A rewind is marked, and what it took back stays in the log, struck out. */
export function storyOf(game: GameModule, match: Match, viewer: Viewer): Story {
  const { history, ruleset } = match;
  let tracks: Tracks = new Map();
  const log = history.entries.flatMap((recorded, entry): LogEntry[] => {
    const undo = history.undoOf(entry);
    if (undo?.free) return [];
    const rewound = undo !== undefined;
    const moments = momentsOf(ruleset, history, entry, viewer);
    if (!rewound) tracks = extended(tracks, stridesOf(game, moments));
    const told = moments.map((moment) => logEntry(game, moment, rewound));
    const line = tableLine(game, match.open, recorded);
    return line ? [{ ...line, weight: 'line', key: String(entry), entry, rolls: [], rewound }, ...told] : told;
  });
  return { view: match.view(viewer), log, tracks };
}

/** The latest lines worth showing, found from the end so that a long game costs no more. */
export function latestLines(log: readonly LogEntry[], most: number, withDetails = false): LogEntry[] {
  const lines: LogEntry[] = [];
  for (let index = log.length - 1; index >= 0 && lines.length < most; index--) {
    const [entry, following] = [log[index], lines.at(-1)];
    if (!entry || (entry.weight === 'detail' && !withDetails)) continue;
    const headsNothing = entry.weight === 'subheading' && (!following || following.weight.endsWith('heading'));
    if (!headsNothing) lines.push(entry);
  }
  return lines.reverse();
}

export function facesOf({ dice, rolls }: LogEntry): number[] {
  return dice ?? rolls.flatMap(({ faces }) => faces);
}
