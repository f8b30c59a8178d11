import { Printer } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import { createPortal } from 'react-dom';
import type { View } from '#engine/contract';
import type { GameUi, SheetTab } from '#kit/ui/game-ui';
import { sideStyle } from '#kit/ui/sheet/side.tsx';

export interface PrintedSheet extends SheetTab {
  view: View;
}

export function PrintButton({
  ui,
  sheets,
  children,
}: {
  ui: GameUi;
  sheets: (() => PrintedSheet[]) | undefined;
  children: string;
}) {
  const [printed, setPrinted] = useState<PrintedSheet[]>();
  useEffect(() => {
    if (!printed) return;
    const done = () => setPrinted(undefined);
    window.addEventListener('afterprint', done);
    window.print();
    return () => window.removeEventListener('afterprint', done);
  }, [printed]);

  const pages = printed?.map(({ piece, name, side, view }, key) => ({
    key,
    name,
    side,
    sheet: <ui.Sheet view={view} piece={piece} />,
  }));
  return (
    <>
      <Button className="button" isDisabled={!sheets} onPress={() => setPrinted(sheets?.())}>
        <Printer size={15} /> {children}
      </Button>
      {pages &&
        createPortal(
          <div className="printed-sheets">
            {pages.map(({ key, name, side, sheet }) => (
              <section key={key} style={sideStyle(side)}>
                <h2>{name}</h2>
                {sheet}
              </section>
            ))}
          </div>,
          document.body,
        )}
    </>
  );
}
