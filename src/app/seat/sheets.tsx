import './sheets.css';
import { type KeyboardEvent, lazy, Suspense, useContext, useEffect, useMemo, useRef, useState } from 'react';
import type { View } from '#engine/contract';
import type { GameModule } from '#kit/game-module';
import type { GameUi, SheetTab } from '#kit/ui/game-ui';
import { ARROWS } from '#kit/ui/input/keys';
import { MapContext, useMapPick } from '#kit/ui/map/map-channel';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { useStore } from '#kit/ui/store';
import { SheetDigest } from './sheet-digest';

const FleetList = lazy(() => import('./fleet-list').then((part) => ({ default: part.FleetList })));

/** With more sheets than this, a fleet list takes the place of their tabs. */
const MOST_TABS = 8;
/** No piece has this id. */
const FLEET_LIST = { piece: '', name: 'Fleet list' };
/** Pixels, below which a sheet cannot be read. */
const CRAMPED = 160;

type Tab = Omit<SheetTab, 'side'> & { side?: number };

interface TabsProps {
  tabs: readonly Tab[];
  shown: Tab;
  onChoose(piece: string): void;
}

/** Plain buttons: React Aria's tabs take longer to draw for a fleet than all the rest of the page. */
function SheetTabs({ tabs, shown, onChoose }: TabsProps) {
  const list = useRef<HTMLDivElement>(null);
  const place = tabs.indexOf(shown);
  const buttonAt = (index: number) => list.current?.querySelectorAll('button')[index];
  useEffect(() => {
    if (!list.current) return;
    // Also when a phone's pane brings the tabs back into sight.
    const observer = new ResizeObserver(() =>
      list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' }),
    );
    observer.observe(list.current);
    return () => observer.disconnect();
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
          style={side === undefined ? undefined : sideStyle(side)}
          onClick={() => onChoose(piece)}
        >
          {side === undefined ? name : <SideMark side={side}>{name}</SideMark>}
        </button>
      ))}
    </div>
  );
}

interface Props {
  game: GameModule;
  ui: GameUi;
  view: View;
  /** The piece whose sheet comes to the front. */
  subject: string | undefined;
  /** A sheet is wanted, and there is no room to read it. */
  onCramped?(): void;
}

export function Sheets({ game, ui, view, subject, onCramped }: Props) {
  const panel = useRef<HTMLDivElement>(null);
  const [isListShown, setListShown] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const tabs = ui.sheets(view.open);
  const featured = useStore(useContext(MapContext).featured);
  const hasSheet = (piece: string | undefined) => tabs.some((tab) => tab.piece === piece);
  const wanted = hasSheet(featured) ? featured : subject;
  useEffect(() => {
    if (wanted) setChosen(wanted);
  }, [wanted]);
  useMapPick(({ piece }) => {
    if (!hasSheet(piece)) return;
    setChosen(piece);
    setListShown(false);
  });

  const sheet = tabs.find(({ piece }) => piece === chosen) ?? tabs[0];
  const piece = sheet?.piece;
  // A sheet is most of the page, and stays as it is while questions come and go.
  const drawn = useMemo(() => piece && <ui.Sheet view={view} piece={piece} />, [ui, view, piece]);
  if (!sheet) return null;
  const isFleet = tabs.length > MOST_TABS;
  const shown = isFleet && isListShown ? FLEET_LIST : sheet;

  function choose(piece: string) {
    setListShown(piece === FLEET_LIST.piece);
    if (piece !== FLEET_LIST.piece) setChosen(piece);
    const { clientHeight = 0, scrollHeight = 0 } = panel.current ?? {};
    if (clientHeight < Math.min(CRAMPED, scrollHeight)) onCramped?.();
  }

  return (
    <div className="sheets">
      <SheetTabs tabs={isFleet ? [FLEET_LIST, sheet] : tabs} shown={shown} onChoose={choose} />
      <div
        key={shown.piece}
        ref={panel}
        role="tabpanel"
        aria-label={shown.name}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long sheet must scroll by keyboard
        tabIndex={0}
        style={sideStyle(sheet.side)}
      >
        {shown === sheet ? (
          drawn
        ) : (
          <Suspense>
            <FleetList game={game} open={view.open} tabs={tabs} onChoose={choose} />
          </Suspense>
        )}
      </div>
      {onCramped && shown === sheet && (
        <SheetDigest game={game} open={view.open} piece={sheet.piece} side={sheet.side} onOpen={onCramped} />
      )}
    </div>
  );
}
