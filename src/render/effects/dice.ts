import type { Point } from '#geometry/point';
import type { CueOf } from '#scene/cues';
import { colourOf } from '#scene/palette';
import { PIPS } from '#scene/pips';
import { clamp, groupBy, sequence } from '#support/lists';
import { getOrCreate } from '#support/lookup';
import type { Body } from '../bodies';
import { during, easeOut } from '../easing';
import { jitter, scatter } from '../noise';
import { standOff } from '../paint/captions';
import { type Frame, isOnScreen } from '../paint/frame';
import { NEAR } from '../paint/labels';
import { cachedDecal, letter, NIGHT, paintPill, textDecal, widthOf } from '../paint/lettering';
import type { Decal } from '../surface/surface';
import { type Act, isAct, type StagedBeat } from '../timeline';
import { castOf } from './particles';

const DIE = 24;
const TUMBLE_MS = 300;
const TRAY = { padding: 5, row: DIE + 17, widest: 250, gap: 6 };
const MOST_DICE = 9;
const WHERE_FREE = { directions: NEAR, rings: 6, mayCoverPieces: true };

/** In pixels from the middle of its tray. */
interface Laid extends Point {
  decal: Decal;
}

/** One piece's rolls of one beat. */
interface Tray {
  act: Act<'dice'>;
  plate: Decal;
  dice: Laid[];
  captions: Laid[];
}

export interface PlacedTray {
  tray: Tray;
  centre: Point;
}

const TRAYS = new WeakMap<StagedBeat, Tray[]>();

/** A failure is hollow, so that it can be told without its colour. */
function dieDecal(face: number, success?: boolean): Decal {
  const colour = colourOf(success === undefined ? 'plain' : success ? 'good' : 'danger');
  const [body, pips] = success === false ? [NIGHT, colour] : [colour, NIGHT];
  const paint = (context: CanvasRenderingContext2D) => {
    context.beginPath();
    context.roundRect(1, 1, DIE - 2, DIE - 2, 5);
    Object.assign(context, { fillStyle: body, strokeStyle: colour, lineWidth: 1.5 });
    context.fill();
    context.stroke();
    context.fillStyle = pips;
    for (const pip of PIPS[face] ?? []) {
      context.beginPath();
      context.arc(DIE / 2 + ((pip % 3) - 1) * 5.6, DIE / 2 + (Math.floor(pip / 3) - 1) * 5.6, 2.2, 0, Math.PI * 2);
      context.fill();
    }
    if (!PIPS[face]) letter(context, String(face), { x: DIE / 2, y: DIE / 2 }, 13, '#ffffff');
  };
  return cachedDecal(`die${face}${colour}`, () => ({ width: DIE, height: DIE, paint }));
}

const TUMBLING = sequence(6, 1).map((face) => dieDecal(face));

function plateDecal(width: number, height: number, colour: string): Decal {
  const paint = (context: CanvasRenderingContext2D) => paintPill(context, 0, 0, width, height, colour);
  return cachedDecal(`tray${width} ${height}${colour}`, () => ({ width, height, paint }));
}

/** Lays rolls out in rows; a roll of many dice takes more than one. */
function layOutRolls(cues: readonly CueOf<'dice'>[], colour: string): Omit<Tray, 'act'> {
  const handfuls = cues.flatMap((cue) =>
    cue.dice.flatMap((_, at) => (at % MOST_DICE === 0 ? [{ ...cue, dice: cue.dice.slice(at, at + MOST_DICE) }] : [])),
  );
  const rowHeight = cues.some(({ needed }) => needed) ? TRAY.row : DIE + 2;
  const [dice, captions]: [Laid[], Laid[]] = [[], []];
  let [left, top, widest] = [0, 0, 0];
  for (const { dice: faces, needed, success } of handfuls) {
    const width = Math.max(faces.length * (DIE + 1), needed ? widthOf(needed, 11) : 0);
    if (left > 0 && left + width > TRAY.widest) [left, top] = [0, top + rowHeight];
    const [x, y] = [left + width / 2, top + DIE / 2];
    for (const [index, face] of faces.entries())
      dice.push({ decal: dieDecal(face, success), x: x + (index - (faces.length - 1) / 2) * (DIE + 1), y });
    if (needed) captions.push({ decal: textDecal(needed, 11, colourOf('plain')), x, y: top + DIE + 8 });
    widest = Math.max(widest, left + width);
    left += width + TRAY.gap;
  }
  const depth = top + rowHeight - 2;
  const centreInTray = ({ decal, x, y }: Laid) => ({ decal, x: x - widest / 2, y: y - depth / 2 });
  const plate = plateDecal(widest + TRAY.padding * 2, depth + TRAY.padding * 2, colour);
  return { plate, dice: dice.map(centreInTray), captions: captions.map(centreInTray) };
}

function layOutTrays(beat: StagedBeat): Tray[] {
  const rolls = beat.acts.filter((act) => isAct(act, 'dice'));
  return groupBy(rolls, ({ cue }) => cue.piece).flatMap((acts): Tray[] => {
    const [act] = acts;
    const stand = act && (beat.after.stands.get(act.cue.piece) ?? beat.before.stands.get(act.cue.piece));
    const cues = acts.map(({ cue }) => cue);
    return stand ? [{ act, ...layOutRolls(cues, colourOf(stand.piece.side)) }] : [];
  });
}

/** The dice tumble, then settle and take the colour of their result. */
export function writeTray(frame: Frame, { tray: { act, plate, dice, captions }, centre }: PlacedTray): void {
  const age = frame.time - act.start;
  const alpha = during(age, 0, 80) * (1 - during(age, act.length - 250, act.length));
  const { words } = frame.surface;
  const { textScale } = frame.look;
  const onScreen = ({ x, y }: Laid) => ({ x: centre.x + x * textScale, y: centre.y + y * textScale });
  const tumble = 1 - easeOut(during(age, 0, TUMBLE_MS));
  words.decal(plate, centre, alpha);
  for (const die of dice) {
    const seed = act.index + die.x + die.y;
    const passing = tumble > 0.05 ? TUMBLING[Math.floor(scatter(seed, Math.floor(age / 60)) * 6)] : undefined;
    words.decal(passing ?? die.decal, onScreen(die), alpha, 1, tumble && tumble * 240 * jitter(seed));
  }
  for (const caption of captions) words.decal(caption.decal, onScreen(caption), alpha);
}

/** Above its piece or, out of the line of fire, below. It slides along the edge of the view, and so never hops about. */
function placeFor(frame: Frame, { act, plate }: Tray, body: Body): Point {
  const { x, y, width, height } = frame.camera.viewport;
  const shot = act.beat.shotsFrom.get(body.piece.id);
  const target = shot && castOf(frame, act, shot.to);
  const [across, down] = [(plate.width * frame.look.textScale) / 2 + 1, (plate.height * frame.look.textScale) / 2 + 1];
  const drop = (standOff(frame, body).down + down) * (target && target.spot.y < body.spot.y ? 1 : -1);
  return {
    x: clamp(body.spot.x, x + across, x + width - across),
    y: clamp(body.spot.y + drop, y + down, y + height - down),
  };
}

/** Only a piece's latest dice are shown. */
export function placeTrays(frame: Frame, acts: readonly Act[]): PlacedTray[] {
  const latest = new Map<string, Tray>();
  let lastBeat: StagedBeat | undefined;
  for (const { cue, beat } of acts) {
    if (cue.kind !== 'dice' || beat === lastBeat) continue;
    lastBeat = beat;
    for (const tray of getOrCreate(TRAYS, beat, () => layOutTrays(beat))) latest.set(tray.act.cue.piece, tray);
  }
  return [...latest.values()].flatMap((tray) => {
    const body = castOf(frame, tray.act, tray.act.cue.piece);
    if (!body || !isOnScreen(frame, body.spot, 0)) return [];
    const centre = frame.labels.place(tray.plate, placeFor(frame, tray, body), WHERE_FREE);
    return centre ? [{ tray, centre }] : [];
  });
}
