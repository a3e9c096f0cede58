// Requests to MediaWiki's Action API: one at a time, counted, and repeated only as the wiki allows.
import * as v from 'valibot';

export interface Connection {
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** Milliseconds since 1970. */
  now(): number;
  /** Rejects as soon as the signal is aborted. */
  sleep(milliseconds: number, signal: AbortSignal): Promise<void>;
  /** Names this program to the wiki. */
  agent: string;
}

/** One press of the button. */
export interface Run {
  signal: AbortSignal;
  /** Called before each request, and throws if the budget is spent. */
  spend(): void;
  /** Called each second of a wait with the seconds left, and with 0 after it. */
  onWait(seconds: number): void;
}

/** The work can't go on. The message is written for the user. */
export class WikiError extends Error {
  override name = 'WikiError';
}

const ATTEMPTS = 4;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 120_000;
const TIMEOUT_SECONDS = 20;
const PASSING_ERROR = /^(?:maxlag|ratelimited|readonly|internal_api_error)/;
const ErrorSchema = v.object({ error: v.object({ code: v.string() }) });

type Attempt = { body: unknown } | { fault: string; retryAfter?: string | null };

export class Client {
  #api: string;
  #network: Connection;
  /** The wiki's Retry-After outlasts a cancelled search. */
  #notBefore = 0;

  constructor(api: string, network: Connection) {
    this.#api = api;
    this.#network = network;
  }

  async query<Reply>(parameters: Record<string, string>, schema: v.GenericSchema<unknown, Reply>, run: Run) {
    const search = new URLSearchParams({ action: 'query', format: 'json', formatversion: '2', ...parameters });
    for (let attempt = 1; ; attempt++) {
      await this.#waitForTurn(run);
      run.spend();
      const result = await this.#attempt(`${this.#api}?${search}`, run.signal);
      if ('body' in result) {
        const reply = v.safeParse(schema, result.body);
        if (!reply.success) throw new WikiError('The wiki’s answer could not be read.');
        return reply.output;
      }
      this.#notBefore = this.#retryTime(result.retryAfter, attempt);
      if (attempt === ATTEMPTS) throw new WikiError(`${result.fault} Try again later.`);
    }
  }

  async #waitForTurn({ signal, onWait }: Run): Promise<void> {
    signal.throwIfAborted();
    const wait = this.#notBefore - this.#network.now();
    if (wait <= 0) return;
    if (wait > LONGEST_WAIT_MS) {
      throw new WikiError(`The wiki asks for a pause. Try again in ${Math.ceil(wait / 60_000)} minutes.`);
    }
    for (let left = wait; left > 0; left = this.#notBefore - this.#network.now()) {
      onWait(Math.ceil(left / 1000));
      await this.#network.sleep(Math.min(left, 1000), signal);
    }
    onWait(0);
  }

  /** Retry-After holds either seconds or a date. */
  #retryTime(retryAfter: string | null | undefined, attempt: number): number {
    const now = this.#network.now();
    if (retryAfter && /^\d+$/.test(retryAfter)) return now + Number(retryAfter) * 1000;
    const date = Date.parse(retryAfter ?? '');
    return date > now ? date : now + FIRST_WAIT_MS * 2 ** (attempt - 1);
  }

  async #attempt(url: string, signal: AbortSignal): Promise<Attempt> {
    let response: Response;
    let text: string;
    const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    try {
      response = await this.#network.fetch(url, {
        headers: { 'Api-User-Agent': this.#network.agent },
        // A redirect could lead off this origin.
        redirect: 'error',
        signal: AbortSignal.any([signal, timeout]),
      });
      text = await response.text();
    } catch {
      signal.throwIfAborted();
      // Asking again would only add to the load, and to the user's wait.
      if (timeout.aborted)
        throw new WikiError(`The wiki did not answer in ${TIMEOUT_SECONDS} seconds. Try again later.`);
      return { fault: 'The wiki could not be reached.' };
    }
    const { status, ok, headers } = response;
    const retryAfter = headers.get('Retry-After');
    if (status === 429 || status >= 500) return { fault: `The wiki is busy (HTTP ${status}).`, retryAfter };
    if (!ok) throw new WikiError(`The wiki refused the request (HTTP ${status}).`);

    const body = parseJson(text);
    // The API reports its own errors with HTTP 200.
    if (!v.is(ErrorSchema, body)) return { body };
    const code = body.error.code.slice(0, 60);
    if (PASSING_ERROR.test(code)) return { fault: `The wiki is busy (${code}).`, retryAfter };
    if (code === 'readapidenied') throw new WikiError('Log in to this wiki first.');
    throw new WikiError(`The wiki refused the request (${code}).`);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
