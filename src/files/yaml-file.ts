import { isCollection, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, parseDocument, visit } from 'yaml';
import { messageOf } from '#support/words';
import { LIMITS } from './limits';
import { withPlainLines } from './plain-lines';
import { BadFile, type FieldProblem, fieldName, type Path, type Problem, refuseLargerThan } from './problems';
import { gistOf } from './spelling';

export interface YamlFile {
  content: unknown;
  refuse(problems: readonly FieldProblem[]): never;
}

/** YAML would make 7 of the name 007. */
const WORDS = /^(name|title|summary|tag|fleet|army)$/;

const TOO_DEEP = `it is nested more than ${LIMITS.nesting} deep, which is the limit`;

/** Found before parsing, which would take long over such a file. */
function hasDeepBrackets(text: string): boolean {
  let depth = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') depth += 1;
    if (token === ']' || token === '}') depth = Math.max(0, depth - 1);
    if (depth > LIMITS.nesting) return true;
  }
  return false;
}

/** Where a field is written, or else the nearest thing around it that the file has. */
function offsetOf(node: unknown, [key, ...rest]: Path): number | undefined {
  if (key === undefined) return undefined;
  const pair = isMap(node) ? node.items.find((item) => gistOf(String(item.key)) === gistOf(key)) : undefined;
  const [head, body] = isSeq(node) ? [node.items[Number(key)], node.items[Number(key)]] : [pair?.key, pair?.value];
  return offsetOf(body, rest) ?? (isNode(head) ? head.range?.[0] : undefined);
}

/** `source` names the file in messages. Throws `BadFile`. */
export function readYaml(given: string, source: string): YamlFile {
  refuseLargerThan(LIMITS.textBytes, new Blob([given]).size, source);
  const text = withPlainLines(given).replaceAll('\u00a0', ' ');
  if (hasDeepBrackets(text)) throw new BadFile(source, [{ message: TOO_DEEP }]);
  const lines = new LineCounter();
  // The library's own search for repeated keys is quadratic.
  const document = parseDocument(text, {
    lineCounter: lines,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'silent',
  });
  const lineAt = (offset: number | undefined) => (offset === undefined ? undefined : lines.linePos(offset).line);
  const problems: Problem[] = document.errors.map(({ pos, message }) => ({ line: lineAt(pos[0]), message }));
  const tab = text.search(/^ *\t/m);
  // The parser's own complaints would then be many, and beside the point.
  if (problems.length > 0 && tab >= 0)
    throw new BadFile(source, [{ line: lineAt(tab), message: 'it is indented with tabs; use spaces' }]);
  if (!document.contents) throw new BadFile(source, [{ message: 'it is empty' }]);

  let aliases = 0;
  visit(document, {
    Alias: () => void aliases++,
    Pair(_key, { key, value }) {
      if (WORDS.test(gistOf(String(key))) && isScalar(value) && value.value !== null) value.value = value.source;
    },
    Collection(_key, node, around) {
      if (around.filter(isCollection).length >= LIMITS.nesting)
        throw new BadFile(source, [{ line: lineAt(node.range?.[0]), message: TOO_DEEP }]);
      const seen = new Set<string>();
      for (const { key } of isMap(node) ? node.items : []) {
        const [field, line] = [String(key), lineAt(isScalar(key) ? key.range?.[0] : undefined)];
        if (seen.has(field)) problems.push({ line, field, message: 'it is given twice; keep one' });
        seen.add(field);
      }
    },
  });
  if (aliases > LIMITS.aliases)
    problems.push({ message: `it has ${aliases} aliases, and the limit is ${LIMITS.aliases}` });
  if (problems.length > 0) throw new BadFile(source, problems);

  const placed = ({ path, message }: FieldProblem) => ({
    line: lineAt(offsetOf(document.contents, path)),
    field: fieldName(path),
    message,
  });
  try {
    // Through JSON, so that an alias is a copy, and one that holds itself is refused.
    const content: unknown = JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: LIMITS.aliases + 1 })));
    return {
      content,
      refuse(problems) {
        throw new BadFile(source, problems.slice(0, LIMITS.listItems).map(placed));
      },
    };
  } catch (error) {
    throw new BadFile(source, [{ message: `its aliases cannot be expanded: ${messageOf(error).split('\n')[0]}` }]);
  }
}
