import { useContext, useMemo, useState } from 'react';
import type { GameModule } from '#kit/game-module';
import { leastOf, type Threat, threatOverlays, threatText, worstOf } from '#kit/threat';
import type { GameUi } from '#kit/ui/game-ui';
import { usePiecesInHand } from '#kit/ui/map/list-and-map';
import { MapContext, useMapHover, useMapPick, useOverlays } from '#kit/ui/map/map-channel';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useStore } from '#kit/ui/store';
import type { Board, Zone } from '#scene/board';
import { cellCorners, placeName, zoneAt } from '#scene/cells';
import { withId } from '#support/lists';
import { isSame } from '#support/same';
import type { Playback } from '../playback/playback';
import { useThreat } from './use-threat';

const MEASURES: Record<Threat['measure'], string> = { damage: 'Mean damage to', odds: 'Chance of harm to' };

function Hovered({ board, threat }: { board: Board; threat: Threat }) {
  const at = useMapHover()?.at;
  const place = at && placeName(board, at);
  if (!at || !place) return null;
  const [corner] = cellCorners(board, at);
  const near = threat.cells.filter((cell) => board.kind === 'zones' || Math.abs(cell.at.x - at.x) < 2);
  const value = near.find((cell) => isSame(cellCorners(board, cell.at)[0], corner))?.value ?? 0;
  return (
    <b>
      {place}: {threatText(threat, value)}
    </b>
  );
}

/** Zones are few and large, so each has its figure. The one under the pointer is left clear for a move's preview. */
function ZoneFigures({ zones, threat }: { zones: readonly Zone[]; threat: Threat }) {
  const pointer = useMapHover()?.at;
  const hovered = pointer && zoneAt(zones, pointer);
  const unsafe = threat.cells.filter(({ at, value }) => value > 0 && zoneAt(zones, at) !== hovered);
  useDrawing(unsafe.map(({ at, value }) => ({ kind: 'label', at, text: threatText(threat, value), tone: 'danger' })));
  return null;
}

interface Props {
  game: GameModule;
  ui: GameUi;
  playback: Playback;
  /** The piece whose orders are being given. */
  subject: string | undefined;
}

/** Shades the map for the piece in hand, or else the one last clicked or being ordered. It reads only the screen's view. */
export function ThreatMap({ game, ui, playback, subject }: Props) {
  const { view } = useStore(playback.shown);
  // It is slow to work out, and nobody can use it while the pieces move.
  const [isPlaying, isPaused] = [useStore(playback.isPlaying), useStore(playback.pace.paused)];
  const isStill = !isPlaying || isPaused;
  const featured = useStore(useContext(MapContext).featured);
  const inHand = usePiecesInHand().at(-1);
  // A click holds until the game turns to another piece.
  const [click, setClick] = useState<{ piece: string; during: string | undefined }>();
  useMapPick(({ piece }) => piece && setClick({ piece, during: subject }));
  const picked = click?.during === subject ? click?.piece : undefined;
  const { board, pieces } = useMemo(() => game.scene(view), [game, view]);
  const piece = [inHand, picked, featured, subject]
    .map((id) => withId(pieces, id ?? ''))
    .find((each) => each && !each.minor);
  const id = isStill ? piece?.id : undefined;
  const survey = useMemo(() => (id ? ui.threat?.(view, id) : undefined), [ui, view, id]);
  const threat = useThreat(survey);
  const idle = isStill ? 'Pick a unit to see where it would be in danger.' : 'The threat shows when play stops.';
  useOverlays(useMemo(() => (threat ? threatOverlays(threat) : []), [threat]));

  return (
    <section className="threat-key" aria-label="Threat">
      {piece && threat ? (
        <>
          <p>
            {MEASURES[threat.measure]} {piece.label} <Hovered board={board} threat={threat} />
          </p>
          <p className="scale">
            {threatText(threat, leastOf(threat))} <i /> {threatText(threat, worstOf(threat))}
          </p>
          <small>{threat.assumption}</small>
          {board.kind === 'zones' && <ZoneFigures zones={board.zones} threat={threat} />}
        </>
      ) : (
        <p>{survey ? 'Working out the threat…' : idle}</p>
      )}
    </section>
  );
}
