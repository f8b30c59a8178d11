import { Button } from 'react-aria-components';
import { designShape, soundOf } from '#files/designs';
import type { Data } from '#files/shape';
import { makeUnitCsv } from '#files/sheet-writing';
import { titleOfRuleset } from '#games/registry';
import { listed } from '#support/words';
import { Card } from '../cards/cards';
import { PrintButton } from '../cards/print-button';
import { useAttempt } from '../parts/use-attempt';
import { download, downloadCsv } from '../storage/download';
import { type BenchProps, showcase } from './bench';

/** The template, and the player's units as a workbook, as CSV and as cards. */
export function UnitExports(props: BenchProps) {
  const { ruleset, shipped, game, workshop } = props.bench;
  const { designs } = props.shelf;
  const [attempt, outcome] = useAttempt();
  const [shape, finished] = [designShape(workshop), soundOf(workshop, designs)];

  async function saveWorkbook(name: string, units: readonly Data[]) {
    const { makeUnitWorkbook } = await import('#files/workbook-writing');
    download(`${name}.xlsx`, await makeUnitWorkbook(units, shape));
  }
  const saveCsv = (name: string, units: readonly Data[]) => downloadCsv(name, makeUnitCsv(units, shape));

  /** An unfinished unit would make the whole file useless, so it is left out. */
  const exportAs = (save: typeof saveWorkbook | typeof saveCsv, name: string, units: readonly Data[]) =>
    attempt(async () => {
      await save(
        name,
        soundOf(workshop, units).map(({ written }) => written),
      );
      const leftOut = units
        .filter((unit) => soundOf(workshop, [unit]).length === 0)
        .map(({ name }) => String(name ?? 'Unnamed'));
      return leftOut.length > 0 ? `Left out as unfinished: ${listed(leftOut)}.` : undefined;
    });

  const cards = () =>
    finished.map(({ written, design: { id, name } }) => {
      const { open } = showcase(props, written).view ?? {};
      const unit = open && Object.values(game.missions.unitsIn(open)).find((each) => each.design === id);
      return (
        open &&
        unit && (
          <Card
            key={id}
            yard={props.bench}
            open={open}
            title={name}
            note={titleOfRuleset(ruleset)}
            units={[{ ...unit, name }]}
          />
        )
      );
    });

  const [mine, hasNone] = [`my-${ruleset}-units`, finished.length === 0];
  return (
    <>
      <Button className="button" onPress={() => exportAs(saveWorkbook, `${ruleset}-template`, shipped.designs)}>
        Template
      </Button>
      <Button className="button" isDisabled={hasNone} onPress={() => exportAs(saveWorkbook, mine, designs)}>
        Export .xlsx
      </Button>
      <Button className="button" isDisabled={hasNone} onPress={() => exportAs(saveCsv, mine, designs)}>
        Export CSV
      </Button>
      <PrintButton pages={hasNone ? undefined : cards} />
      {outcome}
    </>
  );
}
