import type { OpenState } from '#engine/contract';
import { playerRecords } from '#kit/player-records';
import type { LogLine } from '#kit/transcript';
import { RuleTableView } from '#kit/ui/sheet/rule-table.tsx';

export function PlayerTable({ open, lines }: { open: OpenState; lines: readonly LogLine[] }) {
  const rows = playerRecords(open, lines).map(({ name, side, dealt, taken, kills, losses }) => {
    const team = open.sides[side]?.name;
    return [
      team === name ? name : `${name} (${team})`,
      String(dealt),
      String(taken),
      kills.join(', ') || '–',
      losses.join(', ') || '–',
    ];
  });
  return (
    <div className="player-table">
      <RuleTableView
        table={{ title: 'The players', columns: ['Player', 'Damage dealt', 'Damage taken', 'Kills', 'Losses'], rows }}
      />
    </div>
  );
}
