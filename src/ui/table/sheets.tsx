import { useEffect, useRef, useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { View } from '../../engine/contract';
import type { GameUi } from '../parts/game-ui';
import { useMapPick } from '../parts/map-channel';
import { SideMark, sideStyle } from '../parts/side';

interface Props {
  ui: GameUi;
  view: View;
  /** The piece whose sheet comes to the front. */
  subject: string | undefined;
}

export function Sheets({ ui, view, subject }: Props) {
  const [chosen, setChosen] = useState<string>();
  const tabs = ui.sheets(view.open);
  useEffect(() => {
    if (subject) setChosen(subject);
  }, [subject]);
  useMapPick(({ piece }) => tabs.some((tab) => tab.piece === piece) && setChosen(piece));

  const shown = tabs.find(({ piece }) => piece === chosen) ?? tabs[0];
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A frame later, when the list has marked the tab.
    const frame = requestAnimationFrame(() =>
      list.current?.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [shown?.piece]);
  if (!shown) return null;
  return (
    <Tabs className="sheets" selectedKey={shown.piece} onSelectionChange={(key) => setChosen(String(key))}>
      <TabList ref={list} aria-label="Sheets">
        {tabs.map(({ piece, name, side }) => (
          <Tab key={piece} id={piece} style={sideStyle(side)}>
            <SideMark side={side}>{name}</SideMark>
          </Tab>
        ))}
      </TabList>
      <TabPanel key={shown.piece} id={shown.piece} style={sideStyle(shown.side)}>
        <ui.Sheet view={view} piece={shown.piece} />
      </TabPanel>
    </Tabs>
  );
}
