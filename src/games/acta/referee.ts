import type { RefereeTools } from '#kit/referee-tools';
import { commonTools } from '#kit/referee-tools';
import { edits } from '#rules/acta/edits';
import type { Acta } from '#rules/acta/types';

export const refereeTools: RefereeTools<Acta> = {
  ...commonTools(edits),
  turnStep: 15,
  place: (_, piece, { at, heading }) => ({ type: 'place', piece, at, heading: heading % 360 }),
  add: (_, design, seat, at) => ({ type: 'add', design, seat, at }),
};
