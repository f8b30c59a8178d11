import { Chip, Chips } from '#kit/ui/controls/chips.tsx';
import { HEADINGS, type Heading } from '#rules/flashpoint/map';
import { HEADING_ARROWS } from '../words';

interface Props {
  heading: Heading | undefined;
  onChange(heading: Heading | undefined): void;
}

export function HeadingPicker({ heading, onChange }: Props) {
  return (
    <Chips label="Heading">
      {HEADINGS.map((each) => (
        <Chip
          key={each}
          label={each}
          isOn={each === heading}
          onPress={() => onChange(each === heading ? undefined : each)}
        >
          {HEADING_ARROWS[each]}
        </Chip>
      ))}
    </Chips>
  );
}
