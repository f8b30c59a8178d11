import { HEARTBEAT, REFUSED, RELAY_LIMITS } from '#remote/relay-protocol';

const RETRY_MS = 1000;

export interface LineListeners {
  /** Gives the first thing to say on each new socket. */
  greeting(): string;
  onText(text: string): void;
  /** With a refusal, the line stays down. */
  onDown(refusal?: string): void;
}

/** A socket that calls again whenever it is lost. Nothing is queued, since a late answer could be the wrong one. */
export class Line {
  private socket: WebSocket | undefined;
  private timer: number | undefined;

  constructor(
    private readonly url: string,
    private readonly listeners: LineListeners,
  ) {}

  /** Returns a function that closes it again. */
  open(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    // A woken phone holds a dead socket that says it is open.
    const wake = () => {
      if (document.hidden) return;
      // Until the new one answers, a tap would be lost.
      if (this.socket) this.listeners.onDown();
      this.call();
    };
    document.addEventListener('visibilitychange', wake, { signal });
    window.addEventListener('pageshow', ({ persisted }) => persisted && wake(), { signal });
    window.addEventListener('online', wake, { signal });
    this.call();
    return () => {
      listening.abort();
      this.hangUp();
    };
  }

  send(text: string): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
  }

  private call(): void {
    this.hangUp();
    const socket = new WebSocket(this.url);
    let isAlive = false;
    this.socket = socket;
    const beat = () => {
      if (!isAlive) return this.lose();
      isAlive = false;
      this.send(HEARTBEAT);
      this.timer = window.setTimeout(beat, RELAY_LIMITS.heartbeatMs);
    };
    this.timer = window.setTimeout(beat, RELAY_LIMITS.heartbeatMs);
    socket.onopen = () => socket.send(this.listeners.greeting());
    socket.onmessage = ({ data }) => {
      isAlive = true;
      if (data !== HEARTBEAT) this.listeners.onText(data);
    };
    socket.onclose = ({ code, reason }) => this.lose(code === REFUSED ? reason : undefined);
  }

  private lose(refusal?: string): void {
    this.hangUp();
    this.listeners.onDown(refusal);
    if (!refusal) this.timer = window.setTimeout(() => this.call(), RETRY_MS);
  }

  private hangUp(): void {
    window.clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }
}
