import { RotateCcw, RotateCw } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import { sideIndex } from '#engine/roster';
import { Choice, IconButton, Row } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useFeaturedSheet, useMapHover, useMapPick, useOverlays } from '#kit/ui/map/map-channel';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import type { EditablePiece } from '#rules/shared/edits';
import { snapToCell } from '#scene/cells';
import type { Overlay } from '#scene/scene';
import { useTable } from '../table/table-context';
import { SheetEditor } from './sheet-editor';
import type { TaskProps } from './task';

interface EditorProps extends TaskProps {
  piece: EditablePiece;
  isMoving: boolean;
  setMoving(isMoving: boolean): void;
}

function PieceEditor({ view, rule, piece: { id, name, side, seat }, isMoving, setMoving }: EditorProps) {
  const { game } = useTable();
  const { open } = view;
  const tools = game.referee;
  const { board, pieces } = useMemo(() => game.scene(view), [game, view]);
  const drawn = pieces.find((piece) => piece.id === id);
  const [hovered, heading] = [useMapHover(), drawn?.heading ?? 0];
  const edit = (edit: unknown) => rule({ type: 'edit', edit });
  const turn = (by: number) =>
    drawn && edit(tools.place(open, id, { at: drawn.at, heading: (heading + by + 360) % 360 }));
  const teammates = open.seats
    .filter((each) => each.side === side)
    .map((each) => ({ value: each.id, label: each.name }));

  useMapPick(({ at }) => isMoving && edit(tools.place(open, id, { at, heading })) && setMoving(false));
  const overlays = useMemo((): Overlay[] => {
    const highlight: Overlay = { kind: 'highlight', piece: id, tone: 'warning' };
    return isMoving && hovered
      ? [highlight, { kind: 'ghost', piece: id, at: snapToCell(board, hovered.at), heading }]
      : [highlight];
  }, [id, isMoving, hovered, board, heading]);
  useOverlays(overlays);
  useFeaturedSheet(id);

  return (
    <>
      <div className="chips">
        <ToggleButton className="button" isSelected={isMoving} onChange={setMoving}>
          {isMoving ? `${CLICK} its new place` : 'Move'}
        </ToggleButton>
        {tools.turnStep !== undefined && drawn && (
          <>
            <IconButton icon={RotateCcw} label={`Turn ${name} left`} onPress={() => turn(-(tools.turnStep ?? 0))} />
            <IconButton icon={RotateCw} label={`Turn ${name} right`} onPress={() => turn(tools.turnStep ?? 0)} />
          </>
        )}
        <Button className="button" onPress={() => edit(tools.remove(id))}>
          Remove
        </Button>
      </div>
      {teammates.length > 1 && (
        <Row label="Commanded by">
          <Choice
            label="Commanded by"
            options={teammates}
            value={seat}
            onChange={(to) => edit(tools.handOver(id, to))}
          />
        </Row>
      )}
      <SheetEditor fields={tools.sheet(open, id)} onSet={(key, value) => edit(tools.set(open, id, key, value))} />
    </>
  );
}

export function EditPiece({ view, rule }: TaskProps) {
  const { game } = useTable();
  const pieces = game.referee.pieces(view.open);
  const [chosen, setChosen] = useState<string>();
  const [isMoving, setMoving] = useState(false);
  const piece = pieces.find(({ id }) => id === chosen);
  useMapPick((pick) => !(piece && isMoving) && pick.piece && setChosen(pick.piece));

  function choose(id: string | undefined) {
    setChosen(id);
    setMoving(false);
  }

  if (piece) {
    return (
      <>
        <Row label={<SideMark side={sideIndex(view.open, piece.side)}>{piece.name}</SideMark>}>
          <Button className="chip" onPress={() => choose(undefined)}>
            Another piece
          </Button>
        </Row>
        <PieceEditor view={view} rule={rule} piece={piece} isMoving={isMoving} setMoving={setMoving} />
      </>
    );
  }
  return (
    <>
      <p className="quiet">Pick a piece, here or on the map, to move, turn or remove it, or to edit its sheet.</p>
      <div className="chips">
        {pieces.map(({ id, name, side }) => (
          <Button key={id} className="chip" style={sideStyle(sideIndex(view.open, side))} onPress={() => choose(id)}>
            <SideMark side={sideIndex(view.open, side)} />
            {name}
          </Button>
        ))}
      </div>
    </>
  );
}
