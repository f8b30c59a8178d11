import { BitmapFont, BitmapText, Container, Graphics } from 'pixi.js';
import { sequence } from '../engine/lists';
import { hexCentre, hexCorners, makeHexNumber } from '../geometry/hex';
import type { Point } from '../geometry/point';
import { cellCorners } from '../scene/cells';
import type { Board } from '../scene/scene';
import type { Camera } from './camera';
import { FONT } from './text-pool';

const NUMBER_FONT = 'hex numbers';
/** Pixels to a hex, below which its number would be too small to read. */
const NUMBERS_FROM = 40;

interface Cell {
  number: string;
  centre: Point;
  corners: Point[];
  isOnRim: boolean;
}

function cellsOf(board: Board): Cell[] {
  if (board.kind === 'table' || board.kind === 'zones') return [];
  const { columns, rows } = board;
  if (board.kind === 'squares') {
    return sequence(columns * rows).map((index) => {
      const centre = { x: (index % columns) + 0.5, y: Math.floor(index / columns) + 0.5 };
      return { number: '', centre, corners: cellCorners(board, centre), isOnRim: true };
    });
  }
  return sequence(columns, 1).flatMap((col) =>
    sequence(rows, 1).map((row) => ({
      number: makeHexNumber({ col, row }),
      centre: hexCentre({ col, row }),
      corners: hexCorners({ col, row }),
      isOnRim: col === 1 || row === 1 || col === columns || row === rows,
    })),
  );
}

/** The grid and its numbers. It is redrawn only when the camera or the board changes. */
export class BoardLayer {
  readonly container = new Container();
  private readonly grid = this.container.addChild(new Graphics());
  private readonly numbers = this.container.addChild(new Container<BitmapText>());
  private drawn: { board: string; cells: Cell[]; camera?: Camera } = { board: '', cells: [] };

  constructor() {
    BitmapFont.install({
      name: NUMBER_FONT,
      chars: '0123456789',
      resolution: 2,
      style: { fontFamily: FONT, fontSize: 14, fill: '#4a6a99' },
    });
  }

  draw(board: Board, camera: Camera, screen: { width: number; height: number }): void {
    const key = JSON.stringify(board);
    if (key !== this.drawn.board) this.drawn = { board: key, cells: cellsOf(board) };
    if (camera === this.drawn.camera) return;
    this.drawn.camera = camera;

    const visible = this.drawn.cells.filter(({ centre }) => {
      const { x, y, scale } = camera.project(centre);
      return x > -scale && y > -scale && x < screen.width + scale && y < screen.height + scale;
    });
    this.drawGrid(visible, camera);
    this.drawNumbers(camera.state.scale >= NUMBERS_FROM ? visible : [], camera);
  }

  private drawGrid(cells: readonly Cell[], camera: Camera): void {
    this.grid.clear();
    for (const { corners, isOnRim } of cells) {
      // Inner hexes draw three sides and leave the rest to their neighbours.
      const [first, ...rest] = (isOnRim ? [...corners, ...corners.slice(0, 1)] : corners.slice(0, 4)).map((corner) =>
        camera.project(corner),
      );
      if (first) this.grid.moveTo(first.x, first.y);
      for (const { x, y } of rest) this.grid.lineTo(x, y);
    }
    this.grid.stroke({ color: '#1d3354', pixelLine: true });
  }

  private drawNumbers(cells: readonly Cell[], camera: Camera): void {
    while (this.numbers.children.length < cells.length) {
      this.numbers.addChild(new BitmapText({ anchor: 0.5, style: { fontFamily: NUMBER_FONT, fontSize: 14 } }));
    }
    for (const [index, text] of this.numbers.children.entries()) {
      const cell = cells[index];
      text.visible = cell !== undefined;
      if (!cell) continue;
      const at = camera.project({ x: cell.centre.x, y: cell.centre.y - 0.37 });
      text.text = cell.number;
      text.position.set(at.x, at.y);
      text.scale.set(Math.min(0.9, 0.36 + at.scale / 220));
    }
  }
}
