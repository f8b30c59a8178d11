import { Plus, X } from 'lucide-react';
import { createContext, type ReactNode, useContext, useState } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import { isData, withValueAt } from '#files/paths';
import { type FieldProblem, fieldName, type Path } from '#files/problems';
import { blankOf, type Shape, type ShapeOf } from '#files/shape';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { toggled } from '#support/lists';
import { inWords, placeInWords } from './field-names';

interface Editing {
  set(path: Path, value: unknown, isTyped?: boolean): void;
  flawed: ReadonlySet<string>;
  isUnfolded?: boolean;
}

const EditingContext = createContext<Editing>({ set: () => {}, flawed: new Set() });

interface FieldProps<Of = Shape> {
  shape: Of;
  value: unknown;
  path: Path;
}

const isSimple = ({ kind }: Shape) => kind === 'number' || kind === 'text' || kind === 'choice' || kind === 'flag';

const isFilled = (value: unknown) => Object.keys(value ?? {}).length > 0;

const textOf = (value: unknown) =>
  value === undefined || value === null ? '' : typeof value === 'object' ? JSON.stringify(value) : String(value);

/** What is typed is kept as typed; the lenient reader makes sense of it. */
function Simple({ shape, value, path }: FieldProps) {
  const { set, flawed } = useContext(EditingContext);
  const isInList = typeof path.at(-1) === 'number';
  const common = {
    'aria-label': placeInWords(shape.printed?.label ? path.with(-1, shape.printed.label) : path),
    title: shape.printed?.example && `Also as printed, such as ${shape.printed.example}`,
    'aria-invalid': flawed.has(fieldName(path)),
    value: textOf(value),
    onChange: ({ target }: { target: { value: string } }) =>
      set(path, target.value === '' && !isInList ? undefined : target.value, shape.kind !== 'choice'),
  };
  if (shape.kind !== 'choice')
    return (
      <input type="text" data-kind={shape.kind} placeholder={textOf(shape.usual)} spellCheck={false} {...common} />
    );
  return (
    <select {...common}>
      {!isInList && <option value="">{shape.usual ? `(${shape.usual})` : '–'}</option>}
      {shape.options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

function Options({ options, value, path }: { options: readonly (string | number)[]; value: unknown[]; path: Path }) {
  const { set } = useContext(EditingContext);
  return options.map((option) => (
    <ToggleButton
      key={option}
      className="chip"
      isSelected={value.includes(option)}
      onChange={(isOn) => set(path, toggled(value, option, isOn))}
    >
      {inWords(String(option))}
    </ToggleButton>
  ));
}

function Remover({ path }: { path: Path }) {
  const { set } = useContext(EditingContext);
  return (
    <Button
      className="chip small"
      aria-label={`Remove ${placeInWords(path).toLowerCase()}`}
      onPress={() => set(path, undefined)}
    >
      <X size={12} />
    </Button>
  );
}

function List({ shape: { item, least, most }, value, path }: FieldProps<ShapeOf<'list'>>) {
  const { set } = useContext(EditingContext);
  const items = Array.isArray(value) ? value : [];
  const isCells = isSimple(item) && !(item.kind === 'text' && items.some((each) => textOf(each).length > 12));
  const keyed = items.map((each, index) => ({ each, at: [...path, index] }));
  const add = () =>
    set(path, items.length < least ? blankOf({ kind: 'list', item, least, most }) : [...items, blankOf(item)]);
  if (item.kind === 'choice' && least === 0 && new Set(items).size === items.length) {
    return (
      <div className="chips">
        <Options options={item.options} value={items} path={path} />
      </div>
    );
  }
  return (
    <div className={isCells ? 'cells' : 'rows'}>
      {keyed.map(({ each, at }) => (
        <div key={fieldName(at)}>
          {item.kind === 'fields' && Object.keys(item.fields).length > 5 ? (
            <Folded title={(isData(each) && textOf(each.name ?? each.id)) || placeInWords(at.slice(-2))}>
              <Field shape={item} value={each} path={at} />
            </Folded>
          ) : (
            <Field shape={item} value={each} path={at} />
          )}
          {items.length > least && (!isCells || at.at(-1) === items.length - 1) && <Remover path={at} />}
        </div>
      ))}
      {items.length < most && (
        <Button className="chip small" aria-label={`Add to ${placeInWords(path).toLowerCase()}`} onPress={add}>
          <Plus size={12} />
        </Button>
      )}
    </div>
  );
}

/** Its content is drawn only while open, so that a large scenario stays quick. */
function Folded({
  title,
  isOpenAtFirst = false,
  children,
}: {
  title: string;
  isOpenAtFirst?: boolean;
  children: ReactNode;
}) {
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

function Named({ name, shape, value, path, isRequired }: FieldProps & { name: string; isRequired: boolean }) {
  const { set, isUnfolded = false } = useContext(EditingContext);
  if (shape.kind === 'flag') {
    return (
      <Toggle isOn={(value ?? shape.usual) === true} onChange={(isOn) => set(path, isOn)}>
        {name}
      </Toggle>
    );
  }
  if (isSimple(shape)) {
    return (
      <div className="field" data-kind={shape.kind}>
        <span aria-hidden>{name}</span>
        <Simple shape={shape} value={value} path={path} />
      </div>
    );
  }
  return (
    <div className="group">
      <Folded title={name} isOpenAtFirst={isRequired || (isUnfolded && isFilled(value))}>
        <Field shape={shape} value={value} path={path} />
      </Folded>
      {!isRequired && value !== undefined && <Remover path={path} />}
    </div>
  );
}

function Fields({ shape, value, path }: FieldProps<ShapeOf<'fields' | 'entries'>>) {
  const { set } = useContext(EditingContext);
  const given = isData(value) ? value : {};
  const fields =
    shape.kind === 'fields'
      ? Object.entries(shape.fields)
      : Object.keys(given).map((key) => [key, shape.value] as const);
  const inOrder = fields.toSorted(([, one], [, other]) => Number(isSimple(other)) - Number(isSimple(one)));
  return (
    <div className="fields">
      {shape.kind === 'entries' && (
        <input
          type="text"
          aria-label={`New entry in ${placeInWords(path).toLowerCase()}`}
          placeholder="New entry, then Enter"
          onKeyDown={({ key, currentTarget: input }) => {
            if (key !== 'Enter' || !input.value) return;
            set(path, { [input.value]: blankOf(shape.value), ...given });
            input.value = '';
          }}
        />
      )}
      {inOrder.map(([key, field]) => (
        <Named
          key={key}
          name={shape.kind === 'fields' ? inWords(field.printed?.label ?? key) : key}
          shape={field}
          value={given[key]}
          path={[...path, key]}
          isRequired={shape.kind === 'fields' && shape.required.includes(key)}
        />
      ))}
    </div>
  );
}

function Field({ shape, ...props }: FieldProps) {
  if (shape.kind === 'list') return <List shape={shape} {...props} />;
  return shape.kind === 'fields' || shape.kind === 'entries' ? (
    <Fields shape={shape} {...props} />
  ) : (
    <Simple shape={shape} {...props} />
  );
}

/** The shape with only some of its fields. */
export function withFields(shape: Shape, isKept: (key: string) => boolean): Shape {
  if (shape.kind !== 'fields') return shape;
  return { ...shape, fields: Object.fromEntries(Object.entries(shape.fields).filter(([key]) => isKept(key))) };
}

interface Props<Value> {
  shape: Shape;
  value: Value;
  problems: readonly FieldProblem[] | undefined;
  /** Every group that holds something starts open. */
  isUnfolded?: boolean;
  /** `field` names the one that is being typed in. */
  onChange(value: Value, field?: string): void;
}

/** A form for anything that a schema describes. */
export function ShapeForm<Value>({ shape, value, problems = [], isUnfolded, onChange }: Props<Value>) {
  const editing: Editing = {
    set: (path, part, isTyped) =>
      onChange(withValueAt(value, path, part) as Value, isTyped ? fieldName(path) : undefined),
    isUnfolded,
    flawed: new Set(problems.map(({ path }) => fieldName(path))),
  };
  return (
    <EditingContext value={editing}>
      <div className="shape-form">
        <Field shape={shape} value={value} path={[]} />
      </div>
    </EditingContext>
  );
}
