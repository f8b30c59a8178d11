import { type ComponentProps, useState } from 'react';
import { MOST_TURNS } from '#engine/scenario';
import { sidesIn } from '#kit/drafts';
import { Chip } from '#kit/ui/controls/chips.tsx';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { NumberInput } from '#kit/ui/controls/number-input.tsx';
import { useMapPick } from '#kit/ui/map/map-channel';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import { capitalised } from '#support/words';
import { MissionTools, markPlace, type PlaceKind, placeKindsOf } from '../workshop/mission-tools';

interface Props extends Omit<ComponentProps<typeof MissionTools>, 'side'> {
  /** What the game counts its length in, such as "round". */
  period: string;
}

/** The game's length and goals. It hears the map's clicks, since one may be a goal's place and not a unit's. */
export function MissionCard({ period, ...props }: Props) {
  const { bench, draft, view, moving, onChange } = props;
  const [side, setSide] = useState(0);
  const [marking, setMarking] = useState<PlaceKind>();
  const mission = { ...props, side };
  useMapPick((pick) => {
    if (marking) markPlace(mission, marking, pick.at);
    else moving.click(pick);
    setMarking(undefined);
  });
  return (
    <section className="card mission-card" aria-label="Length and goals">
      <NumberInput
        label={`${capitalised(period)}s to play`}
        value={Number(draft.turnLimit)}
        least={1}
        most={MOST_TURNS}
        isWhole
        onChange={(turnLimit) => onChange({ ...draft, turnLimit })}
      />
      <details>
        <summary>Mission: goals and late arrivals</summary>
        <div className="chips">
          <Choice
            label="For the side"
            options={sidesIn(draft).map(({ name }, value) => ({
              value,
              label: <SideMark side={value}>{String(name)}</SideMark>,
            }))}
            value={side}
            onChange={setSide}
          />
          {placeKindsOf(bench, view).map((kind) => (
            <Chip key={kind} isOn={marking === kind} onPress={() => setMarking(marking === kind ? undefined : kind)}>
              Place to {kind}
            </Chip>
          ))}
        </div>
        {marking && <p role="status">Now choose the place on the map.</p>}
        <MissionTools {...mission} />
      </details>
    </section>
  );
}
