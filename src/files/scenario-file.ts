import { type Document, isNode, LineCounter, parseDocument } from 'yaml';
import * as z from 'zod';
import { SCENARIO_FORMAT, type Scenario } from '../engine/scenario';
import { messageOf } from '../engine/words';
import type { GameModule } from '../games/game-module';
import { loadGame, RULESET_IDS } from '../games/registry';
import { BadFile, fieldName, type Problem } from './problems';

export interface LoadedScenario {
  game: GameModule;
  scenario: Scenario;
}

const heading = z.looseObject({
  format: z.number().max(SCENARIO_FORMAT, 'it was written for a newer Holotable').optional(),
  ruleset: z.enum(RULESET_IDS, `expected one of ${RULESET_IDS.join(', ')}`),
});

/** The line of a field, or of the nearest thing around it that the file has. */
function lineOf(document: Document, lines: LineCounter, path: readonly PropertyKey[]): number | undefined {
  for (let depth = path.length; depth > 0; depth--) {
    const node = document.getIn(path.slice(0, depth), true);
    if (isNode(node) && node.range) return lines.linePos(node.range[0]).line;
  }
  return undefined;
}

function contentOf(document: Document, source: string): unknown {
  const problems = document.errors.map(({ linePos, message }) => ({
    line: linePos?.[0].line,
    message: message.replace(/ at line \d+[\s\S]*/, ''),
  }));
  if (problems.length > 0) throw new BadFile(source, problems);
  try {
    return document.toJS();
  } catch (error) {
    throw new BadFile(source, [{ message: messageOf(error) }]);
  }
}

/** `source` names the file in messages. Throws `BadFile`. */
export async function readScenario(text: string, source: string): Promise<LoadedScenario> {
  const lines = new LineCounter();
  const document = parseDocument(text, { lineCounter: lines });
  const content = contentOf(document, source);

  function check<Value>(schema: z.ZodType<Value>): Value {
    const parsed = schema.safeParse(content);
    if (parsed.success) return parsed.data;
    const problems = parsed.error.issues.map((issue): Problem => {
      const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
      return { line: lineOf(document, lines, path), field: fieldName(issue.path), message: issue.message };
    });
    throw new BadFile(source, problems);
  }

  const game = await loadGame(check(heading).ruleset);
  const scenario = check(game.scenarios.schema);
  const violations = game.ruleset.violations(game.scenarios.setUp(scenario).game);
  if (violations.length > 0)
    throw new BadFile(
      source,
      violations.map((message) => ({ message })),
    );
  return { game, scenario };
}
