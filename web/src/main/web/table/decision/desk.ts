import { createContext } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomApi } from "../../server/api";
import type { Action, Form, Prompt, Rich, Values, View } from "../../server/game";
import { useRequest } from "../../ui/useRequest";
import { useProvided } from "../context";
import type { Targets } from "../map/targets";

/** An action that this seat may send. `key` names its half-filled form. */
export interface Offer {
  key: string;
  event: string;
  form: Form;
}

export const promptOffers = ({ event, actions }: Prompt): Offer[] =>
  actions.map((form) => ({ key: `${event} ${form.type}`, event, form }));

/** The key leaves the event out: it moves on with the game while a player is still wording a deal. */
export const anytimeOffers = (view: View): Offer[] =>
  view.anytime.map((form) => ({ key: `anytime ${form.type}`, event: form.event, form }));

const powersIn = (text: Rich) =>
  text.flatMap((part) => (typeof part !== "string" && part.kind === "power" ? [part.id] : []));

/** The any-time actions that a prompt is about: its title and their label name the same power. */
export const invitedOffers = (view: View, { title }: Prompt): Offer[] =>
  anytimeOffers(view).filter(({ form }) => powersIn(form.label).some((power) => powersIn(title).includes(power)));

export const hasFields = ({ form }: Offer) => form.fields.length > 0;

const NOTHING: Values = {};
const PUSH_WAIT_MS = 1500;
const PROBLEM_MS = 10_000;

/** A seat's working state: which form is open, what is entered in each, and what is being sent. */
export function useDeskState(api: RoomApi, view: View, onTargets: (targets?: Targets) => void) {
  const [entries, setEntries] = useState<Record<string, Values>>({});
  const [opened, open] = useState<string>();
  const [sentAt, setSentAt] = useState<number>();
  const { busy, problem, dismiss, run } = useRequest();
  const sending = useRef(false);

  // The reply to an action can beat its push, and until the push the old buttons are still on screen.
  useEffect(() => {
    const timer = sentAt === undefined ? undefined : setTimeout(() => setSentAt(undefined), PUSH_WAIT_MS);
    return () => clearTimeout(timer);
  }, [sentAt]);

  // A refusal outlasts the push that often follows it, but not the rest of the game.
  useEffect(() => {
    const timer = problem ? setTimeout(dismiss, PROBLEM_MS) : undefined;
    return () => clearTimeout(timer);
  }, [problem]);

  async function send({ key, event, form }: Offer, values: Values) {
    if (sending.current) return;
    sending.current = true;
    const action: Action = { ...values, type: form.type, event };
    await run(async () => {
      await api.act(action);
      setSentAt(view.revision);
      setEntries(({ [key]: _sent, ...others }) => others);
      open((current) => (current === key ? undefined : current));
    });
    sending.current = false;
  }

  return {
    api,
    view,
    busy: busy || sentAt === view.revision,
    problem,
    opened,
    open,
    entered: (key: string) => entries[key] ?? NOTHING,
    enter: (key: string, change: (entered: Values) => Values) =>
      setEntries((all) => ({ ...all, [key]: change(all[key] ?? NOTHING) })),
    send,
    onTargets,
  };
}

export const DeskContext = createContext<ReturnType<typeof useDeskState> | undefined>(undefined);

export const useDesk = () => useProvided(DeskContext);
