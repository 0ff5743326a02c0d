import "./admin.css";
import { useCallback, useMemo, useState } from "preact/hooks";
import { adminApi } from "../server/admin";
import { claimAdminToken, saveAdminToken } from "../server/keys";
import { Brand } from "../ui/Brand";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useRequest";
import { AuditLog } from "./AuditLog";
import { Bundles } from "./Bundles";
import { ConsoleContext, REFRESH_MS } from "./context";
import { Previews } from "./Previews";
import { Profiles } from "./Profiles";
import { Rooms } from "./Rooms";
import { SignIn } from "./SignIn";

const TABS = { Rooms, Previews, Bundles, Profiles, "Audit log": AuditLog };
const WRONG_TOKEN = [401, 403];

export function AdminPage() {
  const [token, setToken] = useState(claimAdminToken);

  function changeToken(next: string | null) {
    saveAdminToken(next);
    setToken(next);
  }

  return token ? <Console key={token} token={token} onToken={changeToken} /> : <SignIn onToken={changeToken} />;
}

function Console({ token, onToken }: { token: string; onToken(token: string | null): void }) {
  const api = useMemo(() => adminApi(token), [token]);
  const [tab, setTab] = useState<keyof typeof TABS>("Rooms");
  const [acts, setActs] = useState(0);
  const { value, problem, status } = useLoaded(
    useCallback(() => Promise.all([api.profiles(), api.rooms({ asking: true, offset: 0 })]), [api, acts]),
    REFRESH_MS,
  );

  if (status && WRONG_TOKEN.includes(status)) return <SignIn refused onToken={onToken} />;
  if (!value) {
    return (
      <Page title="Admin console">
        {problem ? <Problem text={problem} /> : <p role="status">Connecting to the server.</p>}
      </Page>
    );
  }

  const [profiles, asking] = value;
  const requests = asking.filter(({ summary }) => summary?.preview === "asked");
  const Shown = TABS[tab];
  return (
    <ConsoleContext.Provider value={{ api, profiles, requests, acts, acted: () => setActs((count) => count + 1) }}>
      <div class="console">
        <header>
          <div class="console-width row spread">
            <div class="row">
              <Brand />
              <h1>Admin console</h1>
            </div>
            <button type="button" class="quiet" onClick={() => onToken(null)}>
              Sign out
            </button>
          </div>
          <nav class="console-width" aria-label="Parts of the console">
            {(Object.keys(TABS) as (keyof typeof TABS)[]).map((name) => (
              <button type="button" key={name} aria-pressed={name === tab} onClick={() => setTab(name)}>
                {name} {name === "Previews" && requests.length > 0 && <span class="waiting">{requests.length}</span>}
              </button>
            ))}
          </nav>
        </header>
        <main class="console-width stack">
          <Problem text={problem} />
          <Shown />
        </main>
      </div>
    </ConsoleContext.Provider>
  );
}
