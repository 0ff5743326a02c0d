import { useState } from "preact/hooks";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";

export function SignIn({ refused, onToken }: { refused?: boolean; onToken(token: string): void }) {
  const [typed, setTyped] = useState("");

  function submit(event: Event) {
    event.preventDefault();
    onToken(typed.trim());
  }

  return (
    <Page title="Admin console">
      <form class="panel" onSubmit={submit}>
        <h2>Sign in</h2>
        <Problem text={refused ? "This server does not accept that admin token." : undefined} />
        <p>
          The console needs the admin token. Open the admin link that the server printed when it started, or paste the
          token here. If the server was started with <code>SIETCH_ADMIN_TOKEN</code>, that is the token.
        </p>
        <div class="row">
          <input
            type="password"
            class="grow"
            aria-label="Admin token"
            placeholder="Admin token"
            autocomplete="current-password"
            required
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit" class="primary">
            Sign in
          </button>
        </div>
      </form>
    </Page>
  );
}
