import { Chip } from '#kit/ui/controls/chips.tsx';
import { sequence } from '#support/lists';

interface Props {
  names: readonly string[];
  chosen: number;
  onChoose(index: number): void;
}

/** A chip for each name, with one of them on. */
export function OneOf({ names, chosen, onChoose }: Props) {
  return sequence(names.length).map((index) => (
    <Chip key={index} isOn={index === chosen} onPress={() => onChoose(index)}>
      {names[index]}
    </Chip>
  ));
}
