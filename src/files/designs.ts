import type { PrintedForms } from '#kit/printed-forms';
import type { Design, Workshop } from '#kit/workshop';
import { getOrCreate } from '#support/lookup';
import { quoted } from '#support/words';
import { type Checked, check } from './checking';
import { valueAt } from './paths';
import type { FieldProblem, Path } from './problems';
import { type Data, type Shape, shapeOf } from './shape';

function withPrinted(shape: Shape, forms: PrintedForms, path: string[]): Shape {
  if (shape.kind === 'list') return { ...shape, item: withPrinted(shape.item, forms, path) };
  if (shape.kind !== 'fields') return shape;
  const fields = Object.entries(shape.fields).map(([key, field]) => [
    key,
    { ...withPrinted(field, forms, [...path, key]), printed: forms[[...path, key].join('.')] },
  ]);
  return { ...shape, fields: Object.fromEntries(fields) };
}

const shapes = new WeakMap<Workshop, Shape>();

/** A design's shape, with the forms in which its game prints each field. */
export function designShape(workshop: Workshop): Shape {
  return getOrCreate(shapes, workshop, () => withPrinted(shapeOf(workshop.designSchema), workshop.printed, []));
}

/** The text at a path or, if that is a part of a list written as one text, around it. */
function typedAt(given: unknown, path: Path): string | undefined {
  const typed = valueAt(given, path);
  if (typeof typed === 'string') return typed;
  return typed === undefined && typeof path.at(-1) === 'number' ? typedAt(given, path.slice(0, -1)) : undefined;
}

function quoting(given: unknown, { path, message }: FieldProblem): FieldProblem {
  const typed = typedAt(given, path);
  const isQuoted = !typed || message.includes(quoted(typed)) || message.startsWith(`${typed} `);
  return { path, message: isQuoted ? message : `in ${quoted(typed)}, ${message}` };
}

/** A finished design: as a file has it, and with its defaults. */
export interface SoundDesign {
  written: Data & Design;
  design: Design;
}

const verdicts = new WeakMap<Data, SoundDesign[]>();

/** Reads a design as its game prints it. Each problem quotes what was typed. */
export function checkDesign(workshop: Workshop, given: unknown): Checked<Design> {
  const checked = check(workshop.designSchema, given, designShape(workshop));
  if (checked.problems) return { ...checked, problems: checked.problems.map((each) => quoting(given, each)) };
  // It is the tidied form that is shelved, and so asked about next.
  const written = checked.written as SoundDesign['written'];
  verdicts.set(written, [{ written, design: checked.value }]);
  return checked;
}

/** Those that are finished. Each is checked once, since a page asks after every keystroke. */
export function soundOf(workshop: Workshop, designs: readonly Data[]): SoundDesign[] {
  return designs.flatMap((given) =>
    getOrCreate(verdicts, given, () => {
      const checked = checkDesign(workshop, given);
      return checked.problems ? [] : [{ written: checked.written as Data & Design, design: checked.value }];
    }),
  );
}
