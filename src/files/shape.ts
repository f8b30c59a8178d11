import * as z from 'zod';
import type { PrintedField } from '#kit/printed-forms';

type JsonSchema = z.core.JSONSchema.JSONSchema;

type Form =
  | { kind: 'number'; isWhole: boolean; least?: number }
  | { kind: 'text'; pattern?: RegExp }
  | { kind: 'flag' }
  | { kind: 'choice'; options: readonly (string | number)[] }
  | { kind: 'list'; item: Shape; least: number; most: number }
  | { kind: 'fields'; fields: Record<string, Shape>; required: readonly string[] }
  /** Its keys are the writer's own. */
  | { kind: 'entries'; value: Shape }
  | { kind: 'anything' };

/**
 * What a schema expects to be written. The lenient readers, the spreadsheet's columns and the workshop's
 * forms all follow it, so a game describes its data once.
 */
export type Shape = Form & { usual?: unknown; printed?: PrintedField };

/** Every name by which a field may be written. */
export const headingsOf = (key: string, { printed }: Shape): string[] =>
  [key, printed?.label ?? [], printed?.headings ?? []].flat();

export type ShapeOf<Kind extends Shape['kind']> = Extract<Shape, { kind: Kind }>;

export type Data = Record<string, unknown>;

function objectForm({ properties, required = [], propertyNames, additionalProperties }: JsonSchema): Form {
  if (properties) {
    const fields = Object.entries(properties).map(([key, field]) => [key, shapeFrom(field)]);
    return { kind: 'fields', fields: Object.fromEntries(fields), required };
  }
  const [keys, value] = [shapeFrom(propertyNames), shapeFrom(additionalProperties)];
  if (keys.kind !== 'choice') return { kind: 'entries', value };
  return { kind: 'fields', fields: Object.fromEntries(keys.options.map((key) => [key, value])), required };
}

function listForm({ items, prefixItems, minItems, maxItems }: JsonSchema): Form {
  const item = shapeFrom(prefixItems?.[0] ?? [items].flat()[0]);
  const fixed = prefixItems?.length;
  return { kind: 'list', item, least: minItems ?? fixed ?? 0, most: maxItems ?? fixed ?? Number.POSITIVE_INFINITY };
}

/** Of several forms the first is the one to write, unless they are objects, which only the schema can tell apart. */
function unionForm(members: readonly JsonSchema[]): Form {
  const [first, ...others] = members.filter(({ type }) => type !== 'null').map(shapeFrom);
  if (!first || (others.length > 0 && first.kind === 'fields')) return { kind: 'anything' };
  if (first.kind !== 'choice' || others.length === 0) return first;
  const choices = others.filter((other) => other.kind === 'choice');
  if (choices.length < others.length) return { kind: 'anything' };
  return { kind: 'choice', options: [first, ...choices].flatMap(({ options }) => options) };
}

function formOf(schema: JsonSchema): Form {
  const members = schema.anyOf ?? schema.oneOf;
  if (members) return unionForm(members);
  if (schema.type === 'boolean') return { kind: 'flag' };
  const options = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (options)
    return { kind: 'choice', options: options.filter((one) => typeof one === 'string' || typeof one === 'number') };
  switch (schema.type) {
    case 'integer':
    case 'number':
      return { kind: 'number', isWhole: schema.type === 'integer', least: schema.minimum };
    case 'string':
      return { kind: 'text', pattern: schema.pattern ? new RegExp(schema.pattern) : undefined };
    case 'array':
      return listForm(schema);
    case 'object':
      return objectForm(schema);
    default:
      return { kind: 'anything' };
  }
}

function shapeFrom(schema: JsonSchema | boolean | undefined): Shape {
  return typeof schema === 'object' ? { ...formOf(schema), usual: schema.default } : { kind: 'anything' };
}

const known = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  const shape = known.get(schema) ?? shapeFrom(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
  known.set(schema, shape);
  return shape;
}

/** The shape of what lies at a path. */
export function shapeAt(shape: Shape, [key, ...rest]: readonly PropertyKey[]): Shape {
  if (key === undefined) return shape;
  if (shape.kind === 'list') return shapeAt(shape.item, rest);
  if (shape.kind === 'entries') return shapeAt(shape.value, rest);
  const field = shape.kind === 'fields' && Object.hasOwn(shape.fields, key) ? shape.fields[String(key)] : undefined;
  return field ? shapeAt(field, rest) : { kind: 'anything' };
}

/** The least that has the shape, to begin editing from. */
export function blankOf(shape: Shape): unknown {
  if (shape.usual !== undefined && shape.usual !== null) return shape.usual;
  switch (shape.kind) {
    case 'number':
      return Math.max(0, shape.least ?? 0);
    case 'flag':
      return false;
    case 'choice':
      return shape.options[0];
    case 'list':
      return Array.from({ length: shape.least }, () => blankOf(shape.item));
    case 'fields':
      return Object.fromEntries(shape.required.map((key) => [key, blankOf(shapeAt(shape, [key]))]));
    case 'entries':
      return {};
    default:
      return '';
  }
}
