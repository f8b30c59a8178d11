import { type Force, readyText, totalOf } from '#kit/unit-cards';
import { sum } from '#support/lists';

/** With more lines than this in the column, they could not be read across a room. */
export const MOST_LINES = 33;

const SUMMARY_LINES = 5;
/** A longer list of ready weapons takes a second line of its card. */
const READY_LETTERS = 34;

/** From the fullest: how many lines a side's heading takes, a unit in play, its shields, and a unit that is out. */
const FORMS = [
  { form: 'portraits', heading: 1.5, unit: 9.4, shields: 1.1, out: 1.8 },
  { form: 'cards', heading: 1.4, unit: 3.35, shields: 1.05, out: 1.5 },
  { form: 'two-rows', heading: 2.2, unit: 2.1, shields: 0, out: 1.1 },
  { form: 'rows', heading: 2.2, unit: 1.1, shields: 0, out: 1.1 },
  { form: 'names', heading: 5, unit: 0.55, shields: 0, out: 0.55 },
] as const;

export type Form = (typeof FORMS)[number]['form'] | 'summary';

/** The fullest form in which every force fits the projector's column, and how many lines it then takes. */
export function foldingOf(forces: readonly Force[]): { form: Form; lines: number } {
  const units = forces.flatMap((force) => force.units);
  const shielded = units.filter(({ card }) => card && totalOf(card.shields).full > 0).length;
  const wordy = units.filter(({ card }) => card && readyText(card).length > READY_LETTERS).length;
  const sized = FORMS.map(({ form, heading, unit, shields, out }) => ({
    form,
    lines: forces.length * heading + shielded * shields + sum(units.map(({ card }) => (card ? unit : out))),
  }));
  const fitting = sized.find(({ lines }) => lines <= MOST_LINES);
  if (!fitting) return { form: 'summary', lines: forces.length * SUMMARY_LINES };
  // It only shrinks the cards, so that they keep their form as weapons are fired and reloaded.
  return fitting.form === 'cards' ? { ...fitting, lines: fitting.lines + wordy } : fitting;
}
