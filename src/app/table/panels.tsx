import { type ReactNode, useContext, useState } from 'react';
import { ToggleButton } from 'react-aria-components';
import { seatOf } from '#engine/roster';
import { HasKeysContext, useKeyOnce } from '#kit/ui/input/keys';
import { useGuardedPanel } from '#kit/ui/input/press-guard';
import { MapChannel, MapContext } from '#kit/ui/map/map-channel';
import { Action, type ActionProps, SharedStepContext } from '#kit/ui/panel/panel.tsx';
import { Store, useStore } from '#kit/ui/store';
import type { Ask } from '#machines/table/asks';
import { AskedSeat } from './asked-seat';
import type { Screen } from './use-screen';

/** A panel that is out of sight draws on, and hears from, a map that nobody sees. */
const UNSEEN_MAP = new MapChannel();

type Steps = Store<Record<string, ActionProps | undefined>>;

function Team({ screen, steps }: { screen: Screen; steps: Steps }) {
  const { panels, view, front, bringForward } = screen;
  const known = useStore(steps);
  const all = panels.map(({ question }) => known[question]);
  useKeyOnce(panels.map((_, index) => index + 1).join(', '), ({ key }) => bringForward(panels[Number(key) - 1]));
  return (
    <SharedStepContext value={undefined}>
      <div className="team">
        {panels.map((ask, index) => (
          <ToggleButton
            key={ask.question}
            className="chip"
            isSelected={ask === front}
            onPress={() => bringForward(ask)}
          >
            <kbd aria-hidden>{index + 1}</kbd> {seatOf(view.open, ask.decision.seat).name}
            <span className="quiet">{all[index]?.children}</span>
          </ToggleButton>
        ))}
      </div>
      <div className="panel-actions">
        <Action
          primary
          isDisabled={all.some((step) => !step || step.isDisabled)}
          onPress={() => all.map((step) => step?.onPress())}
        >
          Seal all {panels.length}
        </Action>
      </div>
    </SharedStepContext>
  );
}

function Scope({
  ask,
  isHidden,
  steps,
  children,
}: {
  ask: Ask;
  isHidden: boolean;
  steps?: Steps;
  children: ReactNode;
}) {
  const map = useContext(MapContext);
  const share = steps && ((step: ActionProps | undefined) => steps.set({ ...steps.get(), [ask.question]: step }));
  return (
    <HasKeysContext value={!isHidden}>
      <MapContext value={isHidden ? UNSEEN_MAP : map}>
        <SharedStepContext value={share}>{children}</SharedStepContext>
      </MapContext>
    </HasKeysContext>
  );
}

/** One seat's panel or, for sealed orders, those of all a side's seats, with one press to seal them. */
export function Panels({ screen }: { screen: Screen }) {
  const { panels, front } = screen;
  const [steps] = useState<Steps>(() => new Store({}));
  const isTeam = panels.length > 1;
  useGuardedPanel(panels.map(({ decision }) => decision.seat).join(), panels.map(({ question }) => question).join());

  // Each question has its own key, and so a blank panel, after an undo too.
  return panels.map((ask) => (
    <Scope key={ask.question} ask={ask} isHidden={ask !== front} steps={isTeam ? steps : undefined}>
      <AskedSeat screen={screen} ask={ask} isHidden={ask !== front}>
        {isTeam && ask === front && <Team screen={screen} steps={steps} />}
      </AskedSeat>
    </Scope>
  ));
}
