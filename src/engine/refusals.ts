import type { ZodType } from 'zod';
import type { Refusal, Rule } from './contract';

/** Rules of the table itself, cited when an input is refused before any game's rule is reached. */
export const TABLE_RULES = [
  {
    id: 'table/turn',
    title: 'Whose decision it is',
    text: 'Only a seat that owes a decision may answer, and nothing else happens while dice are awaited.',
    origin: 'house',
  },
  {
    id: 'table/form',
    title: 'The form of an answer',
    text: 'An answer must have the fields that its kind of decision asks for.',
    origin: 'house',
  },
  {
    id: 'table/referee',
    title: "A referee's edit",
    text: 'A referee may change the game, switch a house rule or seat a new player at any decision, provided that the rules could go on from the result.',
    origin: 'house',
  },
  {
    id: 'table/undo',
    title: 'Undo and rewind',
    text: 'An answer can be taken back freely until a die is rolled, a secret is shown or another player makes a choice. After that it is a rewind, which the log records, and the dice that follow are fresh.',
    origin: 'house',
  },
] as const satisfies readonly Rule[];

export function outOfTurn(reason: string): Refusal {
  return { rule: 'table/turn', reason };
}

export type Checked<Value> = { value: Value; refusal?: undefined } | { refusal: Refusal };

export function checkForm<Value>(schema: ZodType<Value>, input: unknown): Checked<Value> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return { value: parsed.data };
  const problems = parsed.error.issues.map(({ path, message }) => `${path.join('.') || 'answer'}: ${message}`);
  return { refusal: { rule: 'table/form', reason: problems.join('; ') } };
}

/** The first refusal that any of the items earns. */
export function firstRefusal<Item>(
  items: readonly Item[],
  refuse: (item: Item, index: number) => Refusal | undefined,
): Refusal | undefined {
  let index = 0;
  for (const item of items) {
    const refusal = refuse(item, index++);
    if (refusal) return refusal;
  }
  return undefined;
}
