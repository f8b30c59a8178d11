import { useState } from 'react';
import { Button, Form, Input, TextField } from 'react-aria-components';
import { LONGEST_NAME, parseName } from './names';

interface Props {
  label: string;
  action: string;
  first?: string;
  onName(name: string): void;
}

export function NameForm({ label, action, first = '', onName }: Props) {
  const [typed, setTyped] = useState(first);
  return (
    <Form
      className="name-form"
      onSubmit={(event) => {
        event.preventDefault();
        const name = parseName(typed);
        setTyped('');
        if (name) onName(name);
      }}
    >
      <TextField aria-label={label} value={typed} maxLength={LONGEST_NAME} onChange={setTyped}>
        <Input placeholder={label} />
      </TextField>
      <Button className="button" type="submit">
        {action}
      </Button>
    </Form>
  );
}
