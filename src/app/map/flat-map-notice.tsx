import { useState } from 'react';
import { Button } from 'react-aria-components';

export function FlatMapNotice() {
  const [isRead, setRead] = useState(false);
  if (isRead) return null;
  return (
    <p className="map-notice" role="alert">
      The browser’s 3D graphics stopped, so the map is now flat. The game is unharmed. Reload to try them again.
      <Button className="button" onPress={() => setRead(true)}>
        Close
      </Button>
    </p>
  );
}
