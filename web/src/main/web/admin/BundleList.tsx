import { roomLink } from "../server/keys";
import type { Bundle } from "../server/rooms";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useRequest";

const REFRESH_MS = 2000;

export function BundleList({ load }: { load(): Promise<Bundle[]> }) {
  const { value: bundles, problem } = useLoaded(load, REFRESH_MS);
  return (
    <section class="panel">
      <h2>Bundles</h2>
      <Problem text={problem} />
      {bundles?.length === 0 && <p class="hint">The plugins folder is empty.</p>}
      <ul class="bare">
        {bundles?.map((bundle) => (
          <li key={`${bundle.file} ${bundle.hash}`} class="bundle stack">
            <div class="row spread">
              <h3>
                {bundle.name} <span class="hint">{bundle.version}</span>
              </h3>
              <span class="bundle-state" data-state={bundle.state}>
                {bundle.state}
              </span>
            </div>
            <p class="hint">{[bundle.file, bundle.hash?.slice(0, 12)].filter(Boolean).join(" · ")}</p>
            {bundle.rooms.length > 0 && (
              <p class="row hint">
                Used by
                {bundle.rooms.map((room) => (
                  <a key={room} href={roomLink(room)}>
                    {room}
                  </a>
                ))}
              </p>
            )}
            <Problem text={bundle.problem} />
          </li>
        ))}
      </ul>
    </section>
  );
}
