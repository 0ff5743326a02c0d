import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Field, Form, Option } from "../../server/game";
import { counted } from "../../ui/words";
import { useAtlas } from "../context";
import { useDesk } from "../decision/desk";
import type { Target, Targets } from "../map/targets";
import { plain } from "../text/plain";
import { basisOf } from "../text/Why";
import type { Draft } from "./useDraft";
import { asCounts, asIds, optionsOf, roomIn, toggled, totalOf, withCount } from "./values";

const isPlace = ({ ref }: Option) => ref?.kind === "location" || ref?.kind === "territory";

export const onMap = (field: Field) => optionsOf(field).some(isPlace);

/** Lights up the places of one field, and fills that field from map clicks. */
export function useMapPick(draft: Draft, enabled: boolean) {
  const { onTargets } = useDesk();
  const atlas = useAtlas();
  const [pinned, pin] = useState<string>();
  const fields = enabled ? draft.form.fields.filter(onMap) : [];
  // A form ends at its first empty field, so the last field of places is the one that the player has reached.
  const field = fields.find(({ name }) => name === pinned) ?? fields.at(-1);
  const value = field && draft.valueOf(field);
  const set = useRef(draft.set);
  set.current = draft.set;

  useLayoutEffect(() => {
    if (!field) return;
    onTargets({
      label: plain(field.label),
      places: targetsOf(field, value),
      closed: optionsOf(field).flatMap(({ ref, closed }) => (ref && closed ? [{ ...ref, reason: closed }] : [])),
      basis: basisOf(atlas, draft.form),
      ...routeOf(draft.form),
      pick(target) {
        set.current(field, picked(field, value, target.options));
        if (field.kind === "one") pin(undefined);
      },
    });
    return () => onTargets(undefined);
  }, [field, value, draft.form, onTargets]);

  return { active: field?.name, pin };
}

function routeOf({ fields, values, price, complete }: Form): Pick<Targets, "trail" | "tag"> {
  const trail = fields.flatMap((field) =>
    field.kind === "one"
      ? field.options.flatMap((option) => (isPlace(option) && option.id === values[field.name] && option.ref?.id) || [])
      : [],
  );
  const forces = fields.reduce(
    (sum, { kind, name }) => sum + (kind === "allocation" ? totalOf(asCounts(values[name])) : 0),
    0,
  );
  const tag = [
    forces > 0 && counted(forces, "force"),
    price !== undefined && (price === 0 ? "free" : `${price} spice`),
  ];
  return { trail, tag: complete ? tag.filter(Boolean).join(" · ") : "" };
}

function targetsOf(field: Field, value: unknown): Target[] {
  const targets = new Map<string, Target>();
  for (const option of optionsOf(field)) {
    if (!option.ref || !isPlace(option) || option.closed) continue;
    const key = `${option.ref.kind} ${option.ref.id}`;
    const target = targets.get(key) ?? { ...option.ref, options: [], chosen: false, count: 0 };
    const count = field.kind === "allocation" ? (asCounts(value)[option.id] ?? 0) : 0;
    target.options.push(option.id);
    target.count += count;
    target.chosen ||= count > 0 || value === option.id || asIds(value).includes(option.id);
    targets.set(key, target);
  }
  return [...targets.values()];
}

/** The field's value after a click on a place. Where several options share the place, clicks step through them. */
function picked(field: Field, value: unknown, options: string[]): unknown {
  if (field.kind === "allocation") {
    const counts = asCounts(value);
    const slot = field.slots.find(
      (each) => options.includes(each.id) && (counts[each.id] ?? 0) < roomIn(field, counts, each),
    );
    return slot
      ? withCount(counts, slot.id, (counts[slot.id] ?? 0) + 1)
      : options.reduce((rest, id) => withCount(rest, id, 0), counts);
  }
  if (field.kind === "some") {
    const ids = asIds(value);
    const next = options.find((id) => !ids.includes(id));
    return next && ids.length < field.max ? toggled(ids, next) : ids.filter((id) => !options.includes(id));
  }
  return options[(options.indexOf(String(value)) + 1) % options.length];
}
