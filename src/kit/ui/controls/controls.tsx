import { Glossed } from '../terms/hints';
import { Explained } from '../terms/terms';
import './controls.css';
import { type LucideIcon, Minus, Plus } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import {
  Button,
  type ButtonProps,
  Switch,
  ToggleButton,
  ToggleButtonGroup,
  Tooltip,
  TooltipTrigger,
  TooltipTriggerStateContext,
} from 'react-aria-components';

export function IconButton({ icon: Icon, label, ...props }: { icon: LucideIcon; label: string } & ButtonProps) {
  return (
    <TooltipTrigger delay={400}>
      <Button className="button icon" aria-label={label} {...props}>
        <Icon size={16} />
      </Button>
      <Tooltip className="tooltip" offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}

interface ToggleProps {
  isOn: boolean;
  onChange(isOn: boolean): void;
  hint?: string;
  children: ReactNode;
}

/** A tooltip's trigger is the switch's hidden input, which the pointer never meets. */
function HintedSwitch({ isOn, onChange, hint, children }: ToggleProps) {
  const tooltip = useContext(TooltipTriggerStateContext);
  return (
    <Switch
      className="toggle"
      isSelected={isOn}
      onChange={onChange}
      onHoverChange={(isOver) => (isOver ? tooltip?.open() : tooltip?.close())}
    >
      <span className="track" />
      <span>
        {children}
        {hint && <small>{hint}</small>}
      </span>
    </Switch>
  );
}

export function Toggle(props: ToggleProps) {
  return (
    <Glossed face={props.children}>
      <HintedSwitch {...props} />
    </Glossed>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange(value: Value): void;
}

/** One of a few options, all in sight. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>) {
  const keyOf = (option: Value) => JSON.stringify(option ?? null);
  return (
    <ToggleButtonGroup
      className="choice"
      aria-label={label}
      disallowEmptySelection
      selectedKeys={[keyOf(value)]}
      onSelectionChange={([key]) => {
        const chosen = options.find((option) => keyOf(option.value) === key);
        if (chosen) onChange(chosen.value);
      }}
    >
      {options.map((option) => (
        <Glossed key={keyOf(option.value)} face={option.label}>
          <ToggleButton id={keyOf(option.value)}>{option.label}</ToggleButton>
        </Glossed>
      ))}
    </ToggleButtonGroup>
  );
}

interface StepperProps {
  label: string;
  value: number;
  most: number;
  step?: number;
  format?(value: number): string;
  onChange(value: number): void;
}

export function Stepper({ label, value, most, step = 1, format = String, onChange }: StepperProps) {
  return (
    <span className="stepper">
      <Button aria-label={`Less ${label}`} isDisabled={value <= 0} onPress={() => onChange(Math.max(0, value - step))}>
        <Minus size={13} />
      </Button>
      <output aria-label={label}>{format(value)}</output>
      <Button
        aria-label={`More ${label}`}
        isDisabled={value >= most}
        onPress={() => onChange(Math.min(most, value + step))}
      >
        <Plus size={13} />
      </Button>
    </span>
  );
}

/** A label on the left and a control on the right. */
export function Row({ label, children }: { label: ReactNode; children: ReactNode }) {
  return (
    <div className="row">
      <span>{typeof label === 'string' ? <Explained>{label}</Explained> : label}</span>
      {children}
    </div>
  );
}
