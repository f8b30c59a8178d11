import './sheets.css';
import { type KeyboardEvent, useContext, useEffect, useRef, useState } from 'react';
import type { View } from '#engine/contract';
import type { GameUi, SheetTab } from '#kit/ui/game-ui';
import { ARROWS } from '#kit/ui/input/keys';
import { MapContext, useMapPick } from '#kit/ui/map/map-channel';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { useStore } from '#kit/ui/store';

interface TabsProps {
  tabs: readonly SheetTab[];
  shown: SheetTab;
  onChoose(piece: string): void;
}

/** Plain buttons: React Aria's tabs take longer to draw for a fleet than all the rest of the page. */
function SheetTabs({ tabs, shown, onChoose }: TabsProps) {
  const list = useRef<HTMLDivElement>(null);
  const place = tabs.indexOf(shown);
  const buttonAt = (index: number) => list.current?.querySelectorAll('button')[index];
  useEffect(() => {
    list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [shown.piece]);

  function onKeyDown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    const next = arrow
      ? (place + arrow.x + arrow.y + tabs.length) % tabs.length
      : { Home: 0, End: tabs.length - 1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    buttonAt(next)?.focus();
    buttonAt(next)?.click();
  }

  return (
    <div ref={list} role="tablist" aria-label="Sheets" onKeyDown={onKeyDown}>
      {tabs.map(({ piece, name, side }, index) => (
        <button
          key={piece}
          type="button"
          role="tab"
          aria-selected={index === place}
          tabIndex={index === place ? 0 : -1}
          style={sideStyle(side)}
          onClick={() => onChoose(piece)}
        >
          <SideMark side={side}>{name}</SideMark>
        </button>
      ))}
    </div>
  );
}

interface Props {
  ui: GameUi;
  view: View;
  /** The piece whose sheet comes to the front. */
  subject: string | undefined;
}

export function Sheets({ ui, view, subject }: Props) {
  const [chosen, setChosen] = useState<string>();
  const tabs = ui.sheets(view.open);
  const featured = useStore(useContext(MapContext).featured);
  const hasSheet = (piece: string | undefined) => tabs.some((tab) => tab.piece === piece);
  const wanted = hasSheet(featured) ? featured : subject;
  useEffect(() => {
    if (wanted) setChosen(wanted);
  }, [wanted]);
  useMapPick(({ piece }) => hasSheet(piece) && setChosen(piece));

  const shown = tabs.find(({ piece }) => piece === chosen) ?? tabs[0];
  if (!shown) return null;
  return (
    <div className="sheets">
      <SheetTabs tabs={tabs} shown={shown} onChoose={setChosen} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long sheet must scroll by keyboard */}
      <div key={shown.piece} role="tabpanel" aria-label={shown.name} tabIndex={0} style={sideStyle(shown.side)}>
        <ui.Sheet view={view} piece={shown.piece} />
      </div>
    </div>
  );
}
