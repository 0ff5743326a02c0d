import { useEffect, useRef, useState } from "preact/hooks";
import type { Field, Form, Values } from "../../server/game";
import { Refusal, reasonOf } from "../../server/http";
import { type Offer, useDesk } from "../decision/desk";

const TYPING_PAUSE_MS = 200;
const STALE = 409;

/**
 * Keeps a form in step with the server's drafts. Only what the player entered is sent, so presets are worked out anew
 * after each change.
 */
export function useDraft({ key, event, form: offered }: Offer, withdrawn: boolean) {
  const desk = useDesk();
  const entered = desk.entered(key);
  const blank = Object.keys(entered).length === 0;
  const [reply, setReply] = useState<{ form: Form; to: Values }>();
  const [failure, setFailure] = useState<{ reason: string; to: Values }>();
  const editing = useRef<Field>();

  // It also asks again after each push, which may change the limits or end a lost connection.
  useEffect(() => {
    if (blank || withdrawn) return;
    let current = true;

    function accept(form: Form) {
      setFailure(undefined);
      // A value that an earlier field has ruled out is dropped. The one being edited stays, with its problem.
      const spoiled = form.fields.filter(({ name, problem }) => problem && name !== editing.current?.name);
      if (spoiled.length === 0) setReply({ form, to: entered });
      else desk.enter(key, (values) => without(values, spoiled));
    }

    function fail(error: unknown) {
      // A stale draft needs no message: the push that replaces this form is on its way.
      if (!(error instanceof Refusal && error.status === STALE)) setFailure({ reason: reasonOf(error), to: entered });
    }

    const ask = () =>
      desk.api.draft({ ...entered, type: offered.type, event }).then(
        (form) => current && accept(form),
        (error) => current && fail(error),
      );
    const timer = setTimeout(ask, editing.current?.kind === "text" ? TYPING_PAUSE_MS : 0);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [entered, event, withdrawn, desk.view]);

  const form = blank ? offered : (reply?.form ?? offered);
  const settled = blank || reply?.to === entered;
  const failed = !settled && !withdrawn && failure?.to === entered;
  return {
    form,
    pending: !settled && !failed && !withdrawn,
    failure: failed ? failure.reason : undefined,
    ready: settled && form.complete && !form.fields.some((field) => field.problem),
    valueOf: (field: Field) => entered[field.name] ?? form.values[field.name],
    set(field: Field, value: unknown) {
      editing.current = field;
      desk.enter(key, (values) => ({ ...values, [field.name]: value }));
    },
    retry: () => desk.enter(key, (values) => ({ ...values })),
  };
}

export type Draft = ReturnType<typeof useDraft>;

function without(values: Values, fields: Field[]): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !fields.some((field) => field.name === name)));
}
