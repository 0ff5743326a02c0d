import { useId, useState } from "preact/hooks";
import { type HostApi, listWebhookHosts } from "../../server/api";
import type { Room } from "../../server/rooms";
import { Problem } from "../../ui/Problem";
import { useLoaded, useRequest } from "../../ui/useRequest";
import { titleOf } from "../../ui/words";
import { Pick } from "./controls";

const FORMATS = ["discord", "slack"].map((id) => [id, titleOf(id)] as const);
const WAITS = [
  ["0", "At once"],
  ["30", "After 30 s"],
  ["600", "After 10 min"],
  ["3600", "After an hour"],
] as const;

/** Lets the host have a chat channel told whom the game waits for. */
export function WebhookForm({ room, host }: { room: Room; host: HostApi }) {
  const hosts = useLoaded(listWebhookHosts).value;
  const [url, setUrl] = useState("");
  const [format, setFormat] = useState("discord");
  const [after, setAfter] = useState("30");
  const { busy, problem, run } = useRequest();
  const id = useId();

  function submit(event: Event) {
    event.preventDefault();
    void run(() => host.connect({ url: url.trim(), format, after: Number(after) }).then(() => setUrl("")));
  }

  if (room.webhook) {
    return (
      <div class="row spread webhook">
        <p role="status">A {titleOf(room.webhook)} channel is told whom the game waits for.</p>
        <button type="button" disabled={busy} onClick={() => run(host.disconnect)}>
          Disconnect
        </button>
        <Problem text={problem} />
      </div>
    );
  }
  if (!hosts) return null;
  if (hosts.length === 0) return <p class="hint">This server's admin has not allowed Discord or Slack webhooks.</p>;
  return (
    <form class="stack webhook" onSubmit={submit}>
      <div class="labelled">
        <label for={id}>Webhook URL of a chat channel</label>
        <input
          id={id}
          type="url"
          required
          autocomplete="off"
          placeholder={`${hosts[0]}/…`}
          value={url}
          onInput={(event) => setUrl(event.currentTarget.value)}
        />
      </div>
      <div class="fields">
        <Pick label="Service" options={FORMATS} value={format} onChange={setFormat} />
        <Pick label="Announce a decision" options={[...WAITS]} value={after} onChange={setAfter} />
        <button type="submit" disabled={busy}>
          Connect
        </button>
      </div>
      <p class="hint">
        The channel is told whom the game waits for. Nobody is shown the URL again. Allowed here: {hosts.join(", ")}.
      </p>
      <Problem text={problem} />
    </form>
  );
}
