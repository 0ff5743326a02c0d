import { useCallback, useState } from "preact/hooks";
import type { Source, UpgradeReport } from "../server/admin";
import type { Room } from "../server/rooms";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useRequest";
import { counted } from "../ui/words";
import { useConsole, usePower } from "./context";
import { State } from "./parts";

const OUTCOMES = {
  now: { would: "Can move at once", did: "Moved", why: "Its phase plays out the same under the new bundles." },
  checkpoint: {
    would: "Can move when its phase ends",
    did: "Moves when its phase ends",
    why: "Its phase would play out differently, so it finishes under the old bundles.",
  },
  rewind: {
    would: "Can move with a rewind",
    did: "Moved and rewound",
    why: "Its phase would play out differently, so it begins again under the new bundles.",
  },
  current: { would: "Up to date", did: "Up to date", why: "It has the active bundles already." },
  refused: { would: "Cannot move", did: "Not moved", why: "It keeps the bundles that it has." },
};

const moves = ({ outcome }: UpgradeReport) => outcome !== "current" && outcome !== "refused";

/** Moves one room, or all, to the active bundles. */
export function UpgradeDialog({ room, onClose }: { room?: Room; onClose(): void }) {
  const [rewind, setRewind] = useState(false);
  const [done, setDone] = useState<UpgradeReport[]>();
  return (
    <Dialog title={`Upgrade ${room?.room ?? "all rooms"}`} onClose={onClose}>
      {done ? (
        <>
          <p role="status">The upgrade has run.</p>
          <Reports reports={done} tense="did" />
        </>
      ) : (
        <>
          {room && (
            <label class="check">
              <input type="checkbox" checked={rewind} onChange={() => setRewind(!rewind)} />
              Rewind its phase if that would play out differently
            </label>
          )}
          <DryRun key={rewind} room={room} rewind={rewind} onDone={setDone} />
        </>
      )}
    </Dialog>
  );
}

/** The real upgrade is offered only beneath the report of a dry run with the same settings. */
function DryRun({ room, rewind, onDone }: { room?: Room; rewind: boolean; onDone(reports: UpgradeReport[]): void }) {
  const { api } = useConsole();
  const upgrade = useCallback(
    async (dryRun = true) => (room ? [await api.upgrade(room.room, dryRun, rewind)] : api.upgradeAll(dryRun)),
    [api, room, rewind],
  );
  const { value: reports, problem: dryProblem } = useLoaded(upgrade);
  const { busy, problem, use } = usePower();
  if (!reports) return dryProblem ? <Problem text={dryProblem} /> : <p role="status">Trying it out…</p>;

  const moving = reports.filter(moves).length;
  const callsOff = reports.some(({ outcome, reason }) => outcome === "current" && reason);
  const offer = moving > 0 ? `Upgrade ${counted(moving, "room")}` : "Call off the waiting upgrade";
  return (
    <>
      <p role="status">This was a dry run: nothing has changed.</p>
      <Reports reports={reports} tense="would" />
      <Problem text={problem} />
      {(moving > 0 || callsOff) && (
        <div class="row last-word">
          <button type="button" class="primary" onClick={() => use(() => upgrade(false).then(onDone))}>
            {busy ? "Upgrading…" : offer}
          </button>
        </div>
      )}
    </>
  );
}

function Reports({ reports, tense }: { reports: UpgradeReport[]; tense: "would" | "did" }) {
  if (reports.length === 0) return <p>Every unfinished game has the active bundles already.</p>;
  // Those that need the admin's attention come first.
  const sorted = [...reports].sort((a, b) => Number(!a.reason) - Number(!b.reason));
  return (
    <ul class="bare">
      {sorted.map(({ room, outcome, changes, reason }) => (
        <li key={room} class="report stack" data-room={room}>
          <div class="row spread">
            <h3>{room}</h3>
            <State state={outcome}>{OUTCOMES[outcome][tense]}</State>
          </div>
          <p>{OUTCOMES[outcome].why}</p>
          {changes.map(({ from, to }) => (
            <p key={from.hash} class="hint">
              {from.name}: from {build(from, to)} to {build(to, from)}
            </p>
          ))}
          {reason && <p class={outcome === "refused" ? "problem" : "hint"}>{reason}</p>}
        </li>
      ))}
    </ul>
  );
}

/** Two builds of one version are told apart by their hashes. */
function build({ version, hash }: Source, other: Source): string {
  return version === other.version ? `${version} (${hash.slice(0, 12)})` : version;
}
