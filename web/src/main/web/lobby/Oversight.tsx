// What players are told of what happens to their room, in the lobby and at the table.
import { useEffect, useState } from "preact/hooks";
import type { Notice, Room } from "../server/rooms";
import { SeatEmblem, useSeatName } from "../table/room/PlayerName";
import { When } from "../ui/When";

const HOLDS: Partial<Record<Room["state"], { title: string; text?: string }>> = {
  paused: { title: "This game is paused", text: "Nobody can move, and no clock runs, until an admin resumes it." },
  parked: { title: "This game is parked" },
  closed: { title: "This room is closed", text: "An admin ended it without a winner. Nobody can move any more." },
};

/** Why nothing moves, if that is so. */
export function holdOf({ state, reason }: Room) {
  const hold = HOLDS[state];
  return hold && { title: hold.title, text: hold.text ?? reason };
}

export function Hold({ room }: { room: Room }) {
  const hold = holdOf(room);
  if (!hold) return null;
  return (
    <section class="panel hold" data-state={room.state} role="status">
      <h3>{hold.title}</h3>
      <p>{hold.text}</p>
    </section>
  );
}

export function Notices({ notices }: { notices?: Notice[] }) {
  if (!notices) return null;
  return (
    <section class="panel notices">
      <h2>Notices</h2>
      <NoticeList notices={notices} />
    </section>
  );
}

const MOST_UNREAD = 3;
const GLANCE_MS = 6000;

/** The newest notices, until the player dismisses them. */
export function UnreadNotices({ room }: { room: Room }) {
  const key = `sietch.read.${room.room}`;
  const [read, setRead] = useState(() => Number(localStorage.getItem(key)));
  const unread = room.notices?.filter(({ at }) => at > read).slice(-MOST_UNREAD) ?? [];
  const newest = unread.at(-1);
  const [oldNews] = useState(newest?.at);

  // Players need not dismiss what they have just watched happen to their own seat.
  useEffect(() => {
    const own = unread.every(({ seat }) => seat !== undefined && seat === room.you);
    if (!newest || !own || newest.at === oldNews || document.hidden) return;
    const timer = setTimeout(() => dismiss(newest.at), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [newest?.at]);
  if (!newest) return null;

  function dismiss(at: number) {
    localStorage.setItem(key, `${at}`);
    setRead(at);
  }

  return (
    <section class="panel notices unread" role="status">
      <NoticeList notices={unread} />
      <button type="button" class="quiet" onClick={() => dismiss(newest.at)}>
        Dismiss
      </button>
    </section>
  );
}

function NoticeList({ notices }: { notices: Notice[] }) {
  return (
    <ul class="bare">
      {notices.map((notice) => (
        <li key={`${notice.at} ${notice.text}`}>
          {notice.seat === undefined ? notice.text : <AboutSeat seat={notice.seat} text={notice.text} />}{" "}
          <When at={notice.at} />
        </li>
      ))}
    </ul>
  );
}

/** Such a notice begins with the seat's number, and the table knows a seat by its faction. */
function AboutSeat({ seat, text }: { seat: number; text: string }) {
  const name = useSeatName()(seat);
  return (
    <>
      <SeatEmblem seat={seat} /> {text.replace(/^Seat \d+/, () => name)}
    </>
  );
}
