import type { Module } from "../server/rooms";

interface Props {
  modules: Module[];
  chosen: string[];
  closedFor(module: Module): string | undefined;
  onToggle(id: string): void;
}

/** The modules that a room may add to its profile's own. A profile without any draws nothing. */
export function ModulePicker({ modules, chosen, closedFor, onToggle }: Props) {
  const optional = modules.filter(({ always }) => !always);
  if (optional.length === 0) return null;
  return (
    <fieldset>
      <legend>Modules, in any combination</legend>
      <div class="chips modules">
        {optional.map((module) => {
          const closed = closedFor(module);
          return (
            <label class="chip" key={module.id}>
              <input
                type="checkbox"
                checked={chosen.includes(module.id)}
                disabled={!!closed}
                onChange={() => onToggle(module.id)}
              />
              <span>{module.name}</span>
              {closed && <small>{closed}</small>}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
