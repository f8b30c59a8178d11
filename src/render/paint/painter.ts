import type { Pick } from '../../scene/pick';
import type { Overlay } from '../../scene/scene';
import { bodiesAt } from '../bodies';
import type { Camera } from '../camera';
import { drawEffects, writeNotices } from '../effects/effects';
import { drawPing, type Ping } from '../effects/pings';
import type { Layout } from '../layout';
import type { Look } from '../look';
import { magnification, PROPORTIONS } from '../proportions';
import { restyled } from '../surface/restyled';
import type { Size, Surface } from '../surface/surface';
import type { Act } from '../timeline';
import { drawBareRing } from './bases';
import { drawHoveredCell, drawZones, writeCoordinates, writeZoneNames } from './board-marks';
import { writeHovered, writeName, writeStatus } from './captions';
import { type Frame, isOnScreen } from './frame';
import { Labels } from './labels';
import { drawOverlay, ghostOf } from './overlays';
import { drawPiece, reservePiece } from './pieces';
import { drawTerrain, drawTerrainOutline, writeTerrainName } from './terrain';

/** Everything that decides how a frame looks. */
export interface Picture {
  camera: Camera;
  screen: Size;
  look: Look;
  layout: Layout;
  /** The panels' own, besides the scene's. */
  overlays: readonly Overlay[];
  acts: readonly Act[];
  time: number;
  pings: readonly Ping[];
  hovered?: Pick | undefined;
}

export class Painter {
  private readonly labels = new Labels();

  constructor(private readonly surface: Surface) {}

  paint(picture: Picture): void {
    const { camera, screen, look, layout, acts, time } = picture;
    const { board } = layout;
    const { surface, labels } = this;
    const larger = magnification(board, camera.state.scale);
    const bodies = bodiesAt(layout, acts, time, camera);
    const frame = {
      surface: restyled(surface, look),
      look,
      camera,
      screen,
      layout,
      bodies,
      labels,
      unit: PROPORTIONS[board.kind].unit * larger,
      magnification: larger,
      isSpace: board.kind !== 'squares',
      time,
    };
    surface.draw(board, camera, look, () => paintFrame(frame, picture));
  }
}

/** Labels are placed first come, first served, so the order here is also their rank. */
function paintFrame(frame: Frame, { overlays, acts, pings, hovered }: Picture): void {
  const { bare, textScale } = frame.look;
  const { board, terrain } = frame.layout;
  const bodies = [...frame.bodies.values()].filter((body) => isOnScreen(frame, body.spot, body.size * 1.5));
  const captioned = bare ? [] : bodies;
  const hoveredBody = hovered?.piece === undefined ? undefined : frame.bodies.get(hovered.piece);
  const allOverlays = [...overlays, ...frame.layout.overlays];

  frame.labels.reset(frame.screen, textScale);
  for (const body of bodies) reservePiece(frame, body);
  for (const overlay of allOverlays) {
    const ghost = overlay.kind === 'ghost' && ghostOf(frame, overlay);
    if (ghost) reservePiece(frame, ghost);
  }

  if (board.kind === 'zones') drawZones(frame, board);
  for (const one of terrain) (bare ? drawTerrainOutline : drawTerrain)(frame, one);
  if (hovered) drawHoveredCell(frame, hovered.at);
  writeNotices(frame, acts);
  if (board.kind === 'zones') writeZoneNames(frame, board);
  for (const body of captioned) writeStatus(frame, body);
  if (hoveredBody) writeHovered(frame, hoveredBody);
  for (const body of captioned) if (!body.piece.minor) writeName(frame, body);
  for (const overlay of allOverlays) drawOverlay(frame, overlay);
  for (const body of bodies) if (body.alpha > 0) (bare ? drawBareRing : drawPiece)(frame, body);
  for (const body of captioned) if (body.piece.minor) writeName(frame, body);
  for (const one of terrain) writeTerrainName(frame, one);
  if (board.kind !== 'zones') writeCoordinates(frame, board);
  drawEffects(frame, acts);
  for (const ping of pings) drawPing(frame, ping);
}
