import type { Cue } from '#scene/cues';
import type { Pick } from '#scene/pick';
import type { Overlay } from '#scene/scene';
import { bodiesAt } from '../bodies';
import type { Camera } from '../camera';
import { isStillWhole } from '../effects/damage';
import { type PlacedTray, placeTrays, writeTray } from '../effects/dice';
import { drawEffects } from '../effects/effects';
import { writeFloats } from '../effects/floats';
import { drawPing, type Ping } from '../effects/pings';
import type { Layout } from '../layout';
import type { Look } from '../look';
import { magnification, PROPORTIONS } from '../proportions';
import { restyle } from '../surface/restyle';
import type { Size, Surface } from '../surface/surface';
import type { Act } from '../timeline';
import { drawBareRing, drawSharedHex } from './bases';
import { drawHoveredCell, drawZones, writeCoordinates, writeZoneNames } from './board-marks';
import { writeHovered, writeName } from './captions';
import { type Frame, isOnScreen } from './frame';
import { writeOnGround } from './ground-captions';
import { Labels } from './labels';
import { drawOverlay, ghostOf } from './overlays';
import { drawPiece, reservePiece } from './pieces';
import { drawWreck } from './ruin';
import { writeShieldNumbers } from './shield-numbers';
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

/** Cues that leave pieces and labels as they are while they play. */
const PASSING_CUES: ReadonlySet<Cue['kind']> = new Set(['shot', 'dice', 'flare', 'transport', 'pulse', 'tick']);
const STANDING_ON = ['camera', 'screen', 'look', 'layout', 'overlays', 'acts', 'hovered'] as const;

/** All of a frame but its effects and the faces of its dice. It serves for as long as nothing in it changes. */
interface Standing {
  picture: Picture;
  frame: Frame;
  trays: PlacedTray[];
  paint(): void;
}

/** No cue has changed a piece or a label, and no shots have landed to show their results. */
function standsStill({ acts, time }: Picture, since: number): boolean {
  const latest = Math.max(time, since);
  return acts.every(
    ({ cue, start, beat }) =>
      (PASSING_CUES.has(cue.kind) || latest < start) && time < beat.landing === since < beat.landing,
  );
}

export class Painter {
  private readonly labels = new Labels();
  private last: Standing | undefined;

  constructor(private readonly surface: Surface) {}

  paint(picture: Picture): void {
    const standing = this.reusableFor(picture) ?? this.standingOf(picture);
    this.last = standing;
    const { frame } = standing;
    frame.time = picture.time;
    const passing = () => {
      for (const tray of standing.trays) writeTray(frame, tray);
      drawEffects(frame, picture.acts);
      for (const ping of picture.pings) drawPing(frame, ping);
    };
    this.surface.draw(picture.layout.board, picture.camera, picture.look, { standing: standing.paint, passing });
  }

  private reusableFor(picture: Picture): Standing | undefined {
    const { last } = this;
    const isSame = last && STANDING_ON.every((part) => last.picture[part] === picture[part]);
    return isSame && standsStill(picture, last.picture.time) ? last : undefined;
  }

  private standingOf(picture: Picture): Standing {
    const { camera, screen, look, layout, acts, time } = picture;
    const { board } = layout;
    const larger = magnification(layout, camera);
    const frame: Frame = {
      surface: restyle(this.surface, look),
      look,
      camera,
      screen,
      layout,
      bodies: bodiesAt(layout, acts, time, camera),
      labels: this.labels,
      unit: PROPORTIONS[board.kind].unit * larger.usual,
      magnification: larger,
      isSpace: board.kind !== 'squares',
      time,
    };
    const paint = () => {
      standing.trays = paintStanding(frame, picture);
    };
    const standing: Standing = { picture, frame, trays: [], paint };
    return standing;
  }
}

/** Labels are placed first come, first served, so the order here is also their rank. */
function paintStanding(frame: Frame, { overlays, acts, hovered }: Picture): PlacedTray[] {
  const { bare, textScale } = frame.look;
  const { board, terrain, wrecks, shared } = frame.layout;
  const bodies = [...frame.bodies.values()].filter((body) => isOnScreen(frame, body.spot, body.size * 1.5));
  const captioned = bare ? [] : bodies.filter(({ alpha }) => alpha > 0);
  const hoveredBody = hovered?.piece === undefined ? undefined : frame.bodies.get(hovered.piece);
  const allOverlays = [...overlays, ...frame.layout.overlays];

  frame.labels.reset(frame.screen, textScale, frame.camera.viewport);
  frame.labels.territories.divide([...frame.bodies.values()]);
  for (const body of bodies) reservePiece(frame, body);
  for (const overlay of allOverlays) {
    const ghost = overlay.kind === 'ghost' && ghostOf(frame, overlay);
    if (ghost) reservePiece(frame, ghost);
  }

  if (board.kind === 'zones') drawZones(frame, board);
  for (const one of terrain) (bare ? drawTerrainOutline : drawTerrain)(frame, one);
  if (hovered) drawHoveredCell(frame, hovered.at);
  for (const wreck of bare ? [] : wrecks)
    if (!frame.bodies.has(wreck.id) && !isStillWhole(wreck.id, acts, frame.time)) drawWreck(frame, wreck);
  if (board.kind === 'hexes' && !bare) for (const stand of shared) drawSharedHex(frame, stand);
  const trays = placeTrays(frame, acts);
  if (frame.isSpace) for (const body of captioned) writeShieldNumbers(frame, body);
  else writeOnGround(frame, captioned);
  writeFloats(frame, acts);
  if (board.kind === 'zones') writeZoneNames(frame, board);
  if (hoveredBody) writeHovered(frame, hoveredBody);
  const named = frame.isSpace ? captioned : [];
  for (const body of named) if (!body.piece.minor) writeName(frame, body);
  for (const overlay of allOverlays) drawOverlay(frame, overlay);
  for (const body of bodies) if (body.alpha > 0) (bare ? drawBareRing : drawPiece)(frame, body);
  for (const body of named) if (body.piece.minor) writeName(frame, body);
  for (const one of terrain) writeTerrainName(frame, one);
  if (board.kind !== 'zones') writeCoordinates(frame, board);
  return trays;
}
