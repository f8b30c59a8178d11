import type { Preset } from '#engine/scenario';
import { type GameModule, houseRuleOf } from '#kit/game-module';
import { Choice, Toggle } from '#kit/ui/controls/controls.tsx';
import type { Choices } from './choices';

const STANDARD: Preset = {
  title: 'Standard',
  hint: 'The rules as the scenario sets them.',
  openHands: false,
  houseRules: {},
};

interface Props {
  game: GameModule;
  /** As the scenario sets them. */
  usual: Record<string, boolean>;
  hasSecrets: boolean;
  choices: Choices;
  onChange(changes: Partial<Choices>): void;
}

export function HouseRules({ game, usual, hasSecrets, choices: { openHands, houseRules: chosen }, onChange }: Props) {
  const houseRules = { ...usual, ...chosen };
  const presets = [STANDARD, ...(game.scenarios.presets ?? [])];
  const preset = presets.find(
    (each) =>
      each.openHands === openHands &&
      Object.entries({ ...usual, ...each.houseRules }).every(([key, isOn]) => houseRules[key] === isOn),
  );
  return (
    <section className="card" aria-label="Rules">
      {presets.length > 1 && (
        <div className="row">
          <span>{preset?.hint ?? 'Your own mix of house rules.'}</span>
          <Choice
            label="Preset"
            options={presets.map((value) => ({ value, label: value.title }))}
            value={preset}
            onChange={(each) => each && onChange({ openHands: each.openHands, houseRules: each.houseRules })}
          />
        </div>
      )}
      {hasSecrets && (
        <Toggle
          isOn={openHands}
          onChange={(isOn) => onChange({ openHands: isOn })}
          hint="No curtain: all orders are given in plain sight."
        >
          Open hands
        </Toggle>
      )}
      <details>
        <summary>House rules</summary>
        {game.scenarios.switches.map(({ key }) => {
          const { title, text } = houseRuleOf(game, key);
          return (
            <Toggle
              key={key}
              isOn={houseRules[key] === true}
              onChange={(isOn) => onChange({ houseRules: { ...chosen, [key]: isOn } })}
              hint={text}
            >
              {title}
            </Toggle>
          );
        })}
      </details>
    </section>
  );
}
