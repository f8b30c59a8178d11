import { useMemo } from 'react';
import { siteAt, siteNamed } from '#games/flashpoint/layout';
import { sitesOf } from '#games/flashpoint/standings';
import { HEADING_ARROWS } from '#games/flashpoint/words';
import { Choice, Row } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useMapPick } from '#kit/ui/map/map-channel';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { homeGrids } from '#rules/flashpoint/map';
import { type Deployment, deployQuestion } from '#rules/flashpoint/questions/deploy';
import { isCapital, unitOf } from '#rules/flashpoint/war';
import type { Overlay } from '#scene/scene';
import { HeadingPicker } from '../heading-picker';
import type { FlashpointPanelProps } from '../props';

type Station = Deployment['stations'][number];

export function DeployPanel({ view, decision, submit }: FlashpointPanelProps) {
  const { open: war } = view;
  const [stations, setStations] = useDraft('stations', () => deployQuestion.suggest(view, decision).stations);
  const [sites, grids] = useMemo(() => [sitesOf(war), homeGrids(war.map)] as const, [war]);
  const change = (changes: Partial<Station>, unit?: string) =>
    setStations(
      stations.map((station) => (unit === undefined || station.unit === unit ? { ...station, ...changes } : station)),
    );

  useMapPick(({ at }) => {
    const grid = siteAt(sites, at)?.id;
    if (grid !== undefined && grids.includes(grid)) change({ grid });
  });
  useDrawing(
    grids.flatMap((grid): Overlay[] => {
      const { at } = siteNamed(sites, grid);
      const text = stations
        .filter((each) => each.grid === grid)
        .map(({ unit, heading }) => `${unitOf(war, unit).name} ${HEADING_ARROWS[heading]}`)
        .join(', ');
      return [
        { kind: 'cells', cells: [at], tone: 'good', strength: text ? 0.5 : 0.15 },
        ...(text ? [{ kind: 'label', at, text, tone: 'good' } as const] : []),
      ];
    }),
  );
  return (
    <Panel
      question="Where do your ships wait?"
      hint={`${CLICK} a home grid to gather everyone there, or place them one by one. The enemy learns it by ComScan.`}
      actions={
        <Action primary onPress={() => submit({ stations })}>
          Deploy like this
        </Action>
      }
    >
      {stations.map(({ unit: id, grid, heading }) => {
        const unit = unitOf(war, id);
        return (
          <fieldset key={id} className="flash-station" aria-label={unit.name}>
            <Row label={unit.name}>
              <Choice
                label={`Grid for ${unit.name}`}
                options={grids.map((value) => ({ value, label: value }))}
                value={grid}
                onChange={(to) => change({ grid: to }, id)}
              />
            </Row>
            {isCapital(war, unit) && (
              <HeadingPicker heading={heading} onChange={(to) => to && change({ heading: to }, id)} />
            )}
          </fieldset>
        );
      })}
    </Panel>
  );
}
