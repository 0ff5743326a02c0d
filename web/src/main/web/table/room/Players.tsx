import { useState } from "preact/hooks";
import { listBots } from "../../server/api";
import { roomLink } from "../../server/keys";
import { type Chair, isHeld } from "../../server/rooms";
import { CopyLink } from "../../ui/CopyLink";
import { Problem } from "../../ui/Problem";
import { useLoaded, useRequest } from "../../ui/useRequest";
import { useAround } from "./context";
import { NameField } from "./NameField";
import { playerOf, SeatEmblem, useSeatName } from "./PlayerName";
import { handSeat, usualBot } from "./seats";

/** Something that can be done to a seat. One with a warning asks first. */
interface Deed {
  label: string;
  warning?: string;
  work(): Promise<unknown>;
}

const LOCKS_OUT =
  "The present link stops working, and its private chat and notes are not passed on. The table is told.";

export function Players() {
  const { room } = useAround();
  const bot = usualBot(useLoaded(listBots).value ?? []);
  return (
    <ul class="bare players-list">
      {room.seats.map((chair) => (
        <Player key={chair.seat} chair={chair} bot={bot} />
      ))}
    </ul>
  );
}

function Player({ chair, bot }: { chair: Chair; bot: string }) {
  const around = useAround();
  const { room, keys, host } = around;
  const { seat } = chair;
  const name = useSeatName()(seat);
  const [managing, setManaging] = useState(false);
  const own = seat === room.you;
  const invite = !own && isHeld(chair) && keys.invites[seat];

  const deeds: Deed[] = [];
  if (host && !own && room.state === "running") {
    const warning = isHeld(chair) ? LOCKS_OUT : undefined;
    if (!chair.bot) deeds.push({ label: "Let a bot stand in", work: () => host.changeSeat(seat, { bot }) });
    deeds.push({ label: "Make a new link", warning, work: () => handSeat(around, seat, { bot: null }) });
    const open = !chair.open;
    deeds.push({
      label: open ? "Open to anyone" : "Leave to the bot",
      warning,
      work: () => handSeat(around, seat, { bot: chair.bot ?? bot, open }),
    });
  }

  return (
    <li data-faction={chair.faction}>
      <div class="row spread">
        <span>
          <SeatEmblem seat={seat} /> <b>{name}</b> <bdi class="hint">{playerOf(chair, own ? "You" : "A friend")}</bdi>
        </span>
        {deeds.length > 0 && (
          <button
            type="button"
            class="quiet"
            aria-label={`Manage ${name}`}
            aria-expanded={managing}
            onClick={() => setManaging(!managing)}
          >
            Manage
          </button>
        )}
      </div>
      {managing && <Deeds deeds={deeds} />}
      {managing && invite && <CopyLink label={`Link for ${name}`} link={roomLink(room.room, { seat: invite })} />}
    </li>
  );
}

export function OwnSeat({ seat, onChanged }: { seat: number; onChanged(): void }) {
  const around = useAround();
  const { api, room } = around;
  const bot = usualBot(useLoaded(listBots).value ?? []);
  const { problem, run } = useRequest();
  const away = room.seats[seat]?.away;
  const deeds: Deed[] = [
    {
      label: away ? "Play again myself" : "Let a bot play for me",
      work: () => api.changeSeat(seat, { bot: away ? null : bot }).then(onChanged),
    },
    {
      label: "Replace my link",
      warning: "Your other devices will need the new link. The table is told.",
      work: () => handSeat(around, seat, { bot: null }),
    },
    {
      label: "Leave for good",
      warning: "You cannot take this seat back. A bot plays it until somebody with the room's link takes it over.",
      work: () => handSeat(around, seat, { bot, open: true }),
    },
  ];
  return (
    <>
      <NameField current={room.seats[seat]?.name} onDone={(name) => run(() => api.changeSeat(seat, { name }))} />
      <Problem text={problem} />
      <Deeds deeds={deeds} />
    </>
  );
}

function Deeds({ deeds }: { deeds: Deed[] }) {
  const { busy, problem, run } = useRequest();
  const [asking, setAsking] = useState<string>();
  const asked = deeds.find(({ label }) => label === asking);

  function choose(deed: Deed) {
    if (deed.warning) setAsking(deed === asked ? undefined : deed.label);
    else void run(deed.work);
  }
  return (
    <div class="stack">
      <div class="row">
        {deeds.map((deed) => (
          <button
            type="button"
            key={deed.label}
            disabled={busy}
            aria-expanded={deed.warning ? deed === asked : undefined}
            onClick={() => choose(deed)}
          >
            {deed.label}
          </button>
        ))}
      </div>
      {asked && (
        <div class="panel news" role="alert">
          <p>{asked.warning}</p>
          <button type="button" class="primary" onClick={() => run(asked.work).then(() => setAsking(undefined))}>
            Confirm
          </button>
        </div>
      )}
      <Problem text={problem} />
    </div>
  );
}
