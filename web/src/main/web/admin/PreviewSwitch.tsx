import { useState } from "preact/hooks";
import { roomApi } from "../server/api";
import { Problem } from "../ui/Problem";
import { useRequest } from "../ui/useRequest";

interface Props {
  setPreview(room: string, profile: string, enabled: boolean): Promise<void>;
}

export function PreviewSwitch({ setPreview }: Props) {
  const [typed, setTyped] = useState("");
  const [done, setDone] = useState("");
  const { busy, problem, run } = useRequest();
  const room = typed.trim();

  async function change(enabled: boolean) {
    setDone("");
    const { profile } = await roomApi(room).describe();
    await setPreview(room, profile, enabled);
    setDone(`The ${profile} preview is ${enabled ? "enabled" : "withdrawn"} for room ${room}.`);
  }

  return (
    <section class="panel">
      <h2>Previews</h2>
      <p class="hint">A room that picked a preview can start only after you enable it there.</p>
      <div class="row">
        <input
          aria-label="Room id"
          placeholder="Room id"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="button" class="primary" disabled={busy || !room} onClick={() => run(() => change(true))}>
          Enable
        </button>
        <button type="button" disabled={busy || !room} onClick={() => run(() => change(false))}>
          Withdraw
        </button>
      </div>
      <Problem text={problem} />
      {done && <p role="status">{done}</p>}
    </section>
  );
}
