import { Command } from 'commander';
import { IMPULSES, IMPULSES_PER_TURN, impulsesAt, movesOn } from '#rules/fc-madness/impulse-chart';
import { wholeNumber } from './arguments';
import { JSON_FLAG, type OutputOptions, print } from './output';

const parseSpeed = wholeNumber(0, IMPULSES_PER_TURN);

function chartText(speeds: readonly number[]): string {
  const row = (label: string, cells: readonly (string | number)[]) =>
    label.padEnd(8) + cells.map((cell) => String(cell).padStart(3)).join('');
  const marks = (speed: number) => IMPULSES.map((impulse) => (movesOn(speed, impulse) ? '●' : '·'));
  return [row('impulse', IMPULSES), ...speeds.map((speed) => row(`speed ${speed}`, marks(speed)))].join('\n');
}

export const chartCommand = new Command('chart')
  .description('print the impulse chart')
  .argument('[speed...]', 'speeds from 0 to 32 (default: 1 to 32)', (text, speeds: number[] = []) => [
    ...speeds,
    parseSpeed(text),
  ])
  .option(...JSON_FLAG)
  .action((chosen: number[], options: OutputOptions) => {
    const speeds = chosen.length > 0 ? chosen : IMPULSES;
    print(options, Object.fromEntries(speeds.map((speed) => [speed, impulsesAt(speed)])), () => chartText(speeds));
  });
