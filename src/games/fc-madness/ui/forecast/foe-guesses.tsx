import { Button, ToggleButton } from 'react-aria-components';
import { fastestWith, isPlotting, likelyPlot } from '#games/fc-madness/forecast/timeline';
import { hexAt, makeHexNumber } from '#geometry/hex';
import { Stepper } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useMapPick } from '#kit/ui/map/map-channel';
import { useStore } from '#kit/ui/store';
import { isBase } from '#rules/fc-madness/battle';
import { isNavigable } from '#rules/fc-madness/movement/terrain';
import type { Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { useDesk } from './desk';

/** What the foe is taken to do, and the means to change that. */
export function FoeGuesses({ view, foe }: { view: FcView; foe: Ship }) {
  const { guesses, guess } = useDesk();
  const { speeds, goals, isSketching = false } = useStore(guesses);
  const { [foe.id]: goal, ...otherGoals } = goals;
  const plot = isPlotting(view.open) && likelyPlot(view, foe);
  useMapPick(({ at }) => {
    if (isSketching && isNavigable(view.open, hexAt(at)))
      guess({ goals: { ...goals, [foe.id]: hexAt(at) }, isSketching: false });
  });
  if (isBase(view.open, foe)) return null;
  return (
    <div className="guesses">
      <span className="quiet">
        {isSketching
          ? `${CLICK} a hex for ${foe.name} to fly through`
          : `If ${foe.name} goes ${goal ? `by ${makeHexNumber(goal)}` : 'straight'}`}
        {plot && ' at speed'}
      </span>
      {plot && (
        <Stepper
          label={`speed for ${foe.name}`}
          value={speeds[foe.id] ?? plot.speed}
          most={fastestWith(view.open, foe, plot)}
          onChange={(speed) => guess({ speeds: { ...speeds, [foe.id]: speed } })}
        />
      )}
      <ToggleButton className="chip" isSelected={isSketching} onChange={(isOn) => guess({ isSketching: isOn })}>
        Sketch course
      </ToggleButton>
      {goal && (
        <Button className="chip" onPress={() => guess({ goals: otherGoals })}>
          Rub out
        </Button>
      )}
    </div>
  );
}
