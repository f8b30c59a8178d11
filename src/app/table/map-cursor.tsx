import { type KeyboardEvent, useContext, useRef, useState } from 'react';
import type { Point } from '#geometry/point';
import { ARROWS, useKey } from '#kit/ui/input/keys';
import { MapContext, useOverlays } from '#kit/ui/map/map-channel';
import { announce } from '#kit/ui/panel/announcements.tsx';
import { placeName, snapToCell } from '#scene/cells';
import { piecesAt, stepCursor } from '#scene/cursor';
import type { Pick } from '#scene/pick';
import type { Scene } from '#scene/scene';
import { listed } from '#support/words';
import { useTable } from './table-context';

function pickAt(scene: Scene, at: Point): Pick {
  return { at, piece: piecesAt(scene, at)[0]?.id };
}

function pickOfNextPiece(scene: Scene, current: string | undefined): Pick | undefined {
  const piece = scene.pieces[(scene.pieces.findIndex(({ id }) => id === current) + 1) % scene.pieces.length];
  return piece && { at: snapToCell(scene.board, piece.at), piece: piece.id };
}

function spoken(scene: Scene, { at }: Pick): string {
  const pieces = piecesAt(scene, at).map(({ label, id, marks = [] }) =>
    [label ?? id, ...marks.map(({ title }) => title)].join(', '),
  );
  const terrain = scene.terrain?.filter((each) => placeName(scene.board, each.at) === placeName(scene.board, at)) ?? [];
  return `${placeName(scene.board, at)} ${listed([...pieces, ...terrain.map(({ kind }) => kind)])}`.trim();
}

/** Does by keyboard whatever pointing and clicking on the map does, and says what it is on. */
export function MapCursor() {
  const { game, playback } = useTable();
  const map = useContext(MapContext);
  const button = useRef<HTMLButtonElement>(null);
  const [pick, setPick] = useState<Pick>();
  const [isActive, setActive] = useState(false);
  const sceneNow = () => game.scene(playback.shown.get().view);
  useOverlays(
    isActive && pick ? [{ kind: 'cells', cells: [pick.at], tone: 'plain', strength: 0.6, outlined: true }] : [],
  );
  useKey('j', () => button.current?.focus());

  function moveTo(scene: Scene, to: Pick | undefined) {
    setPick(to);
    map.hovered.set(to);
    if (to) announce(spoken(scene, to));
  }

  function onKeyDown(event: KeyboardEvent) {
    const [scene, arrow] = [sceneNow(), ARROWS[event.key]];
    if (arrow && pick) moveTo(scene, pickAt(scene, stepCursor(scene.board, pick.at, arrow)));
    else if (event.key === 'n') moveTo(scene, pickOfNextPiece(scene, pick?.piece));
    else if (event.key === 'Escape') button.current?.blur();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onClick() {
    if (!pick) return;
    const here = piecesAt(sceneNow(), pick.at);
    const piece = (here.find(({ id }) => id === pick.piece) ?? here[0])?.id;
    map.pick({ at: pick.at, piece });
  }

  function setFocus(hasFocus: boolean) {
    setActive(hasFocus);
    if (hasFocus) moveTo(sceneNow(), pick ?? pickOfNextPiece(sceneNow(), undefined));
    else map.hovered.set(undefined);
  }

  return (
    <div className="map-cursor" role="application" aria-label="Map cursor">
      <button
        ref={button}
        type="button"
        className="button"
        onKeyDown={onKeyDown}
        onClick={onClick}
        onFocus={() => setFocus(true)}
        onBlur={() => setFocus(false)}
      >
        Arrows move, N finds the next piece, Enter picks, Escape leaves
      </button>
    </div>
  );
}
