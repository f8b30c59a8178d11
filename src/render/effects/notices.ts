import { groupBy, sum } from '../../engine/lists';
import type { CueOf } from '../../scene/cues';
import { colourOf } from '../../scene/palette';
import { during, easeOut } from '../easing';
import { jitter, scatter } from '../noise';
import { standOff } from '../paint/captions';
import type { Frame } from '../paint/frame';
import { ABOVE } from '../paint/labels';
import { letter, NIGHT, paintPill, remembered, textDecal, widthOf, write } from '../paint/lettering';
import type { Decal } from '../surface/surface';
import type { Act } from '../timeline';
import { castOf } from './particles';

const DIE = 24;
const TUMBLE_MS = 300;
const TRAY = { padding: 5, row: DIE + 17, widest: 250, gap: 6 };
const MOST_DICE = 9;
const FLOAT_ROW = 27;
/** Which of nine places, counted along the rows, each face has a pip in. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A failure is hollow, so that it can be told without its colour. */
function dieDecal(face: number, colour: string, isHollow: boolean): Decal {
  const paint = (context: CanvasRenderingContext2D) => {
    context.beginPath();
    context.roundRect(1, 1, DIE - 2, DIE - 2, 5);
    Object.assign(context, { fillStyle: isHollow ? NIGHT : colour, strokeStyle: colour, lineWidth: 1.5 });
    context.fill();
    context.stroke();
    context.fillStyle = isHollow ? colour : NIGHT;
    for (const pip of PIPS[face] ?? []) {
      context.beginPath();
      context.arc(DIE / 2 + ((pip % 3) - 1) * 5.6, DIE / 2 + (Math.floor(pip / 3) - 1) * 5.6, 2.2, 0, Math.PI * 2);
      context.fill();
    }
    if (!PIPS[face]?.length) letter(context, String(face), { x: DIE / 2, y: DIE / 2 }, 13, '#ffffff');
  };
  return remembered(`die${face}${colour}${isHollow}`, () => ({ width: DIE, height: DIE, paint }));
}

function trayDecal(width: number, height: number, colour: string): Decal {
  const paint = (context: CanvasRenderingContext2D) => paintPill(context, 0, 0, width, height, colour);
  return remembered(`tray${width} ${height}${colour}`, () => ({ width, height, paint }));
}

/** Lays rolls out in rows; a roll of many dice takes more than one. */
function layOutRolls(cues: readonly CueOf<'dice'>[]) {
  const handfuls = cues.flatMap((cue) =>
    cue.dice.flatMap((_, at) => (at % MOST_DICE === 0 ? [{ ...cue, dice: cue.dice.slice(at, at + MOST_DICE) }] : [])),
  );
  let [left, row, widest] = [0, 0, 0];
  const rolls = handfuls.map((cue) => {
    const width = Math.max(cue.dice.length * (DIE + 1), cue.needed ? widthOf(cue.needed, 11) : 0);
    if (left > 0 && left + width > TRAY.widest) [left, row] = [0, row + 1];
    const roll = { cue, x: left + width / 2, row };
    widest = Math.max(widest, left + width);
    left += width + TRAY.gap;
    return roll;
  });
  const rowHeight = cues.some(({ needed }) => needed) ? TRAY.row : DIE + 2;
  return { rolls, rowHeight, width: widest + TRAY.padding * 2, height: (row + 1) * rowHeight + TRAY.padding * 2 - 2 };
}

/** One piece's rolls of one beat share a tray. They tumble, then settle and take the colour of their result. */
function writeTray(frame: Frame, acts: readonly Act<'dice'>[]): void {
  const [first] = acts;
  const body = first && castOf(frame, first, first.cue.piece);
  if (!first || !body) return;
  const age = frame.time - first.start;
  const alpha = during(age, 0, 80) * (1 - during(age, first.length - 250, first.length));
  const { rolls, rowHeight, width, height } = layOutRolls(acts.map(({ cue }) => cue));
  const wish = { directions: ABOVE, ...standOff(frame, body), rings: 6 };
  const centre = write(frame, trayDecal(width, height, body.livery), body.spot, wish, alpha);
  if (!centre) return;
  const { textScale } = frame.look;
  const tumble = 1 - easeOut(during(age, 0, TUMBLE_MS));
  for (const [index, { cue, x, row }] of rolls.entries()) {
    const colour = colourOf(tumble > 0 || cue.success === undefined ? 'plain' : cue.success ? 'good' : 'danger');
    const [middle, y] = [
      centre.x + (TRAY.padding + x - width / 2) * textScale,
      centre.y + (TRAY.padding + row * rowHeight + DIE / 2 - height / 2) * textScale,
    ];
    for (const [die, face] of cue.dice.entries()) {
      const seed = index * 7 + die;
      const shown = tumble > 0.05 ? 1 + Math.floor(scatter(seed, Math.floor(age / 60)) * 6) : face;
      const at = { x: middle + (die - (cue.dice.length - 1) / 2) * (DIE + 1) * textScale, y };
      frame.surface.words.decal(
        dieDecal(shown, colour, tumble === 0 && cue.success === false),
        at,
        alpha,
        1,
        tumble * 240 * jitter(seed),
      );
    }
    if (cue.needed)
      frame.surface.words.decal(
        textDecal(cue.needed, 11, colourOf('plain')),
        { x: middle, y: y + (DIE / 2 + 8) * textScale },
        alpha,
      );
  }
}

/** Only a piece's latest dice are shown. */
export function writeDice(frame: Frame, acts: readonly Act<'dice'>[]): void {
  for (const rolls of groupBy(acts, ({ cue }) => cue.piece)) {
    writeTray(
      frame,
      rolls.filter(({ beat }) => beat === rolls.at(-1)?.beat),
    );
  }
}

/** Each pushes the older ones of its piece upward. */
export function writeFloats(frame: Frame, acts: readonly Act<'float'>[]): void {
  const pushOf = ({ start }: Act) => FLOAT_ROW * easeOut(during(frame.time, start, start + 140));
  for (const column of groupBy(acts, ({ cue }) => cue.piece)) {
    for (const [index, act] of [...column.entries()].reverse()) {
      const body = castOf(frame, act, act.cue.piece);
      if (!body) continue;
      const progress = during(frame.time, act.start, act.start + act.length);
      const risen = sum(column.slice(index + 1).map(pushOf)) + progress * 26;
      const wish = {
        directions: ABOVE.slice(0, 2),
        down: standOff(frame, body).down + risen * frame.look.textScale,
        rings: 7,
        mayCoverPieces: true,
      };
      const alpha = during(progress, 0, 0.04) * (1 - during(progress, 0.75, 1));
      write(frame, textDecal(act.cue.text, 17, colourOf(act.cue.tone)), body.spot, wish, alpha);
    }
  }
}
