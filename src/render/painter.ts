import { Container, Graphics } from 'pixi.js';
import { between, turnBetween } from '../geometry/point';
import type { Cue } from '../scene/cues';
import type { Overlay, Piece, Scene } from '../scene/scene';
import { BoardLayer } from './board-layer';
import type { Camera } from './camera';
import { during, mix, smooth } from './easing';
import { drawEffect, millisecondsFor } from './effects';
import { type Canvas, drawOverlay } from './overlays';
import { drawLabels, drawModel, drawShields } from './pieces';
import { TextPool } from './text-pool';

/** A beat, part-way through. `elapsed` is in milliseconds at normal speed. */
export interface Playing {
  cues: readonly Cue[];
  before: Scene;
  elapsed: number;
}

function partWay(from: Piece, to: Piece, progress: number): Piece {
  const heading = from.heading + turnBetween(from.heading, to.heading) * smooth(Math.min(1, progress * 1.5));
  return { ...to, heading, at: between(from.at, to.at, smooth(progress)), size: mix(from.size, to.size, progress) };
}

function piecesNow(scene: Scene, playing: Playing | undefined): Piece[] {
  const move = playing?.cues.find(({ kind }) => kind === 'move');
  if (!playing || !move) return scene.pieces;
  const progress = during(playing.elapsed, 0, millisecondsFor(move));
  return scene.pieces.map((piece) =>
    partWay(playing.before.pieces.find(({ id }) => id === piece.id) ?? piece, piece, progress),
  );
}

/** Draws one frame: the board, then overlays, pieces, effects and words. */
export class Painter {
  readonly root = new Container();
  private readonly board = new BoardLayer();
  private readonly solids = new Graphics();
  private readonly lights = new Graphics({ blendMode: 'add' });
  private readonly texts = new TextPool();

  constructor() {
    this.root.addChild(this.board.container, this.solids, this.lights, this.texts.container);
  }

  paint(
    camera: Camera,
    screen: { width: number; height: number },
    scene: Scene,
    extra: readonly Overlay[],
    playing?: Playing,
  ): void {
    const { solids, lights, texts } = this;
    const pieces = piecesNow(scene, playing);
    const findPiece = (id: string) => [...pieces, ...(playing?.before.pieces ?? [])].find((piece) => piece.id === id);
    const canvas: Canvas = { graphics: solids.clear(), texts, camera, findPiece, board: scene.board };
    lights.clear();
    this.board.draw(scene.board, camera, screen);

    texts.frame(() => {
      for (const { kind, at, tone = 'plain' } of scene.terrain ?? []) {
        drawOverlay(canvas, { kind: 'cells', cells: [at], tone, strength: 0.4 });
        drawOverlay(canvas, { kind: 'label', at: { x: at.x, y: at.y - 0.38 }, text: kind, tone });
      }
      for (const overlay of [...extra, ...scene.overlays]) drawOverlay(canvas, overlay);
      for (const piece of pieces) {
        drawShields(solids, texts, piece, camera);
        drawModel(solids, piece, camera);
      }
      drawLabels(texts, pieces, camera);
      if (playing) this.paintEffects({ ...canvas, graphics: lights }, playing);
    });
  }

  private paintEffects(canvas: Canvas, { cues, elapsed }: Playing): void {
    for (const cue of cues) {
      const index = cues.filter(({ kind }) => kind === cue.kind).indexOf(cue);
      drawEffect(canvas, cue, during(elapsed, 0, millisecondsFor(cue)), index);
    }
  }
}
