import "./talk.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Channel, isHeld, type Message } from "../../server/rooms";
import { Problem } from "../../ui/Problem";
import { useRequest } from "../../ui/useRequest";
import { When } from "../../ui/When";
import { useAround } from "../room/context";
import { SeatEmblem, useSeatName } from "../room/PlayerName";

const PAGE = 200;
const LONGEST_MESSAGE = 500;
const NEAR_THE_END_PX = 80;

/** Every message that this viewer may read, in one stream, and a line to add one. */
export function Chat() {
  const { api, room, chat, reading } = useAround();
  const [earlier, setEarlier] = useState<Message[]>([]);
  const { problem, run } = useRequest();
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const messages = [...earlier.filter(({ n }) => n < (chat[0]?.n ?? 0)), ...chat];
  const first = messages[0]?.n ?? 0;

  useLayoutEffect(() => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [chat]);
  useEffect(() => {
    if (!document.hidden && reading.unread.length > 0) reading.readChat();
  });

  function scrolled({ currentTarget: box }: { currentTarget: HTMLElement }) {
    following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END_PX;
  }

  async function loadEarlier() {
    const page = await api.messages(Math.max(0, first - PAGE));
    setEarlier([...page.filter(({ n }) => n < first), ...earlier]);
  }

  return (
    <div class="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={log} class="chat-log" role="log" aria-label="Messages" tabIndex={0} onScroll={scrolled}>
        {first > 0 && (
          <button type="button" class="quiet" onClick={() => run(loadEarlier)}>
            Show earlier messages
          </button>
        )}
        {messages.length === 0 && <p class="hint">Nobody has spoken yet.</p>}
        {messages.map((message) => (
          <Said key={message.n} message={message} />
        ))}
      </div>
      <Problem text={problem} />
      {room.you === undefined ? (
        <p class="hint">Spectators read what is said to the whole table. Only players write.</p>
      ) : (
        <Composer you={room.you} />
      )}
    </div>
  );
}

export function Said({ message: { from, name, to, ally, at, text } }: { message: Message }) {
  const { you } = useAround().room;
  const seatName = useSeatName();
  return (
    <div class="message" data-channel={kindOf({ to, ally })} data-own={from === you}>
      <p class="message-head">
        <SeatEmblem seat={from} />
        <b>{seatName(from)}</b>
        {name && <bdi>{name}</bdi>}
        {to !== undefined && (
          <i>
            to {to === you ? "you" : seatName(to)}, {ally ? "as allies" : "in private"}
          </i>
        )}
        <When at={at} />
      </p>
      <p dir="auto">{text}</p>
    </div>
  );
}

const kindOf = ({ to, ally }: Channel) => (to === undefined ? "table" : ally ? "ally" : "private");
const idOf = (channel: Channel) => `${kindOf(channel)}${channel.to ?? ""}`;

function Composer({ you }: { you: number }) {
  const { api, room, view } = useAround();
  const seatName = useSeatName();
  const [text, setText] = useState("");
  const [channel, setChannel] = useState<Channel>({});
  const { busy, problem, run } = useRequest();

  const ally = view?.seats.find(({ faction }) => faction === view.you)?.ally;
  const people = room.seats.filter((chair) => chair.seat !== you && isHeld(chair));
  const open: Channel[] = [
    {},
    ...people.filter(({ faction }) => ally && faction === ally).map(({ seat }) => ({ to: seat, ally: true })),
    ...people.map(({ seat }) => ({ to: seat })),
  ];
  // A choice that has lapsed stays chosen, and the server refuses it. Falling back would tell the whole table.
  const channels = open.some((each) => idOf(each) === idOf(channel)) ? open : [...open, channel];

  function label({ to, ally }: Channel): string {
    if (to === undefined) return "To the whole table";
    const name = room.seats[to]?.name;
    return `${ally ? "To my ally" : "Only to"} ${seatName(to)}${name ? ` (${name})` : ""}`;
  }

  function submit(event: Event) {
    event.preventDefault();
    if (busy || !text.trim()) return;
    void run(async () => {
      await api.say(text, channel);
      setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
    });
  }

  return (
    <form class="composer" data-channel={kindOf(channel)} onSubmit={submit}>
      <Problem text={problem} />
      <select
        aria-label="Who reads it"
        value={idOf(channel)}
        onChange={({ currentTarget }) => setChannel(channels.find((each) => idOf(each) === currentTarget.value) ?? {})}
      >
        {channels.map((each) => (
          <option key={idOf(each)} value={idOf(each)}>
            {label(each)}
          </option>
        ))}
      </select>
      <input
        aria-label="Your message"
        placeholder="Your message"
        autocomplete="off"
        enterkeyhint="send"
        maxLength={LONGEST_MESSAGE}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit">Send</button>
    </form>
  );
}
