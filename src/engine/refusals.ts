import type { ZodType } from 'zod';
import type { Refusal, Rule, RuleId } from './contract';

/** Rules of the table itself, cited when an input is refused before any game's rule is reached. */
export const TABLE_RULES = [
  {
    id: 'table/turn',
    title: 'Whose decision it is',
    text: 'Only a seat that owes a decision may answer, and only the question that is open now. Nothing else happens while dice are awaited.',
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
    text: 'An answer can be taken back freely until a die is rolled, a secret is shown or another player makes a choice in the open. After that it is a rewind, which the log records, and the dice that follow are fresh.',
    origin: 'house',
  },
  {
    id: 'table/secrets',
    title: 'Secrets and future dice',
    text: 'Whatever could show another side’s secrets or a future roll before the game ends leaves a line in the log, which no undo removes.',
    origin: 'house',
  },
] as const satisfies readonly Rule[];

/** A game fixes `Cited` to the ids of its catalogue. */
export function refusalUnder<Cited extends RuleId>(rule: Cited, reason: string): Refusal {
  return { rule, reason };
}

/** For a check that gives only its reason, since all its refusals cite one rule. */
export function refusalFor(rule: RuleId, objection: string | undefined): Refusal | undefined {
  return objection === undefined ? undefined : { rule, reason: objection };
}

export function outOfTurn(reason: string): Refusal {
  return { rule: 'table/turn', reason };
}

export const STALE = outOfTurn('That question is no longer open.');

export type Checked<Value> = { value: Value; refusal?: undefined } | { refusal: Refusal };

/** The input as its schema reads it, unless its form is wrong or `refuse` objects. */
export function checked<Value>(
  schema: ZodType<Value>,
  input: unknown,
  refuse: (value: Value) => Refusal | undefined,
): Checked<Value> {
  const parsed = schema.safeParse(input);
  if (parsed.success) {
    const refusal = refuse(parsed.data);
    return refusal ? { refusal } : { value: parsed.data };
  }
  const problems = parsed.error.issues.map(({ path, message }) => `${path.join('.') || 'answer'}: ${message}`);
  return { refusal: { rule: 'table/form', reason: problems.join('; ') } };
}
