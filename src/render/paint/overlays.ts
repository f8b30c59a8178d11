import { colourOf } from '#scene/palette';
import type { Overlay } from '#scene/scene';
import { type Body, bodyOf } from '../bodies';
import { elevationAt } from '../props/props';
import { drawArc, drawArea, drawCells, drawLabel, type OverlayOf } from './areas';
import { drawBareRing } from './bases';
import { aside, drawLine, type Frame, isInView } from './frame';
import { ABOVE } from './labels';
import { tagDecal, write } from './lettering';
import { drawImpact, drawLink, drawPath, drawPointer, drawRuler, drawSight, drawTrack } from './lines';
import { modelOf } from './pieces';
import { ringSpots } from './rings';

/** Pixels between a ring and the brackets round it. */
const HIGHLIGHT_GAP = 16;

export function ghostOf(frame: Frame, { piece: id, at, heading }: OverlayOf<'ghost'>): Body | undefined {
  const { stands, terrain } = frame.layout;
  const piece = stands.get(id)?.piece;
  if (!piece || !isInView(frame, at, piece.size * 2)) return undefined;
  const stand = {
    piece,
    heading,
    anchor: at,
    offset: { x: 0, y: 0 },
    size: piece.size,
    floor: elevationAt(terrain, at),
  };
  return { ...bodyOf(stand, frame.layout, frame.camera), alpha: 0.9, dull: 0, damage: 0 };
}

function drawGhost(frame: Frame, overlay: OverlayOf<'ghost'>): void {
  const ghost = ghostOf(frame, overlay);
  if (!ghost) return;
  if (frame.look.bare) drawBareRing(frame, ghost, true);
  else frame.surface.solid(modelOf(ghost.piece), ghost);
  drawLine(frame, frame.surface.ground, [{ ...overlay.at, z: ghost.floor }, ghost], {
    colour: ghost.livery,
    width: 1,
    alpha: 0.5,
  });
  if (frame.isSpace && !frame.look.bare && !ghost.piece.minor) {
    const ring = ringSpots(frame, ghost, ghost.z, ghost.radius, 0, 360, 24);
    frame.surface.ground.polyline(ring, { colour: ghost.livery, width: 1.3, alpha: 0.7, dash: 7 });
  }
  const wish = { directions: ABOVE, across: ghost.radius * ghost.spot.scale, rings: 4 };
  if (overlay.label) write(frame, tagDecal(overlay.label, ghost.livery), ghost.spot, wish);
}

function drawHighlight(frame: Frame, { piece, tone }: OverlayOf<'highlight'>): void {
  const body = frame.bodies.get(piece);
  if (!body) return;
  const reach = frame.isSpace
    ? body.radius * 1.25 + HIGHLIGHT_GAP / body.spot.scale
    : Math.max(0.64, body.radius * 1.45);
  for (const heading of [45, 135, 225, 315]) {
    const corner = aside(body, heading, reach);
    const bracket = [aside(corner, heading + 135, reach * 0.3), corner, aside(corner, heading - 135, reach * 0.3)];
    drawLine(frame, frame.surface.air, bracket, {
      colour: colourOf(tone),
      width: frame.isSpace ? 1.5 : 2.5,
      alpha: 0.95,
    });
    // Ticks make a gunsight of it, so that a threat can be told without its colour.
    if (tone !== 'danger') continue;
    const tick = [0.62, 0.86].map((share) => aside(body, heading + 45, reach * share));
    drawLine(frame, frame.surface.air, tick, { colour: colourOf(tone), width: 2, alpha: 0.95 });
  }
}

const DRAWERS: { [Kind in Overlay['kind']]: (frame: Frame, overlay: OverlayOf<Kind>) => void } = {
  cells: drawCells,
  area: drawArea,
  arc: drawArc,
  path: drawPath,
  track: drawTrack,
  sight: drawSight,
  link: drawLink,
  impact: drawImpact,
  ruler: drawRuler,
  ghost: drawGhost,
  highlight: drawHighlight,
  pointer: drawPointer,
  label: drawLabel,
};

export function drawOverlay<Kind extends Overlay['kind']>(
  frame: Frame,
  overlay: OverlayOf<Kind> & { kind: Kind },
): void {
  DRAWERS[overlay.kind as Kind](frame, overlay);
}
