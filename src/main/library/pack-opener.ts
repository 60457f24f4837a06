import { fail, messageOf, type Result } from '../../shared/base/result';
import type { Message } from '../../shared/messages/message';

export interface OpenRequest {
  source: string;
  /** As it was typed. Without one, a pack opens where it was left. */
  level?: string | null;
  /** The label of an encoding that is chosen with this opening; null leaves it to the file again. */
  encoding?: string | null;
  /** It is only open again, and the player has seen its warnings before. */
  isResumed?: boolean;
}

type Read<Pack> = (request: OpenRequest, signal: AbortSignal) => Promise<Result<Pack>>;

interface Host<Pack> {
  read: Read<Pack>;
  show(pack: Pack, request: OpenRequest): void;
  refuse(request: OpenRequest, cause: Message): void;
}

/**
 * Every way to open a pack goes through here, so the last one asked for is the one that opens. If it fails or is
 * cancelled, the game in progress stays; if there is none yet, a fallback opens.
 */
export class PackOpener<Pack> {
  readonly #host: Host<Pack>;
  #turnsTaken = 0;
  /** Of the latest request that has arrived. */
  #turn = 0;
  #reading: { request: OpenRequest; controller: AbortController } | null = null;
  /** Those that have neither failed nor been cancelled. Empty once a pack is open. */
  #fallbacks: readonly OpenRequest[] = [];

  constructor(host: Host<Pack>) {
    this.#host = host;
  }

  /** What is being read now. */
  get pending(): OpenRequest | undefined {
    return this.#reading?.request;
  }

  /** Opens the first of these that will open. */
  start(choices: readonly OpenRequest[]): Promise<void> {
    this.#fallbacks = choices;
    return this.#fallBack(this.takeTurn());
  }

  /** For a request that takes a while to make, such as a paste: it counts as asked for now. */
  takeTurn(): number {
    return ++this.#turnsTaken;
  }

  /** `read` is called even if the request has been overtaken, with an aborted signal, as it may have work to keep. */
  async open(
    request: OpenRequest,
    turn = this.takeTurn(),
    read: Read<Pack> = this.#host.read,
  ): Promise<void> {
    const reading = { request, controller: new AbortController() };
    const { signal } = reading.controller;
    (turn < this.#turn ? reading : this.#reading)?.controller.abort();
    if (!signal.aborted) [this.#turn, this.#reading] = [turn, reading];
    const pack = await read(request, signal).catch((error) =>
      fail({ code: 'verbatim', text: messageOf(error) }),
    );
    if (this.#reading !== reading) return;
    this.#reading = null;
    if (pack.ok && !signal.aborted) {
      this.#fallbacks = [];
      return this.#host.show(pack.value, request);
    }
    if (!pack.ok && !signal.aborted) this.#host.refuse(request, pack.error);
    this.#fallbacks = this.#fallbacks.filter(({ source }) => source !== request.source);
    await this.#fallBack(turn);
  }

  /** The last fallback cannot be cancelled, or there would be no board. */
  cancel(): void {
    const others = this.#fallbacks.filter(({ source }) => source !== this.pending?.source);
    if (this.#fallbacks.length === 0 || others.length > 0) this.#reading?.controller.abort();
  }

  async #fallBack(turn: number): Promise<void> {
    const [next] = this.#fallbacks;
    if (next) await this.open(next, turn);
  }
}
