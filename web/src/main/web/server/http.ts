/** The server answered, and said no. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }
}

interface Options {
  token?: string;
  /** A file is sent as it is, and anything else as JSON. */
  body?: unknown;
  timeoutMs?: number;
  idempotencyKey?: string;
  /** Lets the request outlive its page. */
  keepalive?: boolean;
}

const TIMEOUT_MS = 20_000;

export async function request<T>(method: string, path: string, options: Options = {}): Promise<T> {
  const headers = new Headers();
  // A mistyped token can hold characters that no header may.
  if (options.token && /[^!-~]/.test(options.token)) throw new Refusal(401, "This is not a token.");
  if (options.token) headers.set("Authorization", `Bearer ${options.token}`);
  if (options.idempotencyKey) headers.set("Idempotency-Key", options.idempotencyKey);
  const file = options.body instanceof Blob ? options.body : undefined;
  if (options.body) headers.set("Content-Type", file ? "application/java-archive" : "application/json");
  const response = await fetch(`/api${path}`, {
    method,
    headers,
    body: file ?? (options.body ? JSON.stringify(options.body) : null),
    keepalive: options.keepalive,
    signal: AbortSignal.timeout(options.timeoutMs ?? TIMEOUT_MS),
  });
  if (!response.ok) {
    const problem = await response.json().catch(() => ({}));
    throw new Refusal(response.status, problem.detail ?? `The server answered ${response.status}.`);
  }
  const text = await response.text();
  return text ? JSON.parse(text) : (undefined as T);
}

const RETRY_DELAYS_MS = [500, 2000];

/** Posts again if the reply is lost. The key makes sure that the server acts only once. */
export async function postOnce(path: string, options: Options): Promise<void> {
  // crypto.randomUUID is absent on plain http.
  const idempotencyKey = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const post = () => request<void>("POST", path, { ...options, idempotencyKey });
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await post();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      await new Promise((resume) => setTimeout(resume, delay));
    }
  }
  return post();
}

export function reasonOf(error: unknown): string {
  return error instanceof Refusal ? error.message : "The server cannot be reached. Try again in a moment.";
}
