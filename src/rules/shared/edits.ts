import * as z from 'zod';
import type { Edits, GameTypes, OpenState, RuleId, SeatId, SideId } from '#engine/contract';
import { refusalFor } from '#engine/refusals';
import { withId } from '#support/lists';
import { required } from '#support/lookup';
import { awaitedUnits } from './missions/state';
import type { SheetField } from './sheet-fields';

export interface EditablePiece {
  id: string;
  name: string;
  side: SideId;
  seat: SeatId;
}

/** The edits that are written alike in every game. Placing and adding go by each game's board. */
export const COMMON_EDITS = [
  z.strictObject({ type: z.literal('remove'), piece: z.string() }),
  z.strictObject({ type: z.literal('hand-over'), piece: z.string(), seat: z.string() }),
] as const;

/** What the shared checks read of any game's edit. */
type AnyEdit = { type: string; piece?: string; seat?: SeatId; design?: string; field?: string; value?: number };

export interface EditRules<T extends GameTypes> extends Edits<T> {
  rule: RuleId;
  /** Those in play. */
  pieces(open: T['open']): EditablePiece[];
  /** What may be added: the designs in play, and the shipped ones. */
  designs(open: T['open']): { id: string; name: string }[];
  designSchema: z.ZodType<{ id: string; name: string }>;
  /** A weapon of a design from outside for which this game has no table. */
  strayWeapon?(open: T['open'], design: never): string | undefined;
  sheet(open: T['open'], piece: string): SheetField[];
  /** The fields that an edit sets, by key, where it does not say so as `field` and `value`. */
  settings?(edit: T['edit']): Record<string, number> | undefined;
}

function settingsOf<T extends GameTypes>(rules: EditRules<T>, edit: T['edit']): [key: string, value: number][] {
  const { field, value = 0 } = edit as AnyEdit;
  return Object.entries(rules.settings?.(edit) ?? (field === undefined ? {} : { [field]: value }));
}

function objectionToSetting(field: SheetField | undefined, key: string, value: number): string | undefined {
  if (!field) return `Its sheet has no "${key}".`;
  const { label, least = 0, most } = field;
  return value < least || value > most ? `${label} runs from ${least} to ${most}.` : undefined;
}

function objection<T extends GameTypes>(rules: EditRules<T>, open: OpenState, edit: T['edit']): string | undefined {
  const { type, piece: id = '', seat: seatId, design = '' } = edit as AnyEdit;
  const seat = seatId === undefined ? undefined : withId(open.seats, seatId);
  if (seatId !== undefined && !seat) return `There is no seat "${seatId}".`;
  if (withId(awaitedUnits(open), id)) return `"${id}" has yet to arrive.`;
  if (type === 'add') return withId(rules.designs(open), design) ? undefined : `There is no design "${design}".`;

  const piece = withId(rules.pieces(open), id);
  if (!piece) return `There is no piece "${id}" in play.`;
  if (seat && seat.side !== piece.side) return `${piece.name} can be handed only to a player of its own side.`;
  return settingsOf(rules, edit)
    .map(([key, value]) => objectionToSetting(findField(rules.sheet(open, id), key), key, value))
    .find(Boolean);
}

export const findField = (sheet: readonly SheetField[], key: string) => sheet.find((field) => field.key === key);

/** Makes whatever settings an edit holds, on a draft. */
export function writeSettings<T extends GameTypes>(rules: EditRules<T>, open: T['open'], edit: T['edit']): void {
  for (const [key, value] of settingsOf(rules, edit)) {
    required(findField(rules.sheet(open, (edit as AnyEdit).piece ?? ''), key), `field "${key}"`).write(value);
  }
}

/** An edit that adds a design which the game lacks, such as one of the workshop's. `design` is as a file has it. */
export interface OwnDesignEdit {
  type: 'with-design';
  design: unknown;
  edit: unknown;
}

type WithDesigns = { designs: Record<string, { id: string }> };

const isWithDesign = (edit: unknown): edit is OwnDesignEdit => (edit as AnyEdit).type === 'with-design';

/**
 * A game's `refuse` is asked only about edits whose seat, design, piece and fields have been found sound.
 * It never sees an `OwnDesignEdit`, only the edit within, once the design is among the game's.
 */
export function withCommonChecks<T extends GameTypes>(rules: EditRules<T>): EditRules<T> {
  const withDesign = z.strictObject({
    type: z.literal('with-design'),
    design: z.unknown().refine((design) => rules.designSchema.safeParse(design).success, 'it is not a sound design'),
    edit: rules.schema,
  });
  const refuse = (open: T['open'], edit: T['edit']) =>
    refusalFor(rules.rule, objection(rules, open, edit)) ?? rules.refuse(open, edit);
  return {
    ...rules,
    schema: z.discriminatedUnion('type', [rules.schema as typeof withDesign, withDesign]) as Edits<T>['schema'],

    refuse(open, edit) {
      if (!isWithDesign(edit)) return refuse(open, edit);
      const design = rules.designSchema.parse(edit.design);
      const designs = { ...(open as OpenState & WithDesigns).designs, [design.id]: design };
      const stray = rules.strayWeapon?.(open, design as never);
      const complaint = withId(rules.designs(open), design.id)
        ? `This game has a design "${design.id}" already.`
        : stray && `${design.name} carries "${stray}", for which this game has no table.`;
      return refusalFor(rules.rule, complaint) ?? refuse({ ...open, designs }, edit.edit);
    },

    apply(tx, edit) {
      if (!isWithDesign(edit)) return rules.apply(tx, edit);
      const design = rules.designSchema.parse(edit.design);
      tx.note((open) => {
        (open as OpenState & WithDesigns).designs[design.id] = design;
      });
      rules.apply(tx, edit.edit);
    },
  };
}
