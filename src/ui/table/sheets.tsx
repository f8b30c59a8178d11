import { useEffect, useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { isDiceDecision } from '../../engine/dice-question';
import { useMapPick } from '../parts/map-channel';
import { SideMark, sideStyle } from '../parts/side';
import { useStore } from '../parts/store';
import { useTable } from './table-context';
import type { Screen } from './use-screen';

export function Sheets({ screen: { view, decision } }: { screen: Screen }) {
  const { ui, playback } = useTable();
  const { event } = useStore(playback.shown);
  const [chosen, setChosen] = useState<string>();
  const tabs = ui.sheets(view.open);

  const asked = decision && !isDiceDecision(decision) ? ui.subject(view.open, { decision }) : undefined;
  const subject = asked ?? (event && ui.subject(view.open, { event }));
  useEffect(() => {
    if (subject) setChosen(subject);
  }, [subject]);
  useMapPick(({ piece }) => tabs.some((tab) => tab.piece === piece) && setChosen(piece));

  const shown = tabs.find(({ piece }) => piece === chosen) ?? tabs[0];
  if (!shown) return null;
  return (
    <Tabs className="sheets" selectedKey={shown.piece} onSelectionChange={(key) => setChosen(String(key))}>
      <TabList aria-label="Sheets">
        {tabs.map(({ piece, name, side }) => (
          <Tab key={piece} id={piece} style={sideStyle(side)}>
            <SideMark side={side}>{name}</SideMark>
          </Tab>
        ))}
      </TabList>
      <TabPanel id={shown.piece} style={sideStyle(shown.side)}>
        <ui.Sheet view={view} piece={shown.piece} />
      </TabPanel>
    </Tabs>
  );
}
