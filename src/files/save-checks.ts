import * as z from 'zod';
import { changesBetween } from '#engine/changes';
import type { Game } from '#engine/contract';
import type { Match } from '#engine/match';
import { stepsIn } from '#engine/runner';
import type { GameModule } from '#kit/game-module';
import type { TableState } from '#machines/table/table-state';
import { unique } from '#support/lists';
import { isSame } from '#support/same';
import { valueAt } from './paths';
import { fieldName, type Path } from './problems';

function checkValue(schema: z.core.$ZodType, value: unknown, path: Path): void {
  const { data, error } = z.safeParse(schema, value);
  const issue = error?.issues[0];
  if (issue) throw new Error(`${fieldName([...path, ...issue.path])}: ${issue.message}`);
  // A unit's schema fills in what a typed file leaves out, but a save is used as it is.
  const missing = changesBetween(value, data, [...path]).find(({ op }) => op === 'add');
  if (missing) throw new Error(`${fieldName(missing.path)}: it is missing`);
}

function schemaOfPart(schema: z.core.$ZodType, key: string | number): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return schemaOfPart(schema.unwrap(), key);
  if (schema instanceof z.ZodObject) return schema.shape[key];
  if (schema instanceof z.ZodArray) return typeof key === 'number' ? schema.element : undefined;
  return schema instanceof z.ZodRecord && z.safeParse(schema.keyType, key).success ? schema.valueType : undefined;
}

/** Checks the smallest part round a path that has a schema of its own, so a long game costs only what it changed. */
function checkPart(schema: z.core.$ZodType, game: Game, path: Path, depth = 0): void {
  const key = path[depth];
  const part = key === undefined ? undefined : schemaOfPart(schema, key);
  if (part && valueAt(game, path.slice(0, depth + 1)) !== undefined) checkPart(part, game, path, depth + 1);
  else checkValue(schema, valueAt(game, path.slice(0, depth)), path.slice(0, depth));
}

function checkPositions({ ruleset: { format }, setup, history }: Match): void {
  const schema = z.object({ open: format.open, secrets: z.record(z.string(), format.secrets) });
  checkValue(schema, setup.start.game, []);
  for (const [index, { happenings }] of history.entries.entries()) {
    for (const [place, game] of history.gamesOf(index).entries()) {
      for (const { path } of happenings[place]?.changes ?? []) checkPart(schema, game, path);
    }
  }
}

function checkRoster({ open: { sides, seats }, position }: Match): void {
  const sideIds = sides.map(({ id }) => id).sort();
  if (!isSame(unique(seats.map(({ side }) => side)).sort(), sideIds)) throw new Error('its seats do not fit its sides');
  if (!isSame(Object.keys(position.game.secrets).sort(), sideIds)) throw new Error('its secrets do not fit its sides');
}

/** Throws at the first thing in a saved game that would make play fail later. */
export function checkSavedGame(game: GameModule, match: Match, table: TableState | undefined): void {
  const { history, ruleset } = match;
  const steps = new Set(stepsIn(ruleset.machine.root));
  const lost = history.line.map((index) => history.entry(index).step).find((step) => !steps.has(step));
  if (lost !== undefined) throw new Error(`it rests at an unknown step, "${lost}"`);
  checkPositions(match);
  checkRoster(match);

  // While dice are awaited, the rules are in the middle of something.
  const rested = history.line.findLast((index) => !history.entry(index).awaiting);
  const [violation] = ruleset.violations(history.positionAfter(rested).game);
  if (violation) throw new Error(violation);
  if (match.decisions.length === 0 && !match.result) throw new Error('nobody is left to move');

  const allOrders = [table, ...history.entries].flatMap((each) => Object.entries(each?.orders ?? {}));
  for (const [seat, own] of allOrders.filter(([, orders]) => orders !== null)) {
    checkValue(game.standingOrders.schema, own, ['table', 'orders', seat]);
  }
}
