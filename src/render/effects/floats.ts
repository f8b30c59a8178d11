import { colourOf } from '#scene/palette';
import { groupBy, sum } from '#support/lists';
import { during, easeOut } from '../easing';
import { standOff } from '../paint/captions';
import type { Frame } from '../paint/frame';
import { ABOVE } from '../paint/labels';
import { textDecal, write } from '../paint/lettering';
import { type Act, isAct } from '../timeline';
import { castOf } from './particles';

const FLOAT_ROW = 27;
/** More would bury the ship. The log has them all. */
const MOST_SHOWN = 4;

/** The words that come with a blast say how bad it was. */
const isHeadline = ({ cue, beat }: Act<'float'>) =>
  cue.tone === 'danger' && beat.acts.some((other) => other.cue.kind === 'burst' && other.cue.size !== 'spark');

/** Each pushes the older ones of its piece upward. */
export function writeFloats(frame: Frame, acts: readonly Act[]): void {
  const floats = acts.filter((act): act is Act<'float'> => isAct(act, 'float') && frame.time >= act.start);
  const pushOf = ({ start }: Act) => FLOAT_ROW * easeOut(during(frame.time, start, start + 140));
  for (const column of groupBy(floats, ({ cue }) => cue.piece)) {
    for (const [index, act] of [...column.entries()].slice(-MOST_SHOWN).reverse()) {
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
      write(frame, textDecal(act.cue.text, isHeadline(act) ? 22 : 16, colourOf(act.cue.tone)), body.spot, wish, alpha);
    }
  }
}
