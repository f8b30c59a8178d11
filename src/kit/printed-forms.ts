/** The fields that a printed text stands for, or why it cannot. Nothing means that it is read as it was typed. */
type PrintedReading = { fields: Record<string, unknown> } | { complaint: string } | undefined;

/** How a game's cards and sheets print one field of a design, where that is not how its schema has it. */
export interface PrintedField {
  /** Other headings for it. */
  headings?: readonly string[];
  /** What forms and templates call it, if its key would not be recognised. It is a heading too. */
  label?: string;
  /** Shown in the template and the form. */
  example?: string;
  /** `key` is the field's own. A list comes as one text, with commas. */
  read?(text: string, key: string): PrintedReading;
}

/** By column, such as `damage` or `weapons.arcs`. */
export type PrintedForms = Record<string, PrintedField>;

type Reader = NonNullable<PrintedField['read']>;

/** Reads what the pattern's first group holds, such as the 4 of `4+`. */
export const within =
  (pattern: RegExp): Reader =>
  (text, key) => {
    const [, figure] = pattern.exec(text) ?? [];
    return figure === undefined ? undefined : { fields: { [key]: figure } };
  };

/** The least that a die must show: `5+` or `5-6`. */
export const dieScore = within(/^(\d) ?(?:\+|[-–] ?6)$/);

export const plainWords = (text: string) => text.toLowerCase().replace(/[\s-]+/g, ' ');

/** Reads words that stand for values. They are given in small letters, with spaces for hyphens. */
export const wordsFor =
  (values: Record<string, unknown>): Reader =>
  (text, key) =>
    Object.hasOwn(values, plainWords(text)) ? { fields: { [key]: values[plainWords(text)] } } : undefined;

/** The two figures of `18/6`. */
export function pairIn(text: string): [number, number] | undefined {
  const [, first, second] = /^(\d+) ?\/ ?(\d+)$/.exec(text) ?? [];
  return second ? [Number(first), Number(second)] : undefined;
}

/** Reads a line of traits, of which `fieldsOf` knows those that have fields of their own. The rest stay a list. */
export const traitLine =
  (fieldsOf: (trait: string) => Record<string, unknown> | undefined): Reader =>
  (text, key) => {
    const traits = text
      .split(/[,;·\n]/)
      .map((trait) => trait.trim())
      .filter(Boolean);
    const own = traits.map((trait) => fieldsOf(plainWords(trait)));
    const listed = traits.flatMap((trait, index) => own[index]?.[key] ?? (own[index] ? [] : trait));
    return { fields: Object.assign({}, ...own, { [key]: listed.join(', ') }) };
  };
