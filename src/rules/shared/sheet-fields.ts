/** One whole number on a piece's sheet that a referee may set. With a `most` of 1 it is a switch. */
export interface SheetField {
  /** Saves hold it. */
  key: string;
  /** Fields that share a group stand under one heading. */
  group: string;
  label: string;
  value: number;
  least?: number;
  most: number;
  /** Changes the piece that the field was read from, which must be a draft. */
  write(value: number): void;
}

export type UngroupedField = Omit<SheetField, 'group'>;

export function numberField<Key extends string>(
  owner: Record<Key, number>,
  key: Key,
  label: string,
  most: number,
): UngroupedField {
  return { key, label, value: owner[key], most, write: (value) => Object.assign(owner, { [key]: value }) };
}

export function switchField<Key extends string>(owner: Record<Key, boolean>, key: Key, label: string): UngroupedField {
  return {
    key,
    label,
    value: Number(owner[key]),
    most: 1,
    write: (value) => Object.assign(owner, { [key]: value > 0 }),
  };
}

export function inGroups(groups: Record<string, UngroupedField[]>): SheetField[] {
  return Object.entries(groups).flatMap(([group, fields]) => fields.map((field) => ({ ...field, group })));
}
