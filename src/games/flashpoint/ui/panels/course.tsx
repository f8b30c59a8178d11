import { useMemo } from 'react';
import { degreesOf, type Site, siteAt, siteNamed } from '#games/flashpoint/layout';
import { asFarAsPossible, type Destination, destinationsFor } from '#games/flashpoint/offers';
import { dangerTo, type MoveOutlook, outlookOf } from '#games/flashpoint/threat';
import { patrolsText } from '#games/flashpoint/words';
import { ChipButton, Chips } from '#kit/ui/controls/chips.tsx';
import { useMapHover, useMapPick } from '#kit/ui/map/map-channel';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useDraft } from '#kit/ui/panel/drafts';
import { Objection } from '#kit/ui/panel/panel.tsx';
import { idsOf } from '#rules/flashpoint/events';
import { type Heading, SURFACE } from '#rules/flashpoint/map';
import type { UnitOrder } from '#rules/flashpoint/order-schema';
import { activeSide } from '#rules/flashpoint/sequence/turns';
import type { Unit, War } from '#rules/flashpoint/state';
import { isCapital } from '#rules/flashpoint/war';
import type { Overlay } from '#scene/scene';
import { HeadingPicker } from '../heading-picker';

interface Props {
  war: War;
  sites: Site[];
  chosen: Unit[];
  give(order: UnitOrder): void;
}

const costOf = ({ movers }: Destination) => Math.max(...movers.map(({ route }) => route.ap));

type Option = Destination & MoveOutlook;

const outlookText = ({ give, take }: Option) => `give ${give}, take ${take}`;

function previewOf(sites: readonly Site[], destination: Option | undefined): Overlay[] {
  const [first] = destination?.movers ?? [];
  if (!destination || !first) return [];
  const { unit, route } = first;
  const who = destination.isForAll ? '' : `; only ${destination.movers.length} can`;
  return [
    {
      kind: 'path',
      points: [unit.place ?? route.to, ...route.path].map((place) => siteNamed(sites, place).at),
      tone: 'plain',
      dashed: true,
    },
    {
      kind: 'ghost',
      piece: unit.id,
      at: siteNamed(sites, route.to).at,
      heading: degreesOf(route.heading),
      label: `${costOf(destination)} AP: ${outlookText(destination)}${who}`,
    },
  ];
}

/** Moves the chosen units by a click on the map or on a grid's chip. Those that cannot get there stay. */
export function Course({ war, sites, chosen, give }: Props) {
  const [heading, setHeading] = useDraft<Heading>('heading');
  const destinations = useMemo(() => {
    const danger = dangerTo(war, activeSide(war));
    return destinationsFor(war, chosen, heading).map((each): Option => ({ ...each, ...outlookOf(war, each, danger) }));
  }, [war, chosen, heading]);
  const hover = useMapHover();
  const hovered = hover && hover.piece === undefined ? siteAt(sites, hover.at)?.id : undefined;

  function goTo(to: string) {
    const movers = destinations.find((destination) => destination.to === to)?.movers.map(({ unit }) => unit);
    const units = idsOf(movers ?? chosen);
    const order: UnitOrder =
      to === SURFACE ? { type: 'land', units } : { type: 'move', units, to, ...(heading && { heading }) };
    give(asFarAsPossible(war, order));
  }
  useMapPick(({ at, piece }) => {
    const to = siteAt(sites, at)?.id;
    if (piece === undefined && to !== undefined && (heading || chosen.some(({ place }) => place !== to))) goTo(to);
  });
  useDrawing([
    ...destinations.map(
      ({ to, isForAll }): Overlay => ({
        kind: 'cells',
        cells: [siteNamed(sites, to).at],
        tone: 'good',
        strength: isForAll ? 0.75 : 0.25,
      }),
    ),
    ...previewOf(
      sites,
      destinations.find(({ to }) => to === hovered),
    ),
  ]);
  const patrols = chosen.filter(({ isPatrolling }) => isPatrolling);
  return (
    <div className="flash-flow">
      <Objection>{patrols.length > 0 && `Moving to another grid ends ${patrolsText(patrols)}.`}</Objection>
      {chosen.some((unit) => isCapital(war, unit)) && <HeadingPicker heading={heading} onChange={setHeading} />}
      <details hidden={destinations.length === 0}>
        <summary className="quiet">Grids</summary>
        <Chips label="Move">
          {destinations.map((destination) => (
            <ChipButton
              key={destination.to}
              look={destination.isForAll ? undefined : 'partial'}
              label={`Move to ${destination.to}, ${costOf(destination)} AP: ${outlookText(destination)}`}
              onPress={() => goTo(destination.to)}
            >
              {destination.to}{' '}
              <small>
                {costOf(destination)} AP: {outlookText(destination)}
              </small>
            </ChipButton>
          ))}
        </Chips>
      </details>
    </div>
  );
}
