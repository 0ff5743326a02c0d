import { useState } from "preact/hooks";
import type { Bundle } from "../server/admin";
import { roomLink } from "../server/keys";
import { Problem } from "../ui/Problem";
import { counted } from "../ui/words";
import { useFresh, usePower } from "./context";
import { Confirm, type Question, State } from "./parts";
import { UpgradeDialog } from "./UpgradeDialog";

export function Bundles() {
  const { value: bundles, problem } = useFresh((api) => api.bundles());
  const [question, ask] = useState<Question>();
  const [upgrading, setUpgrading] = useState(false);
  const failed = ({ state }: Bundle) => Number(state === "failed");
  const sorted = bundles && [...bundles].sort((a, b) => failed(b) - failed(a) || a.name.localeCompare(b.name));
  return (
    <>
      <Upload />
      <section class="panel">
        <div class="row spread">
          <h2>Bundles</h2>
          <button type="button" onClick={() => setUpgrading(true)}>
            Upgrade all rooms…
          </button>
        </div>
        <Problem text={problem} />
        {sorted?.length === 0 && <p class="hint">No bundle is installed.</p>}
        <ul class="bare">
          {sorted?.map((bundle) => (
            <BundleRow key={`${bundle.file} ${bundle.hash}`} bundle={bundle} onAsk={ask} />
          ))}
        </ul>
      </section>
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
      {upgrading && <UpgradeDialog onClose={() => setUpgrading(false)} />}
    </>
  );
}

function Upload() {
  const [jar, setJar] = useState<File>();
  const [added, setAdded] = useState<Bundle>();
  const { busy, problem, use } = usePower();

  function submit(event: Event) {
    event.preventDefault();
    setAdded(undefined);
    if (jar) void use((api) => api.upload(jar).then(setAdded));
  }

  return (
    <form class="panel" onSubmit={submit}>
      <h2>Add a bundle</h2>
      <p class="hint">
        New games use the newest version of each bundle; a game under way keeps its own until you upgrade it. A bundle's
        code runs with the server's rights, so add only jars that you trust.
      </p>
      <div class="row">
        <input
          type="file"
          class="grow"
          accept=".jar"
          aria-label="Bundle jar"
          onChange={(event) => setJar(event.currentTarget.files?.[0])}
        />
        <button type="submit" class="primary" disabled={!jar}>
          {busy ? "Uploading…" : "Upload"}
        </button>
      </div>
      <Problem text={problem} />
      {added && (
        <p role="status">
          {added.name} {added.version} is uploaded, and {added.state}.
        </p>
      )}
    </form>
  );
}

function BundleRow({ bundle, onAsk }: { bundle: Bundle; onAsk(question: Question): void }) {
  const { name, version, hash, file, state, rooms } = bundle;
  const { problem, use } = usePower();

  function toggle(hash: string) {
    if (state === "retired") return use((api) => api.retire(hash, false));
    return onAsk({
      title: `Retire ${name} ${version}?`,
      warning:
        "New games stop using this jar, and fall back on an older version if there is one. Games that pin it play on. You can reinstate it.",
      yes: "Retire the bundle",
      power: (api) => api.retire(hash, true),
    });
  }

  return (
    <li class="entry brief bundle">
      <div>
        <div class="row">
          <h3>
            {name} <span class="hint">{version}</span>
          </h3>
          <State state={state} />
        </div>
        <p class="hint">{[file, hash?.slice(0, 12)].filter(Boolean).join(" · ")}</p>
      </div>
      <fieldset class="acts" aria-label={`${name} ${version ?? ""}`}>
        {hash && file && version && (
          <button type="button" onClick={() => toggle(hash)}>
            {state === "retired" ? "Reinstate" : "Retire…"}
          </button>
        )}
      </fieldset>
      {bundle.problem && <p class={state === "failed" ? "problem" : "hint"}>{bundle.problem}</p>}
      {rooms.length > 0 && (
        <details class="hint">
          <summary>Pinned by {counted(rooms.length, "room")}</summary>
          <p class="row">
            {rooms.map((room) => (
              <a key={room} href={roomLink(room)}>
                {room}
              </a>
            ))}
          </p>
        </details>
      )}
      <Problem text={problem} />
    </li>
  );
}
