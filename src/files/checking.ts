import type * as z from 'zod';
import { counted, quoted } from '#support/words';
import { type FieldProblem, fieldName, type Path } from './problems';
import { type Shape, shapeAt, shapeOf } from './shape';
import { suggestion } from './spelling';
import { tidied } from './tidying';

/** `written` is what was given, tidied: the form in which it is stored and exported. */
export type Checked<Value> = { written: unknown } & (
  | { value: Value; problems?: undefined }
  | { problems: FieldProblem[] }
);

export function wanted(shape: Shape): string {
  switch (shape.kind) {
    case 'number':
      return shape.isWhole ? 'a whole number' : 'a number';
    case 'text':
      return 'some text';
    case 'flag':
      return 'yes or no';
    case 'choice':
      return `one of ${shape.options.join(', ')}`;
    case 'list':
      return shape.least === shape.most ? `a list of ${shape.least}` : 'a list';
    case 'fields':
      return shape.required.length > 0 ? `fields such as ${shape.required.join(', ')}` : 'named fields';
    default:
      return 'a value';
  }
}

function boundText(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): string {
  const [side, bound] = issue.code === 'too_big' ? ['at most', issue.maximum] : ['at least', issue.minimum];
  const { input, origin, exact } = issue;
  if (Array.isArray(input)) return `it lists ${input.length}; give ${exact ? 'exactly' : side} ${bound}`;
  if (origin === 'string') return `write ${side} ${counted(Number(bound), 'character')}`;
  return issue.inclusive === false ? issue.message : `${input} is out of range; give ${side} ${bound}`;
}

function flawsOf(issue: z.core.$ZodIssue, whole: Shape): FieldProblem[] {
  const [path, { input }] = [issue.path as Path, issue];
  const shape = shapeAt(whole, path);
  const problem = (message: string) => [{ path, message }];
  if (issue.code === 'unrecognized_keys') {
    const known = shape.kind === 'fields' ? Object.keys(shape.fields) : [];
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: `there is no such field; ${suggestion(key, known)}`,
    }));
  }
  if (issue.code === 'custom') return problem(issue.message);
  if (input === undefined || input === null) return problem(`it is missing; give ${wanted(shape)}`);
  switch (issue.code) {
    case 'invalid_value':
      return problem(`${quoted(input)} is not known; ${suggestion(input, issue.values.map(String))}`);
    case 'too_big':
    case 'too_small':
      return problem(boundText(issue));
    case 'invalid_type':
    case 'invalid_union':
      return problem(`${quoted(input)} does not fit; give ${wanted(shape)}`);
    default:
      return problem(`${input === '' ? 'it is blank' : `${quoted(input)} does not fit`}; ${issue.message}`);
  }
}

/** Reads leniently, then checks strictly. Each place gets one flaw, with what to do about it. */
export function check<Value>(schema: z.ZodType<Value>, given: unknown, shape = shapeOf(schema)): Checked<Value> {
  const { value: written, problems } = tidied(given, shape);
  const parsed = schema.safeParse(written, { reportInput: true });
  if (parsed.success && problems.length === 0) return { written, value: parsed.data };
  const explained = new Set(problems.map(({ path }) => fieldName(path)));
  const others = parsed.error?.issues.flatMap((issue) => flawsOf(issue, shape)) ?? [];
  return { written, problems: [...problems, ...others.filter(({ path }) => !explained.has(fieldName(path)))] };
}
